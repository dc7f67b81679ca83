#pragma once

#include "ui/plot/brush.h"
#include "ui/state/app_state.h"

#include <QMainWindow>
#include <QTimer>

class QActionGroup;
class QLabel;

namespace ballast {

class Banner;
class Arrangement;
class ChartsPane;
class LessonEditor;
class LessonPane;
class PlotInput;
class PlotView;
class SceneFiles;
class Welcome;

/// Puts the parts together. Its menus and its toolbar are in files of their own.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(AppState& state);
    ~MainWindow() override;

    SceneFiles& files() { return *files_; }
    /// Shows the window, maximised if its frame would not fit the screen.
    void showFitted();
    /// No work is under way, and the picture matches the scene.
    bool isIdle() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanes();
    /// None closes the charts.
    void showChart(Tab tab);
    void refresh();
    QWidget* makeLessonColumn();
    void followLesson();
    void showStep();
    /// A modal dialog is made for the scene that it opened on, and so is a half-typed value. Other
    /// dialogs, like the panes, follow the document.
    void letGoOfScene();
    void present(bool on);
    void resizeText(double factor);
    void fitToolbar();
    /// Undoes one thing: a chosen point, a playback, a filled window, or presenting.
    void escape();

    void addFileMenu(QToolBar& bar);
    void addEditMenu(QToolBar& bar);
    void addViewMenu(QToolBar& bar);
    void addPaneCommands(QMenu* menu, QToolBar& bar);
    void addAppearanceCommands(QMenu* menu, QToolBar& bar);
    void addPanelsMenu(QToolBar& bar);
    void addLessonsMenu();
    void addHelpMenu();
    void addClassBrushes(QToolBar& bar);
    void useTool(Tool tool);

    AppState& state_;
    Document& document_ = state_.document;
    LiveResults& live_ = state_.live;
    Inspection& inspection_ = state_.inspection;
    Banner* banner_;
    Banner* offers_;
    PlotView* plot_;
    PlotInput* input_;
    Welcome* welcome_ = nullptr;
    LessonPane* lesson_ = nullptr;
    LessonEditor* editor_ = nullptr;
    ChartsPane* charts_ = nullptr;
    Arrangement* arrangement_ = nullptr;
    /// The lesson's title and the step whose chart has been opened, so that the user may close it.
    std::optional<std::pair<std::string, Index>> stepShown_;
    /// The text's size to go back to after presenting.
    double deskTextSize_ = 1;
    /// The toolbar's buttons that are there only while presenting.
    QList<QAction*> forPresenting_;
    QString refusal_;
    std::unique_ptr<SceneFiles> files_;
    QLabel* status_;
    QActionGroup* tools_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* preview_ = nullptr;
    QAction* presenting_ = nullptr;
    bool mayClose_ = false;
    /// Tries again to close the window, while a file is still being written.
    QTimer closing_;
};

} // namespace ballast
