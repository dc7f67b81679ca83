#include "ui/plot/class_brushes.h"

#include "core/tables/workspace.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/paint/paint_marks.h"
#include "ui/look/widgets.h"
#include "ui/plot/brush.h"

#include <QPainter>

namespace ballast {
namespace {

QIcon classIcon(std::size_t place) {
    QPixmap picture = transparentPixmap({32, 32});
    QPainter painter(&picture);
    paintKey(painter, {{}, classLook(place), Points()}, picture.rect(),
             {.textSize = 30, .markerSize = 20, .onScreen = false});
    painter.end();
    return picture;
}

} // namespace

ClassBrushes::ClassBrushes(const LiveResults& live) {
    named(this, "Brush");
    setToolTip("The class that the brush paints");
    setSizeAdjustPolicy(AdjustToContents);
    followSignal(live, &LiveResults::updated, this, [this, &live] { follow(live); });
}

std::optional<Index> ClassBrushes::place() const {
    return currentIndex() < 0 ? std::nullopt : std::optional<Index>(currentIndex());
}

void ClassBrushes::follow(const LiveResults& live) {
    QStringList names;
    if (const SharedWorkspace& workspace = live.workspace(); workspace && canPaint(*workspace)) {
        for (const NamedClass& one : workspace->working.apart) {
            names << describeClass(one.name);
        }
    }
    if (std::exchange(names_, names) == names) {
        return;
    }
    clear();
    for (const QString& name : names) {
        addItem(classIcon(count()), name);
    }
    setCurrentIndex(count() - 1);
}

} // namespace ballast
