/* The products that are cut out: cards, stencils, cut files and markers. */
#pragma once

#include "api/making.h"

void make_cards(const Making *making);
void make_stencils(const Making *making);
void make_cut_files(const Making *making);
void make_markers(const Making *making);
