#include "core/pipeline/catalogue.h"
#include "ui/controls/banner.h"
#include "ui/dialogs/about_box.h"
#include "ui/dialogs/manual.h"
#include "ui/figure/model/qt_text.h"
#include "ui/window/exports.h"
#include "ui/window/main_window.h"
#include "ui/window/scene_files.h"

#include "core/scene/lessons/course.h"
#include "core/scene/recommended.h"
#include "ui/controls/file_dialogs.h"
#include "ui/exporting/export_dialog.h"
#include "ui/panes/method_gallery.h"
#include "ui/panes/plot_bar.h"
#include "ui/panes/plot_pane.h"
#include "ui/plot/paint_tools.h"
#include "ui/tabs/verdict_page.h"
#include "ui/window/given_files.h"
#include "ui/window/menu_commands.h"
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMimeData>
#include <QToolButton>

namespace ballast {

void MainWindow::addFileMenu() {
    QMenu* const menu = menuBar()->addMenu("&File");
    addCommand(menu, "&New canvas", QKeySequence::New, [this] {
        files_->leaveLesson([this] {
            files_->useData({BlankCanvas()});
            plot_->tools().use(Tool::PaintMinority);
        });
    });
    header_->addCommand(
        addCommand(menu, "&Open…", QKeySequence::Open, [this] { files_->askAndOpen(); }), "Open…");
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
    addCommand(menu, "&Save scene", QKeySequence::Save, [this] { files_->save(); });
    addCommand(menu, "Save scene &as…", {"Ctrl+Shift+S"}, [this] { files_->saveAs(); });
    menu->addSeparator();
    header_->addCommand(addCommand(menu, "&Export figure…", {"Ctrl+E"},
                                   [this] {
                                       place() == Place::Verdict ? verdict_->exportPicture()
                                                                 : exportFigure(state_, *this);
                                   }),
                        "Export…");
    addCommand(menu, "Export resampled &data…", {"Ctrl+Shift+E"},
               [this] { exportRows(state_, *this); });
    menu->addSeparator();
    addCommand(menu, "&Quit", {"Ctrl+Q"}, [this] { close(); });
}

void MainWindow::addEditMenu() {
    QMenu* const menu = menuBar()->addMenu("&Edit");
    undo_ = addCommand(menu, "&Undo", QKeySequence::Undo, [this] { document_.undo(); });
    redo_ = addCommand(menu, "&Redo", {}, [this] { document_.redo(); });
    redo_->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    header_->addCommand(redo_, "Redo", "redo");
    header_->addCommand(undo_, "Undo", "undo");
    addCommand(menu, "&Paste a table", QKeySequence::Paste, [this] {
        const QMimeData nothing;
        const QMimeData* const content = QApplication::clipboard()->mimeData();
        files_->open(content ? *content : nothing);
    });
    addCommand(menu, "Use the &recommended settings", {}, [this] {
        document_.edit(restoreDefaults);
    })->setStatusTip("Puts the reading, the losses and the statistics back to the defaults");
    menu->addSeparator();
    menu->addActions(plot_->tools().tools());
}

void MainWindow::addPanelsMenu() {
    QMenu* const menu = menuBar()->addMenu("&Panels");
    const auto rearrange = [this](const std::function<void(std::vector<Panel>&, Index)>& change) {
        document_.edit([&](Scene& scene) { change(scene.panels, document_.activePanel()); });
    };
    QAction* const all = addCommand(menu, "Compare this fa&mily", {"Ctrl+M"}, [this] {
        compareFamily(familyOf(document_.panel(), document_.activeStep()), document_,
                      live_.workspace());
        goTo(Place::Compare);
    });
    QAction* const given = addCommand(menu, "Add another program's &rows…", {}, [this] {
        askForFileToOpen(*this, "Open another program's rows",
                         [this](const QString& path) { givenFiles_->add(path); });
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
            document_.edit([&](Scene& scene) {
                scene.panels = panelsOf(figure2Methods(), plain);
                // The pile on the outlier is the point of it.
                scene.setShown(Layer::Counts, true);
            });
            document_.endGesture();
            goTo(Place::Compare);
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
        given->setEnabled(count < mostPanels);
        remove->setEnabled(count > 1);
        only->setEnabled(count > 1);
    };
    connect(&document_, &Document::changed, menu, enable);
    enable();

    bar_->addPanelCommand("+ Panel", add);
    bar_->addPanelCommand("− Panel", remove);
    bar_->addPanelCommand("This family", all);
    bar_->addPanelCommand("Figure 2", figure2);
}

void MainWindow::addHelpMenu() {
    QMenu* const menu = menuBar()->addMenu("&Help");
    addCommand(menu, "&Manual", {"F1"}, [this] { showManual(*this); });
    addCommand(menu, "Take the &tour", {}, [this] { document_.visit(course().front().scene); });
    addCommand(menu, "&About Ballast", {}, [this] { showAboutBox(*this); });
}

} // namespace ballast
