#pragma once

#include "ui/state/brush.h"
#include "ui/state/live_results.h"

#include <QMainWindow>

class QActionGroup;
class QLabel;

namespace ballast {

class Banner;
class Exports;
class PlotView;
class SceneFiles;

/// Puts the parts together. menus.cpp has its menus and its toolbar.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return document_; }
    const LiveResults& live() const { return live_; }
    SceneFiles& files() { return *files_; }
    /// No work is under way, and the picture matches the scene.
    bool isIdle() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addPane(const QString& title, QWidget* pane, Qt::DockWidgetArea area, int letters);
    void refresh();

    void addFileMenu(QToolBar& bar);
    void addEditMenu(QToolBar& bar);
    void addViewMenu(QToolBar& bar);
    void addHelpMenu();
    void useTool(Tool tool);

    Document document_;
    LiveResults live_{document_};
    Banner* banner_;
    PlotView* plot_;
    std::unique_ptr<SceneFiles> files_;
    std::unique_ptr<Exports> exports_;
    QLabel* status_;
    QActionGroup* tools_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* preview_ = nullptr;
    bool mayClose_ = false;
};

} // namespace ballast
