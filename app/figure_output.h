#pragma once

#include "app/request.h"
#include "core/scene/files/embedded_scene.h"
#include "ui/figure/page/figure_content.h"

namespace ballast {

/// What `--embed-data` asks for.
UsersTables usersTablesIn(const Request& request);

/// Prints what the user should know of the figure, and writes it.
void warnAndWrite(const FigureContent& content, const Scene& scene, UsersTables tables,
                  const std::string& path);

/// For a command that draws a chart alone: the notes that its options give are on that chart.
void putNotesOnChart(const Request& request, Scene& scene);

/// Writes the file that `--save-style` names, if any.
void saveStyleIfAsked(const Request& request, const Scene& scene);

} // namespace ballast
