#include "ui/panes/chain_list.h"

#include "core/pipeline/catalogue.h"
#include "ui/controls/theme.h"
#include "ui/controls/widgets.h"
#include "ui/figure/model/qt_text.h"

#include <QGridLayout>
#include <QListWidget>

namespace ballast {

ChainList::ChainList(Document& document)
    : document_(document), list_(named(new QListWidget, "steps", "Steps")) {
    list_->setToolTip(plainTip("The steps run in this order. Drag one to move it, or untick it to "
                               "leave it out. The controls below are those of the chosen one."));
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int row) { document_.setActiveStep(std::max(row, 0)); });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        document_.editPanel([&](Panel& panel) {
            panel.setOn(list_->row(item), item->checkState() == Qt::Checked);
        });
    });
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex& /*parent*/, int from, int /*last*/,
                   const QModelIndex& /*newParent*/, int before) {
                document_.setActiveStep(from);
                moveActiveTo(before > from ? before - 1 : before);
            });

    earlier_ = iconButton("up", "Run this step earlier",
                          [this] { moveActiveTo(document_.activeStep() - 1); });
    later_ = iconButton("down", "Run this step later",
                        [this] { moveActiveTo(document_.activeStep() + 1); });
    remove_ = iconButton("remove", "Remove this step", [this] {
        document_.editPanel([this](Panel& panel) { panel.removeStep(document_.activeStep()); });
    });
    const auto walk = [this](bool forward) {
        const Index step = *nextToSwitch(forward);
        document_.editPanel([&](Panel& panel) { panel.setOn(step, forward); });
        document_.setActiveStep(nextToSwitch(false).value_or(0));
    };
    back_ = iconButton("back", "Show the picture one step back", [walk] { walk(false); });
    forward_ = iconButton("forward", "Show the picture one step on", [walk] { walk(true); });

    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(list_, 0, 0, 2, 1);
    grid->addWidget(earlier_, 0, 1);
    grid->addWidget(later_, 1, 1);
    grid->addWidget(back_, 0, 2);
    grid->addWidget(forward_, 0, 3);
    grid->addWidget(remove_, 1, 3);
    connect(&document, &Document::changed, this, &ChainList::refresh);
    refresh();
}

void ChainList::moveActiveTo(Index place) {
    document_.editPanel([&](Panel& panel) { panel.moveStep(document_.activeStep(), place); });
    document_.setActiveStep(place);
}

std::optional<Index> ChainList::nextToSwitch(bool forward) const {
    const Panel& panel = document_.panel();
    const Index count = std::ssize(panel.recipe.steps);
    for (Index i = 0; i < count; ++i) {
        if (const Index step = forward ? i : count - 1 - i; panel.isOn(step) != forward) {
            return step;
        }
    }
    return std::nullopt;
}

void ChainList::refresh() {
    const Panel& panel = document_.panel();
    const int count = static_cast<int>(panel.recipe.steps.size());
    const QSignalBlocker silence(list_);
    while (list_->count() != count) {
        list_->count() < count ? list_->addItem(QString()) : delete list_->takeItem(0);
    }
    for (int step = 0; step < count; ++step) {
        list_->item(step)->setText(
            QString("%1  %2").arg(step + 1).arg(qt(findSampler(panel.stepAt(step).id).name)));
        list_->item(step)->setCheckState(panel.isOn(step) ? Qt::Checked : Qt::Unchecked);
    }
    const Index active = document_.activeStep();
    list_->setCurrentRow(static_cast<int>(active));
    list_->setFixedHeight(
        std::max(std::min(count, 4) * list_->sizeHintForRow(0) + 2 * list_->frameWidth(),
                 2 * back_->sizeHint().height()));
    const bool editable = document_.scene().lesson.offers(Control::Methods);
    earlier_->setEnabled(editable && active > 0);
    later_->setEnabled(editable && active + 1 < count);
    remove_->setEnabled(editable && count > 1);
    back_->setEnabled(nextToSwitch(false).has_value());
    forward_->setEnabled(nextToSwitch(true).has_value());
    setVisible(count > 1 || !panel.isOn(0));
}

} // namespace ballast
