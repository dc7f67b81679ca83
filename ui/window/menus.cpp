#include "core/pipeline/catalogue.h"
#include "ui/controls/banner.h"
#include "ui/controls/theme.h"
#include "ui/dialogs/about_box.h"
#include "ui/dialogs/manual.h"
#include "ui/figure/model/qt_text.h"
#include "ui/plot/class_brushes.h"
#include "ui/plot/plot_input.h"
#include "ui/plot/plot_view.h"
#include "ui/window/exports.h"
#include "ui/window/main_window.h"
#include "ui/window/scene_files.h"

#include "core/scene/recommended.h"
#include "ui/exporting/export_dialog.h"
#include "ui/lessons/welcome.h"
#include "ui/panes/method_gallery.h"
#include "ui/window/menu_commands.h"
#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMimeData>
#include <QToolBar>
#include <QToolButton>

namespace ballast {
namespace {

/// A panel for each method, with the settings that mean the same as in `like`.
std::vector<Panel> panelsOf(const std::vector<std::string>& methods, const Panel& like) {
    std::vector<Panel> panels(methods.size(), like);
    for (std::size_t i = 0; i < methods.size(); ++i) {
        panels[i].setSteps({methods[i]});
        panels[i].overlay.clear();
    }
    return panels;
}

} // namespace

void MainWindow::addFileMenu(QToolBar& bar) {
    QMenu* const menu = menuBar()->addMenu("&File");
    QAction* const blank = addCommand(menu, "&New canvas", QKeySequence::New, [this] {
        files_->leaveLesson([this] {
            files_->useData({BlankCanvas()});
            useTool(Tool::PaintMinority);
        });
    });
    blank->setPriority(QAction::LowPriority);
    putOnBar(bar, blank, "new", "New", "A blank canvas to paint on");
    putOnBar(bar, addCommand(menu, "&Open…", QKeySequence::Open, [this] { files_->askAndOpen(); }),
             "open", "Open", "Open data or a scene");
    QMenu* const recent = menu->addMenu("Open &recent");
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : SceneFiles::recentFiles()) {
            recent->addAction(QString(path).replace('&', "&&"), this,
                              [this, path] { files_->open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    preview_ =
        addCommand(menu, "&Label and features…", {"Ctrl+L"}, [this] { files_->reopenPreview(); });
    menu->addSeparator();
    putOnBar(bar, addCommand(menu, "&Save scene", QKeySequence::Save, [this] { files_->save(); }),
             "save", "Save");
    addCommand(menu, "Save scene &as…", {"Ctrl+Shift+S"}, [this] { files_->saveAs(); });
    menu->addSeparator();
    putOnBar(
        bar,
        addCommand(menu, "&Export figure…", {"Ctrl+E"}, [this] { exportFigure(state_, *this); }),
        "export", "Export");
    addCommand(menu, "Export resampled &data…", {"Ctrl+Shift+E"},
               [this] { exportRows(state_, *this); });
    menu->addSeparator();
    addCommand(menu, "&Quit", {"Ctrl+Q"}, [this] { close(); });
    bar.addSeparator();
}

void MainWindow::addEditMenu(QToolBar& bar) {
    QMenu* const menu = menuBar()->addMenu("&Edit");
    undo_ = addCommand(menu, "&Undo", QKeySequence::Undo, [this] { document_.undo(); });
    redo_ = addCommand(menu, "&Redo", {}, [this] { document_.redo(); });
    redo_->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    for (QAction* const action : {undo_, redo_}) {
        action->setPriority(QAction::LowPriority);
        putOnBar(bar, action, action->objectName().toLower(), action->objectName());
    }
    addCommand(menu, "&Paste a table", QKeySequence::Paste, [this] {
        const QMimeData nothing;
        const QMimeData* const content = QApplication::clipboard()->mimeData();
        files_->open(content ? *content : nothing);
    });
    addCommand(menu, "Use the &recommended settings", {}, [this] {
        document_.edit(restoreDefaults);
    })->setStatusTip("Puts the reading, the losses and the statistics back to the defaults");
    menu->addSeparator();
    bar.addSeparator();

    tools_ = new QActionGroup(this);
    const auto addTool = [&](Tool tool, const QString& text, const QString& key,
                             const QString& label, const QString& tip) {
        QAction* const action =
            tools_->addAction(addCommand(menu, text, key, [this, tool] { input_->setTool(tool); }));
        action->setCheckable(true);
        putOnBar(bar, action, label.toLower(), label, tip);
    };
    addTool(Tool::Pan, "P&an", "1", "Pan", "Drag to pan, scroll to zoom");
    addTool(Tool::PaintMinority, "Paint m&inority", "2", "Minority",
            "Click or spray minority points, on data with two features");
    addTool(Tool::PaintMajority, "Paint ma&jority", "3", "Majority",
            "Click or spray majority points, on data with two features");
    addClassBrushes(bar);
    addTool(Tool::Erase, "&Erase", "4", "Erase", "Erase real points, on data with two features");
    addTool(Tool::Move, "&Move a point", "5", "Move",
            "Drag a real point, on data with two features");
    useTool(Tool::Pan);
    bar.addSeparator();
}

/// With more than two classes, one tool and a choice of class stand in for the two brushes.
void MainWindow::addClassBrushes(QToolBar& bar) {
    auto* const brushes = new ClassBrushes(live_);
    const auto follow = [this, brushes, onBar = bar.addWidget(brushes)] {
        const bool apart = brushes->place().has_value();
        const QList<QAction*> tools = tools_->actions();
        onBar->setVisible(apart);
        tools[static_cast<int>(Tool::PaintMinority)]->setIconText(apart ? "Paint" : "Minority");
        tools[static_cast<int>(Tool::PaintMinority)]->setIcon(
            apart ? brushes->itemIcon(brushes->currentIndex()) : themedIcon("minority"));
        QAction* const majority = tools[static_cast<int>(Tool::PaintMajority)];
        if (apart && majority->isChecked()) {
            useTool(Tool::PaintMinority);
        }
        majority->setVisible(!apart);
        input_->setBrushClass(brushes->place());
    };
    connect(brushes, &QComboBox::currentIndexChanged, this, follow);
    connect(brushes, &QComboBox::activated, this, [this] {
        useTool(Tool::PaintMinority);
        plot_->setFocus();
    });
    follow();
}

void MainWindow::useTool(Tool tool) {
    tools_->actions()[static_cast<int>(tool)]->setChecked(true);
    input_->setTool(tool);
}

void MainWindow::addPanelsMenu(QToolBar& bar) {
    QMenu* const menu = menuBar()->addMenu("&Panels");
    const auto rearrange = [this](const std::function<void(std::vector<Panel>&, Index)>& change) {
        document_.edit([&](Scene& scene) { change(scene.panels, document_.activePanel()); });
    };
    QAction* const all = addCommand(menu, "Compare this fa&mily", {"Ctrl+M"}, [this] {
        compareFamily(familyOf(document_.panel(), document_.activeStep()), document_,
                      live_.workspace());
    });
    QAction* const figure2 = addCommand(menu, "The paper's &Figure 2", {"Ctrl+2"}, [this] {
        files_->confirmNewData([this] {
            if (document_.scene().data != defaultData()) {
                banner_->showNotice(
                    "Figure 2 is drawn on the paper's toy. Undo brings your data back.");
            }
            document_.beginGesture();
            document_.replaceData(defaultData());
            const Panel plain{{.classifier = document_.panel().recipe.classifier}};
            document_.edit([&](Scene& scene) { scene.panels = panelsOf(figure2Methods(), plain); });
            document_.endGesture();
        });
    });
    QAction* const only = addCommand(menu, "&Only this panel", {"Ctrl+1"}, [rearrange] {
        rearrange([](std::vector<Panel>& panels, Index active) { panels = {panels[active]}; });
    });
    menu->addSeparator();
    QAction* const add = addCommand(menu, "&Add a panel", {"Ctrl+T"}, [this, rearrange] {
        rearrange([](std::vector<Panel>& panels, Index active) {
            panels.insert(panels.begin() + active, panels[active]);
        });
        document_.setActivePanel(document_.activePanel() + 1);
    });
    QAction* const remove = addCommand(menu, "&Remove this panel", {"Ctrl+W"}, [rearrange] {
        rearrange([](std::vector<Panel>& panels, Index active) {
            panels.erase(panels.begin() + active);
        });
    });
    addCommand(menu, "&Next panel", {"Ctrl+]"}, [this] {
        document_.setActivePanel((document_.activePanel() + 1) %
                                 std::ssize(document_.scene().panels));
    });
    const auto enable = [=, this] {
        const Index count = std::ssize(document_.scene().panels);
        add->setEnabled(count < mostPanels);
        remove->setEnabled(count > 1);
        only->setEnabled(count > 1);
    };
    connect(&document_, &Document::changed, menu, enable);
    enable();

    bar.addSeparator();
    putOnBar(bar, all, "panels", "Compare",
             "Compare this family: a panel for each method that is like the chosen one");
    putOnBar(bar, figure2, "figure", "Figure 2", "The three forms of OTOS on the paper's toy");
    for (const auto& entry : {std::pair(add, "add"), std::pair(only, "single")}) {
        entry.first->setPriority(QAction::LowPriority);
        putOnBar(bar, entry.first, entry.second, entry.first->objectName());
    }
}

void MainWindow::addHelpMenu() {
    QMenu* const menu = menuBar()->addMenu("&Help");
    addCommand(menu, "&Manual", {"F1"}, [this] { showManual(*this); });
    addCommand(menu, "Show the &welcome", {}, [this] { welcome_->setWanted(true); });
    addCommand(menu, "&About Ballast", {}, [this] { showAboutBox(*this); });
}

} // namespace ballast
