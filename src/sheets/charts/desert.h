/* The desert chart and the weather. */
#pragma once

#include "sheets/charts/chart.h"

void chart_desert(Chart *chart);
void chart_weather(Chart *chart);
