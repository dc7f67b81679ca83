#pragma once

#include "ui/figure/figure.h"

namespace ballast {

struct PageOptions {
    /// In millimetres. Unset means one column of a paper for one panel, and two for more.
    std::optional<double> width{};
    /// Unset means whatever suits the view.
    std::optional<double> height{};
    double dpi = 300;
};

/// Reads "85mm", "8.5cm", "3.3in" or "240pt" as millimetres. Throws InputError.
double parseLength(std::string_view text);

/// Throws InputError unless the path ends in the name of a format.
void checkFigureFormat(const std::string& path);

/// The content of a file in the format that `path` ends in. Throws InputError.
std::string exportFigure(const Figure& figure, const PageOptions& options, const std::string& path);

} // namespace ballast
