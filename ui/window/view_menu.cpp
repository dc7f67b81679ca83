#include "ui/look/theme.h"
#include "ui/panes/plot_pane.h"
#include "ui/plot/plot_input.h"
#include "ui/plot/plot_view.h"
#include "ui/window/arrangement.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_commands.h"

#include <QMenuBar>

namespace ballast {
namespace {

void addPlayCommands(QMenu* menu, Inspection& inspection) {
    StagePlayer& stages = inspection.stages;
    Playback& playback = inspection.playback;
    addCommand(menu, "H&ow it works", {"H"}, [&stages] { stages.toggle(); });
    addCommand(menu, "Next sta&ge", {"S"}, [&stages] { stages.step(1); });
    addCommand(menu, "Previous stage", {"Shift+S"}, [&stages] { stages.step(-1); });
    addCommand(menu, "&Play or pause", {"M"},
               [&playback] { playback.toggle(playback.film().value_or(playback.usualFilm())); });
    addCommand(menu, "Play the &transport", {"T"},
               [&playback] { playback.toggle(Playback::Film::AllAtOnce); });
    addCommand(menu, "&Build one point at a time", {"B"},
               [&playback] { playback.toggle(Playback::Film::OneByOne); });
}

} // namespace

void MainWindow::addViewMenu() {
    QMenu* const menu = menuBar()->addMenu("&View");
    addCommand(menu, "&Fit", {"Ctrl+0"}, [this] { document_.setView(std::nullopt); });
    addCommand(menu, "Zoom &in", QKeySequence::ZoomIn, [this] { plot_->input().zoom(1.25); });
    addCommand(menu, "Zoom o&ut", QKeySequence::ZoomOut, [this] { plot_->input().zoom(0.8); });
    addSwitch(menu, "A&xes", {"X"}, [this](bool on) { plot_->view().showAxes(on); });
    menu->addSeparator();
    addPlayCommands(menu, inspection_);
    addCommand(menu, "&Next point", {"N"}, [this] { inspection_.pinNext(1); });
    addCommand(menu, "P&revious point", {"P"}, [this] { inspection_.pinNext(-1); });
    addCommand(menu, "D&eselect", Qt::Key_Escape, [this] { escape(); });
    menu->addSeparator();
    addPlaceCommands(menu);
    menu->addSeparator();
    addAppearanceCommands(menu);
}

void MainWindow::addPlaceCommands(QMenu* menu) {
    using Pane = Arrangement::Pane;
    using Fill = Arrangement::Fill;
    const auto follow = [this](QAction* action, const std::function<bool()>& isOn) {
        connect(arrangement_, &Arrangement::changed, action,
                [action, isOn] { action->setChecked(isOn()); });
        action->setChecked(isOn());
    };
    const auto addPane = [&](const QString& name, Qt::Key key, Pane usual) {
        const auto pane = [this, usual] {
            return usual == Pane::Data && document_.inLesson() ? Pane::Lesson : usual;
        };
        follow(addSwitch(menu, name, key,
                         [this, pane](bool on) { arrangement_->setShown(pane(), on); }),
               [this, pane] { return arrangement_->shows(pane()); });
    };
    const auto addFill = [&](const QString& name, const QKeySequence& keys, Fill fill) {
        follow(
            addSwitch(menu, name, keys,
                      [this, fill](bool on) { arrangement_->setFill(on ? fill : Fill::Nothing); }),
            [this, fill] { return arrangement_->fill() == fill; });
    };
    addCommand(menu, "Explore", Qt::Key_F3, [this] { goTo(Place::Explore); });
    addCommand(menu, "Compare", Qt::Key_F4, [this] { goTo(Place::Compare); });
    addCommand(menu, "Does it &help?", Qt::Key_F9, [this] { goTo(Place::Verdict); });
    addPane("Data or lesson", Qt::Key_F6, Pane::Data);
    addPane("Method and sliders", Qt::Key_F7, Pane::Recipe);
    addPane("&Charts", Qt::Key_F8, Pane::Charts);
    addFill("Fill the &window with this panel", {"F"}, Fill::Panel);
    addFill("Fill the window with the ch&art", {"Shift+F"}, Fill::Chart);
}

void MainWindow::addAppearanceCommands(QMenu* menu) {
    addSwitch(menu, "&Dark theme", {"Ctrl+D"}, [](bool on) {
        Appearance next = appearance();
        next.dark = on;
        setAppearance(next);
    })->setChecked(appearance().dark);
    addCommand(menu, "&Larger text", {"Ctrl+."}, [this] { resizeText(1); });
    addCommand(menu, "S&maller text", {"Ctrl+,"}, [this] { resizeText(-1); });
    presenting_ = addSwitch(menu, "Pre&sent", Qt::Key_F11, [](bool /*on*/) {});
    connect(presenting_, &QAction::toggled, this, &MainWindow::present);
}

} // namespace ballast
