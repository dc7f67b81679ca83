#include "ui/panes/chain_list.h"

#include "core/pipeline/catalogue.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/panes/method_gallery.h"

#include <QGridLayout>
#include <QListWidget>

namespace ballast {
namespace {

bool endsInCleaning(const Panel& panel) {
    const Index last = std::ssize(panel.recipe.steps) - 1;
    return last > 0 && panel.stepAt(last).id == usualCleaner().id;
}

class ChainList : public QWidget {
public:
    explicit ChainList(Document& document) : document_(document) {
        list_->setToolTip(
            plainTip("The steps run in this order. Drag one to move it, or untick it to "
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
        followSignal(document, &Document::changed, this, &ChainList::refresh);
    }

private:
    void moveActiveTo(Index place) {
        document_.editPanel([&](Panel& panel) { panel.moveStep(document_.activeStep(), place); });
        document_.setActiveStep(place);
    }

    /// Switches the next step on, or the last one off.
    void walk(bool forward) {
        const Index step = *nextToSwitch(forward);
        document_.editPanel([&](Panel& panel) { panel.setOn(step, forward); });
        document_.setActiveStep(nextToSwitch(false).value_or(0));
    }

    /// The step that going forward or back through the chain would switch, if there is one.
    std::optional<Index> nextToSwitch(bool forward) const {
        const Panel& panel = document_.panel();
        const Index count = std::ssize(panel.recipe.steps);
        for (Index i = 0; i < count; ++i) {
            if (const Index step = forward ? i : count - 1 - i; panel.isOn(step) != forward) {
                return step;
            }
        }
        return std::nullopt;
    }

    void refresh() {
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

    Document& document_;
    QListWidget* list_ = named(new QListWidget, "steps", "Steps");
    QToolButton* earlier_ = iconButton("up", "Run this step earlier",
                                       [this] { moveActiveTo(document_.activeStep() - 1); });
    QToolButton* later_ = iconButton("down", "Run this step later",
                                     [this] { moveActiveTo(document_.activeStep() + 1); });
    QToolButton* remove_ = iconButton("remove", "Remove this step", [this] {
        document_.editPanel([this](Panel& panel) { panel.removeStep(document_.activeStep()); });
    });
    QToolButton* back_ =
        iconButton("back", "Show the picture one step back", [this] { walk(false); });
    QToolButton* forward_ =
        iconButton("forward", "Show the picture one step on", [this] { walk(true); });
};

} // namespace

QWidget* makeChainList(Document& document) {
    return new ChainList(document);
}

QWidget* makeStepAdders(Document& document, const LiveResults& live) {
    const Sampler& cleaner = usualCleaner();
    const QString name =
        qt(cleaner.traits.shortName.empty() ? cleaner.name : cleaner.traits.shortName);
    QToolButton* const clean = checkable(toolButton(
        "then-clean", "+ " + name, plainTip("Then clean up. " + qt(cleaner.summary)), [&document] {
            document.editPanel([](Panel& panel) {
                endsInCleaning(panel) ? panel.removeStep(std::ssize(panel.recipe.steps) - 1)
                                      : panel.addStep(usualCleaner().id);
            });
        }));
    QToolButton* const add = toolButton(
        "add-step", "+ Add a step",
        plainTip(
            "Runs another method on what these steps have left, such as Tomek links after SMOTE."),
        {});
    QObject::connect(add, &QToolButton::clicked, add, [&document, &live, add] {
        openMethodGallery(document, live, std::ssize(document.panel().recipe.steps), add);
    });
    followSignal(document, &Document::changed, add, [&document, clean, add] {
        const Panel& panel = document.panel();
        const bool hasRoom = std::ssize(panel.recipe.steps) < mostSteps;
        clean->setChecked(endsInCleaning(panel));
        clean->setEnabled(hasRoom || endsInCleaning(panel));
        add->setEnabled(hasRoom);
    });
    return widgetWith(hbox({clean, add, spacer}, noMargins, 4));
}

} // namespace ballast
