#pragma once

#include "ui/figure/model/figure.h"

#include <QJsonObject>

namespace ballast {

struct PanelResult;

/// A panel as resources/web/page.js draws it: points, lines, areas and texts, clipped and in whole
/// units of its frame. With a result, it has each synthetic point's parents too.
QJsonObject webPanelOf(const Figure& figure, const FigurePanel& panel,
                       const PanelResult* withParents);

} // namespace ballast
