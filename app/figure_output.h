#pragma once

#include "app/request.h"
#include "ui/figure/page/figure_content.h"

namespace ballast {

/// Prints what the user should know of the figure, and writes it.
void warnAndWrite(const FigureContent& content, const Scene& scene, const std::string& path);

/// For a command that draws a chart alone: the notes that its options give are on that chart.
void putNotesOnChart(const Request& request, Scene& scene);

/// Writes the file that `--save-style` names, if any.
void saveStyleIfAsked(const Request& request, const Scene& scene);

} // namespace ballast
