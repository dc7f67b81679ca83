#pragma once

#include "ui/state/app_state.h"
#include "ui/window/header_bar.h"

#include <QMainWindow>
#include <QTimer>

namespace ballast {

class Banner;
class Arrangement;
class ChartsPane;
class LessonEditor;
class LessonPane;
class PlotBar;
class PlotPane;
class GivenFiles;
class SceneFiles;
class VerdictPage;

/// Puts the parts together. Its menus and its places are in files of their own.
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
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanes();
    QWidget* makePresenterButtons();
    Place place() const;
    void goTo(Place place);
    void showPlace();
    /// None closes the charts.
    void showChart(Tab tab);
    Tab openChart() const;
    void refresh();
    QWidget* makeLessonColumn();
    void followLesson();
    void showStep();
    /// A modal dialog is made for the scene that it opened on, and so is a half-typed value. Other
    /// dialogs, like the panes, follow the document.
    void letGoOfScene();
    void present(bool on);
    void resizeText(int steps);

    /// Undoes one thing: a chosen point, a playback, a stage, a filled window, another page, or
    /// presenting.
    void escape();

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addPlaceCommands(QMenu* menu);
    void addAppearanceCommands(QMenu* menu);
    void addPanelsMenu();
    void addLessonsMenu();
    void addHelpMenu();

    AppState& state_;
    Document& document_ = state_.document;
    LiveResults& live_ = state_.live;
    Inspection& inspection_ = state_.inspection;
    Banner* banner_;
    Banner* offers_;
    HeaderBar* header_;
    PlotPane* plot_;
    PlotBar* bar_;
    VerdictPage* verdict_ = nullptr;
    LessonPane* lesson_ = nullptr;
    LessonEditor* editor_ = nullptr;
    ChartsPane* charts_ = nullptr;
    Arrangement* arrangement_ = nullptr;
    /// The lesson's title and the step whose chart has been opened, so that the user may close it.
    std::optional<std::pair<std::string, Index>> stepShown_;
    /// The text's size to go back to after presenting.
    double deskTextSize_ = 1;
    /// Explore shows the active panel alone, as long as there are this many.
    std::size_t exploredAmong_ = 0;
    /// The table whose leaks have been shown.
    std::weak_ptr<const Table> told_;
    QString refusal_;
    std::unique_ptr<SceneFiles> files_;
    std::unique_ptr<GivenFiles> givenFiles_;

    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* preview_ = nullptr;
    QAction* presenting_ = nullptr;
    bool mayClose_ = false;
    /// Tries again to close the window, while a file is still being written.
    QTimer closing_;
};

} // namespace ballast
