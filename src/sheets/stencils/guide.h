/* The first page of the stencils: what to cut, the material needed and how to stack. */
#pragma once

#include "sheets/stencils/stencil.h"

/* `stencils` holds Stencil, and they take `pages` pages. */
void stencil_guide(Sheet *sheet, const Rules *rules, const StencilOrder *order, const GArray *stencils, int pages);
