#include "ui/window/main_window.h"

#include "core/results/panel_result.h"
#include "core/scene/course.h"
#include "ui/controls/activity_bar.h"
#include "ui/controls/banner.h"
#include "ui/controls/theme.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/rows_dialog.h"
#include "ui/figure/model/qt_text.h"
#include "ui/lessons/course_dialog.h"
#include "ui/lessons/lesson_editor.h"
#include "ui/lessons/lesson_pane.h"
#include "ui/lessons/welcome.h"
#include "ui/panes/data_pane.h"
#include "ui/panes/recipe_pane.h"
#include "ui/plot/playback_bar.h"
#include "ui/plot/plot_input.h"
#include "ui/plot/plot_view.h"
#include "ui/tabs/charts_pane.h"
#include "ui/window/arrangement.h"
#include "ui/window/scene_files.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace ballast {

MainWindow::MainWindow(AppState& state)
    : state_(state), banner_(new Banner), offers_(new Banner),
      plot_(new PlotView(document_, live_, state_.assessments, inspection_)),
      input_(new PlotInput(*plot_, document_, live_, inspection_)),
      files_(std::make_unique<SceneFiles>(document_, live_, *banner_, *offers_, *this)),
      status_(plainLabel()) {
    setAcceptDrops(true);
    addPanes();
    status_->setObjectName("status");
    status_->setWordWrap(false);
    status_->setMinimumWidth(1);
    status_->setIndent(6);
    statusBar()->addWidget(status_, 1);
    statusBar()->addPermanentWidget(new ActivityBar(state_));

    QToolBar* const bar = addToolBar("Toolbar");
    bar->setObjectName("Toolbar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    addFileMenu(*bar);
    addEditMenu(*bar);
    addViewMenu(*bar);
    addPanelsMenu(*bar);
    addLessonsMenu();
    addHelpMenu();
    fitToolbar();

    banner_->follow(state_.files);
    closing_.setSingleShot(true);
    connect(&closing_, &QTimer::timeout, this, &QWidget::close);
    // The user must see that a file was not written.
    connect(&state_.files, &FileJobs::failed, &closing_, &QTimer::stop);
    connect(&document_, &Document::replacing, this, &MainWindow::letGoOfScene);
    connect(&document_, &Document::refused, this, [this](const QString& why) {
        // A dialog tells of its own controls.
        if (!QApplication::activeModalWidget()) {
            banner_->showError(refusal_ = why);
        }
    });
    connect(&document_, &Document::changed, this, [this] {
        if (!refusal_.isEmpty() && banner_->text() == std::exchange(refusal_, {})) {
            banner_->dismiss();
        }
        followLesson();
    });
    connect(&document_, &Document::turned, this, &MainWindow::showStep);
    connect(&inspection_, &Inspection::changed, this, &MainWindow::refresh);
    connect(&inspection_, &Inspection::pinned, this, [this] {
        if (!arrangement_->shows(Arrangement::Pane::Charts) &&
            arrangement_->fill() == Arrangement::Fill::Nothing) {
            showChart(Tab::Point);
        }
    });
    connect(&live_, &LiveResults::updated, this, &MainWindow::refresh);
    followLesson();
    refresh();

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        const QSize room = screen()->availableSize();
        resize(QSize(1280, 720).expandedTo(room * 0.8).boundedTo(room.expandedTo({1024, 640})));
    }
    plot_->setFocus();
}

MainWindow::~MainWindow() {
    // Hiding ends every gesture, and the work that a tab has asked for, while all widgets are
    // whole.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    hide();
    document_.endGesture();
    for (QObject* const part : std::initializer_list<QObject*>{&document_, &live_, &inspection_}) {
        part->disconnect(this);
    }
}

void MainWindow::showFitted() {
    constexpr int titleBar = 30;
    if (height() + titleBar > screen()->availableSize().height()) {
        setWindowState(Qt::WindowMaximized);
    }
    show();
}

QWidget* MainWindow::makeLessonColumn() {
    lesson_ = new LessonPane(state_);
    editor_ = new LessonEditor(state_, [this] {
        return arrangement_ && arrangement_->hasChart() ? charts_->tab() : Tab::None;
    });
    connect(lesson_, &LessonPane::leaveWanted, this, [this] { files_->leaveLesson(); });
    connect(lesson_, &LessonPane::handInWanted, this, [this] { files_->saveAnswers(); });
    return widgetWith(vbox({lesson_, editor_}, noMargins));
}

void MainWindow::addPanes() {
    using Fill = Arrangement::Fill;
    welcome_ = new Welcome(document_,
                           {{"Take the tour", [this] { document_.visit(course().front().scene); }},
                            {"The course", [this] { showCourse(document_, *this); }},
                            {"Open your data", [this] { files_->askAndOpen(); }}});
    charts_ = new ChartsPane(state_, *banner_);
    auto* const data = new DataPane(document_, live_, state_.assessments);
    auto* const recipe = new RecipePane(document_, live_);
    QWidget* const lessons = makeLessonColumn();
    QWidget* const plot =
        widgetWith(vbox({{plot_, 1}, new PlaybackBar(inspection_.playback)}, noMargins, 0));
    plot->setFocusProxy(plot_);
    arrangement_ = new Arrangement({lessons, lesson_->foot(), data, plot, charts_, recipe});
    setCentralWidget(
        widgetWith(vbox({welcome_, banner_, offers_, {arrangement_, 1}}, noMargins, 0)));
    lesson_->refresh();

    connect(data, &DataPane::toyChosen, this, [this](const DataSpec& toy) {
        // A step that offers the toys means them to be tried.
        document_.inLesson() ? document_.replaceData(toy) : files_->useData(toy);
    });
    connect(charts_, &ChartsPane::tabChanged, editor_, &LessonEditor::refresh);
    connect(data, &DataPane::previewWanted, files_.get(), &SceneFiles::reopenPreview);
    connect(data, &DataPane::classifierChosen, recipe, &RecipePane::showClassifier);
    connect(charts_, &ChartsPane::thresholdShown, recipe, &RecipePane::showThreshold);
    connect(charts_, &ChartsPane::closeWanted, this, [this] { showChart(Tab::None); });
    connect(charts_, &ChartsPane::fillWanted, this,
            [this](bool on) { arrangement_->setFill(on ? Fill::Chart : Fill::Nothing); });
    connect(input_, &PlotInput::fillToggled, this, [this] {
        arrangement_->setFill(arrangement_->fill() == Fill::Panel ? Fill::Nothing : Fill::Panel);
    });
    connect(arrangement_, &Arrangement::changed, this, [this] {
        plot_->showAlone(arrangement_->fill() == Fill::Panel);
        charts_->showFilling(arrangement_->fill() == Fill::Chart);
        editor_->refresh();
    });
}

void MainWindow::showChart(Tab tab) {
    charts_->showTab(tab);
    arrangement_->setShown(Arrangement::Pane::Charts, tab != Tab::None);
}

void MainWindow::letGoOfScene() {
    if (auto* const box = qobject_cast<QLineEdit*>(focusWidget())) {
        box->clearFocus();
    }
    for (QDialog* const dialog : findChildren<QDialog*>()) {
        const auto* const files = qobject_cast<QFileDialog*>(dialog);
        const bool onlyBrowses = files && files->acceptMode() == QFileDialog::AcceptOpen;
        if (dialog->isVisible() && dialog->isModal() && !onlyBrowses) {
            dialog->QDialog::reject();
        }
    }
}

void MainWindow::followLesson() {
    using Room = Arrangement::LessonRoom;
    const Lesson& lesson = document_.scene().lesson;
    const Room room = lesson.controls ? Room::FewControls : Room::AllControls;
    arrangement_->setLessonRoom(document_.inLesson() ? room : Room::None);
    const auto step =
        lesson.current() ? std::optional(std::pair(lesson.title, lesson.step)) : std::nullopt;
    const auto last = std::exchange(stepShown_, step);
    if (last != step && !document_.isWriting()) {
        step ? showStep() : showChart(Tab::None);
    }
}

void MainWindow::showStep() {
    useTool(Tool::Pan);
    inspection_.pin(std::nullopt);
    showChart(document_.scene().lesson.current()->tab);
    arrangement_->scrollToTop();
}

void MainWindow::present(bool on) {
    Appearance next = appearance();
    next.presentingOn = on ? std::optional(screen()->size().height()) : std::nullopt;
    next.textSize = on ? 1 : deskTextSize_;
    deskTextSize_ = appearance().textSize;
    setAppearance(next);
    fitToolbar();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
}

void MainWindow::resizeText(double factor) {
    Appearance next = appearance();
    next.textSize = std::round(100 * next.textSize * factor) / 100;
    setAppearance(next);
    fitToolbar();
}

void MainWindow::fitToolbar() {
    QToolBar& bar = *findChild<QToolBar*>();
    const double scale = appearance().scale();
    // Without the user's own factor, so that its buttons stay under the mouse.
    bar.setIconSize(QSize(18, 18) * (scale / appearance().textSize));
    // With large text the labels would push the last buttons off the bar.
    bar.setToolButtonStyle(scale > 1.05 || appearance().presentingOn
                               ? Qt::ToolButtonIconOnly
                               : Qt::ToolButtonTextBesideIcon);
    for (QAction* const action : forPresenting_) {
        action->setVisible(appearance().presentingOn.has_value());
    }
}

void MainWindow::escape() {
    if (inspection_.focus()) {
        inspection_.pin(std::nullopt);
    } else if (inspection_.playback.film()) {
        inspection_.playback.close();
    } else if (arrangement_->fill() != Arrangement::Fill::Nothing) {
        arrangement_->setFill(Arrangement::Fill::Nothing);
    } else {
        presenting_->setChecked(false);
    }
}

bool MainWindow::isIdle() const {
    return !state_.isBusy() && plot_->isUpToDate() && !files_->isBusy() && !state_.files.isBusy() &&
           std::ranges::none_of(findChildren<RowsDialog*>(), &RowsDialog::isBusy);
}

void MainWindow::refresh() {
    setWindowTitle(document_.baseName().replace("[*]", "[*][*]") + "[*] – Ballast");
    // Qt would send the title to the window system again, in every frame.
    if (const bool modified = document_.holdsOwnWork(); isWindowModified() != modified) {
        setWindowModified(modified);
    }
    undo_->setEnabled(document_.canUndo());
    redo_->setEnabled(document_.canRedo());

    const SharedWorkspace& workspace = live_.workspace();
    preview_->setEnabled(workspace && workspace->table->rows() > 0);
    const bool paintable = workspace ? canPaint(*workspace) : !live_.isStopped();
    for (QAction* const tool : tools_->actions().mid(1)) {
        tool->setEnabled(paintable);
    }
    if (!tools_->checkedAction()->isEnabled() && live_.isSettled()) {
        useTool(Tool::Pan);
    }

    if (const std::optional<Inspection::Focus> focus = inspection_.focus()) {
        const PointStory story = tellStory(*live_.result(focus->panel), focus->point,
                                           document_.thresholdOf(focus->panel));
        status_->setText(qt(fmt::format("{}  ·  {}: {}", story.title, story.facts[0].first,
                                        story.facts[0].second)));
        return;
    }
    const SharedResult result = live_.result(document_.activePanel());
    status_->setText(result ? qt(fmt::format("{}  ·  {:.0f} ms", result->summary(),
                                             std::ceil(1000 * result->seconds.total())))
                            : QString());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (state_.files.isBusy() || files_->isSaving()) {
        event->ignore();
        status_->setText("Ballast closes once the file is written.");
        closing_.start(100);
        return;
    }
    if (document_.holdsWork() && !mayClose_) {
        event->ignore();
        files_->confirmDiscard([this] {
            mayClose_ = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
        return;
    }
    files_->discardRecovery();
    presenting_->setChecked(false);
    QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_->open(*event->mimeData());
}

} // namespace ballast
