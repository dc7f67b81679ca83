#include "core/io/built_in.h"
#include "ui/qt_text.h"
#include "ui/widgets/exports.h"
#include "ui/widgets/main_window.h"
#include "ui/widgets/plot_view.h"
#include "ui/widgets/scene_files.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QToolBar>

namespace ballast {
namespace {

/// The action also belongs to the window, so that its keys work with the menu bar hidden.
template <typename OnTrigger>
QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                    OnTrigger onTrigger) {
    QAction* const action = menu->addAction(text, keys, menu, onTrigger);
    action->setObjectName(QString(text).remove('&').remove(u'…'));
    menu->parentWidget()->window()->addAction(action);
    return action;
}

void putOnBar(QToolBar& bar, QAction* action, const QString& icon, const QString& text,
              const QString& tip = {}) {
    action->setIcon(themedIcon(icon));
    action->setIconVisibleInMenu(!action->isCheckable());
    action->setIconText(text);
    action->setToolTip(QString("%1  (%2)")
                           .arg(tip.isEmpty() ? action->objectName() : tip,
                                action->shortcut().toString(QKeySequence::NativeText)));
    bar.addAction(action);
}

QString aboutText() {
    QString text = "Ballast " BALLAST_VERSION " shows how oversamplers treat imbalanced data.\n\n"
                   "OTOS is from Yan, Tan, Xu, Cao, Ng, Min and Wu, “Oversampling for Imbalanced "
                   "Data via Optimal Transport”, AAAI 2019.\n\n";
    for (const Toy& toy : toys()) {
        text += toy.isGenerated() ? "" : qt(toy.name + ": " + toy.summary + "\n\n");
    }
    return text +
           "Free software under the GNU GPL, version 3 or later, with no warranty. It uses Qt, "
           "QCustomPlot, Eigen, LIBLINEAR, Spectra, fmt, CLI11 and libzip.";
}

} // namespace

void MainWindow::addFileMenu(QToolBar& bar) {
    QMenu* const menu = menuBar()->addMenu("&File");
    QAction* const blank = addCommand(menu, "&New canvas", QKeySequence::New, [this] {
        files_->useData({BlankCanvas()});
        useTool(Tool::PaintMinority);
    });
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
        addCommand(menu, "&Export figure…", {"Ctrl+E"}, [this] { exports_->askAndExportFigure(); }),
        "export", "Export");
    addCommand(menu, "Export resampled &data…", {"Ctrl+Shift+E"},
               [this] { exports_->askAndExportData(); });
    QMenu* const options = menu->addMenu("Resampled data o&ptions");
    addCommand(options, "With parents and weights", {}, [this](bool on) {
        exports_->setProvenance(on);
    })->setCheckable(true);
    addCommand(options, "Round whole-number columns", {}, [this](bool on) {
        exports_->setRounding(on);
    })->setCheckable(true);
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
    menu->addSeparator();
    bar.addSeparator();

    tools_ = new QActionGroup(this);
    const auto addTool = [&](Tool tool, const QString& text, const QString& key,
                             const QString& label, const QString& tip) {
        QAction* const action =
            tools_->addAction(addCommand(menu, text, key, [this, tool] { plot_->setTool(tool); }));
        action->setCheckable(true);
        putOnBar(bar, action, label.toLower(), label, tip);
    };
    addTool(Tool::Pan, "P&an", "1", "Pan", "Drag to pan, scroll to zoom");
    addTool(Tool::PaintMinority, "Paint m&inority", "2", "Minority",
            "Click or spray minority points, on data with two features");
    addTool(Tool::PaintMajority, "Paint ma&jority", "3", "Majority",
            "Click or spray majority points, on data with two features");
    addTool(Tool::Erase, "&Erase", "4", "Erase", "Erase real points, on data with two features");
    addTool(Tool::Move, "&Move a point", "5", "Move",
            "Drag a real point, on data with two features");
    useTool(Tool::Pan);
    bar.addSeparator();
}

void MainWindow::useTool(Tool tool) {
    tools_->actions()[static_cast<int>(tool)]->setChecked(true);
    plot_->setTool(tool);
}

void MainWindow::addViewMenu(QToolBar& bar) {
    QMenu* const menu = menuBar()->addMenu("&View");
    putOnBar(bar, addCommand(menu, "&Fit", {"Ctrl+0"}, [this] { document_.setView(std::nullopt); }),
             "fit", "Fit", "Fit the view to the points");
    addCommand(menu, "Zoom &in", QKeySequence::ZoomIn, [this] { plot_->zoom(1.25); });
    addCommand(menu, "Zoom &out", QKeySequence::ZoomOut, [this] { plot_->zoom(0.8); });
    menu->addSeparator();
    for (QDockWidget* const dock : findChildren<QDockWidget*>()) {
        menu->addAction(dock->toggleViewAction());
    }
}

void MainWindow::addHelpMenu() {
    addCommand(menuBar()->addMenu("&Help"), "&About Ballast", {}, [this] {
        auto* const box = new QMessageBox(QMessageBox::NoIcon, "About Ballast", aboutText(),
                                          QMessageBox::Close, this);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
}

} // namespace ballast
