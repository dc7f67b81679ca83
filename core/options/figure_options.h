#pragma once

#include "core/options/options.h"

// The rows of the table of options that put results on a page.
namespace ballast {

/// Those that suit a chart as well as points.
std::vector<Option> pageOptions();
/// Those of `render`: the panels of points, their grid, the chart beside them, and animations.
std::vector<Option> pictureOptions();
/// `--title`, which also names a method in a table.
Option titleOption();
std::vector<Option> tableOptions();

} // namespace ballast
