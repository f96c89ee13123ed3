/* The charts about cards: the exchange, the draw and the odds. */
#pragma once

#include "sheets/charts/chart.h"

void chart_exchange(Chart *chart);
void chart_turns(Chart *chart);
void chart_odds(Chart *chart);
