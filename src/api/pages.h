/* The products that are pages to read. */
#pragma once

#include "api/making.h"

void make_pack(const Making *making);
void make_setup(const Making *making);
void make_layout(const Making *making);
void make_charts(const Making *making);
void make_sight(const Making *making);
void make_contact_sheet(const Making *making);
