/* The charts about the ground: rivers and roads, terrain effects and hills. */
#pragma once

#include "sheets/charts/chart.h"

void chart_lines(Chart *chart);
void chart_effects(Chart *chart);
void chart_hills(Chart *chart);
