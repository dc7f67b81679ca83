#include "ui/panes/toy_gallery.h"

#include "core/tables/toys/toys.h"
#include "ui/figure/canvas/geometry.h"
#include "ui/figure/canvas/style.h"
#include "ui/figure/model/framing.h"
#include "ui/figure/model/plane_points.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>

namespace ballast {
namespace {

constexpr QSize thumbnailSize(46, 32);

QIcon thumbnailOf(const Toy& toy) {
    const SharedWorkspace workspace = prepare(toyData({toy.id}), 0);
    const Points points = PlanePoints(*workspace).real;
    const Frame frame(QRectF({}, thumbnailSize), fitView(points, {}));
    QPixmap picture = transparentPixmap(thumbnailSize, 2);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const Dataset& data = workspace->working;
    for (const bool minority : {false, true}) {
        for (Index i = 0; i < std::ssize(points); ++i) {
            if (data.isMinority(i) == minority) {
                const Ink ink = data.keepsClassesApart()
                                    ? classLook(data.placeOf(data.labels[i])).ink
                                    : kindOfRow(data, i);
                painter.setBrush(Style().colour(ink));
                painter.drawEllipse(frame.toDevice(points[i]), 0.8, 0.8);
            }
        }
    }
    painter.end();
    return picture;
}

} // namespace

ToyGallery::ToyGallery() : buttons_(new QButtonGroup(this)) {
    constexpr int columns = 4;
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    buttons_->setExclusive(false);

    for (int i = 0; i < std::ssize(toys()); ++i) {
        const Toy& toy = toys()[i];
        QToolButton* const button =
            toolButton("toy-" + qt(toy.id), qt(toy.name), plainTip(qt(toy.summary)), {});
        button->setIcon(thumbnailOf(toy));
        button->setIconSize(thumbnailSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        scaleFont(button, 0.8, false);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons_->addButton(checkable(button), i);
        grid->addWidget(button, i / columns, i % columns);
    }
    connect(buttons_, &QButtonGroup::idClicked, this, [this](int index) {
        // The document decides what is marked: the user may yet keep the data there is.
        buttons_->button(index)->toggle();
        emit chosen(toyData({toys()[index].id}));
    });
}

void ToyGallery::showData(const DataSpec& data) {
    const auto* const choice = data.toy();
    for (int i = 0; i < std::ssize(toys()); ++i) {
        buttons_->button(i)->setChecked(choice && choice->id == toys()[i].id);
    }
}

} // namespace ballast
