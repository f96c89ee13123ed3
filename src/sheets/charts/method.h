/* A method's steps, tables and rules, for players who would throw the dice themselves. */
#pragma once

#include "sheets/charts/chart.h"

void chart_method(Chart *chart);
