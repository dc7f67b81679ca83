#pragma once

#include "core/io/readers/dialect.h"
#include "core/scene/scene.h"

namespace ballast {

/// The file that a table was read from.
struct TableSource {
    std::string path{};
    Dialect dialect{};
    std::weak_ptr<const Table> table{};
};

/// Whether the name of a figure's file asks for an animation: a GIF, an MP4, or PNG frames with a
/// run of # where the numbers go.
bool namesAnimation(const std::string& path);

/// The `ballast render` line, quoted for a POSIX shell, that makes the scene's figure. `sources`
/// are the files of its tables. None if options cannot give the data: it was painted or pasted,
/// came in a scene file, or is several data sets that are read in different ways.
std::optional<std::string> renderCommand(const Scene& scene,
                                         const std::vector<TableSource>& sources,
                                         const std::string& output);

/// The same for the `ballast evaluate` line that writes its table of scores.
std::optional<std::string> evaluateCommand(Scene scene, const std::vector<TableSource>& sources,
                                           const std::string& output);

/// The same for the `ballast resample` line that writes the rows of its only panel.
std::optional<std::string> resampleCommand(const Setup& setup,
                                           const std::vector<TableSource>& sources,
                                           const std::string& output);

/// The same for the `ballast sweep` line that writes the scores of its only panel's sweep.
std::optional<std::string> sweepCommand(Scene scene, const std::vector<TableSource>& sources,
                                        const std::string& output);

/// A line for a scene as it is saved in a file. A `chart` is drawn alone.
std::string savedSceneCommand(std::string_view command, const std::string& scenePath,
                              const std::string& output, const ChartSource& chart = {});

} // namespace ballast
