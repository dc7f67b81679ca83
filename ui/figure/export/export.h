#pragma once

#include "core/options/command_text.h"
#include "core/scene/files/embedded_scene.h"
#include "ui/figure/page/compose_page.h"

// From a page to a file. Any thread may call these.
namespace ballast {

/// Throws InputError unless the path ends in the name of a format that can be written here.
void checkFigureFormat(const std::string& path);
/// The same for a chart alone, which cannot be animated.
void checkChartFormat(const std::string& path);

/// Whether a figure of that name has room for a scene.
bool carriesScene(const std::string& path);

/// The content of a still figure in the format that `path` ends in.
QByteArray encodePage(const Page& page, const Scene& scene, const EmbeddedScene& embedded,
                      const std::string& path, const std::stop_token& stop = {});

/// Writes a figure or an animation, with `embedded` inside. Nothing reaches the disk until all is
/// drawn. Throws InputError, OutputError and Cancelled.
void writeFigure(const FigureContent& content, const Scene& scene, const EmbeddedScene& embedded,
                 const std::string& path, const Progress& progress = {});

} // namespace ballast
