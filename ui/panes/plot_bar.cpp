#include "ui/panes/plot_bar.h"

#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/panes/layers_menu.h"
#include "ui/plot/playback_bar.h"
#include "ui/tabs/charts_pane.h"

#include <QMenu>

namespace ballast {
namespace {

void setTextOnce(QToolButton& button, const QString& text) {
    if (button.text() != text) {
        button.setText(text);
    }
}

} // namespace

PlotBar::PlotBar(AppState& state)
    : state_(state), play_(named(toolButton({}, {}, "Plays the method stage by stage  (H)",
                                            [this] { state_.inspection.stages.toggle(); }),
                                 "How it works")),
      maths_(
          named(flatButton({}, "Σ", "The mathematics: the objective, and a small plan in numbers",
                           [this] { emit chartWanted(Tab::Maths); }),
                "The mathematics")),
      layers_(menuButton("Layers", makeLayersMenu(state.document))),
      stageRow_(widgetWith(hbox({play_}, noMargins, 2))),
      panelRow_(widgetWith(hbox({}, noMargins, 4))) {
    for (const Named<MethodStage>& stage : stageChoices) {
        QToolButton* const button = stages_.emplace_back(
            checkable(flatButton({}, {}, qt(stage.label), [this, value = stage.value] {
                state_.inspection.stages.show(value);
            })));
        stageRow_->layout()->addWidget(named(button, "stage-" + qt(stage.id),
                                             "Stage " + qt(stage.id) + ": " + qt(stage.label)));
    }
    stageRow_->layout()->addWidget(maths_);
    QHBoxLayout* const row = hbox({stageRow_,
                                   panelRow_,
                                   {new PlaybackBar(state.inspection.playback), 1},
                                   spacer,
                                   layers_,
                                   menuButton("Charts", makeChartsMenu())},
                                  {16, 7, 16, 7}, 4);
    setLayout(vbox({divider(Qt::Horizontal), row}, noMargins, 0));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&state.inspection, &Inspection::changed, this, &PlotBar::refresh);
    followSignal(state.live, &LiveResults::updated, this, &PlotBar::refresh);
}

QMenu* PlotBar::makeChartsMenu() {
    auto* const menu = new QMenu;
    for (const Named<Tab>& page : chartPages()) {
        QAction* const action =
            menu->addAction(qt(page.id), this, [this, tab = page.value] { emit chartWanted(tab); });
        action->setToolTip(qt(page.label));
    }
    return menu;
}

void PlotBar::addPanelCommand(const QString& text, QAction* command) {
    QToolButton* const button =
        toolButton(text, text,
                   command->objectName() + "  (" +
                       command->shortcut().toString(QKeySequence::NativeText) + ')',
                   [command] { command->trigger(); });
    connect(command, &QAction::enabledChanged, button, &QWidget::setEnabled);
    button->setEnabled(command->isEnabled());
    panelRow_->layout()->addWidget(button);
}

void PlotBar::setComparing(bool comparing) {
    comparing_ = comparing;
    refresh();
}

void PlotBar::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void PlotBar::refresh() {
    const StagePlayer& player = state_.inspection.stages;
    const Scene& scene = state_.document.scene();
    const bool playsBack = state_.inspection.playback.film().has_value();
    const bool forPanels = comparing_ && !scene.stage;
    stageRow_->setVisible(!playsBack && !forPanels);
    panelRow_->setVisible(!playsBack && forPanels && scene.lesson.offers(Control::Methods));
    layers_->setVisible(scene.lesson.offers(Control::Tabs));
    maths_->setVisible(scene.stage.has_value());
    setTextOnce(*play_, QString(player.isPlaying() ? "■" : "▶") + "  How it works");
    const MethodStage shown = player.shown().value_or(MethodStage::Result);
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        const Named<MethodStage>& stage = stageChoices.at(i);
        const bool isNamed = width() > em(62) || (stage.value == shown && width() > em(42));
        setTextOnce(*stages_[i], qt(stage.id) + (isNamed ? "  " + qt(stage.label) : QString()));
        stages_[i]->setChecked(stage.value == shown);
        stages_[i]->setEnabled(player.has(stage.value));
    }
}

} // namespace ballast
