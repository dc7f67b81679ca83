#pragma once

#include "ui/charts/chart.h"

namespace ballast {

/// Throws InputError unless the path ends in the name of a still format.
void checkChartFormat(const std::string& path);

/// On the scene's page, and with the scene inside. Throws InputError and OutputError.
void writeChart(const Chart& chart, const Scene& scene, const std::string& path);

} // namespace ballast
