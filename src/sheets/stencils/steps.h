/* The guide's instructions, which tell only what these stencils and this material need. */
#pragma once

#include "sheets/stencils/stencil.h"

/* `stencils` holds Stencil. */
void steps_add(Column *column, const StencilOrder *order, const GArray *stencils);
