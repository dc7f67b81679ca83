#pragma once

#include "core/scene/files/scene_data_json.h"

// The `figure` object of a scene file, and the style files that hold a part of it.
namespace ballast {

QJsonObject figureToJson(const FigureSettings& figure, KnownTables& known);
FigureSettings figureFromJson(const JsonField& json, KnownTables& known);

/// The content of a .ballast-style file: what would suit another figure too. That is the font, the
/// sizes of text, markers and lines, the colours, the layers' looks, and which text is shown.
std::string writeStyle(const FigureSettings& figure);

/// Replaces all of that with what the file holds. Throws InputError, with the path in front.
void applyStyleFile(const std::string& path, FigureSettings& figure);

} // namespace ballast
