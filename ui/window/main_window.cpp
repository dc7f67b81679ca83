#include "ui/window/main_window.h"

#include "ui/controls/activity_bar.h"
#include "ui/controls/banner.h"
#include "ui/dialogs/rows_dialog.h"
#include "ui/figure/model/qt_text.h"
#include "ui/lessons/course_page.h"
#include "ui/lessons/lesson_editor.h"
#include "ui/lessons/lesson_pane.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/panes/data_pane.h"
#include "ui/panes/headline_view.h"
#include "ui/panes/plot_bar.h"
#include "ui/panes/plot_pane.h"
#include "ui/panes/recipe_pane.h"
#include "ui/plot/paint_tools.h"
#include "ui/plot/plot_input.h"
#include "ui/plot/plot_view.h"
#include "ui/tabs/charts_pane.h"
#include "ui/tabs/verdict_page.h"
#include "ui/window/arrangement.h"
#include "ui/window/focus_order.h"
#include "ui/window/given_files.h"
#include "ui/window/scene_files.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace ballast {

MainWindow::MainWindow(AppState& state)
    : state_(state), banner_(new Banner), offers_(new Banner), header_(new HeaderBar(state)),
      plot_(new PlotPane(state)), bar_(new PlotBar(state)),
      files_(std::make_unique<SceneFiles>(document_, live_, *banner_, *offers_, *this)),
      givenFiles_(std::make_unique<GivenFiles>(document_, live_, *banner_)) {
    setAcceptDrops(true);
    addPanes();
    menuBar()->setCornerWidget(new ActivityBar(state_));
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addPanelsMenu();
    addLessonsMenu();
    addHelpMenu();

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
        showPlace();
    });
    connect(&document_, &Document::turned, this, &MainWindow::showStep);
    connect(&inspection_, &Inspection::changed, this, &MainWindow::refresh);

    connect(&live_, &LiveResults::updated, this, &MainWindow::refresh);
    followLesson();
    showPlace();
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
    editor_ = new LessonEditor(state_, [this] { return openChart(); });
    connect(lesson_, &LessonPane::leaveWanted, this, [this] { files_->leaveLesson(); });
    connect(lesson_, &LessonPane::handInWanted, this, [this] { files_->saveAnswers(); });
    return widgetWith(vbox({lesson_, editor_}, noMargins));
}

void MainWindow::addPanes() {
    using Fill = Arrangement::Fill;
    charts_ = new ChartsPane(state_, *banner_);
    verdict_ = new VerdictPage(state_, *banner_);
    auto* const data = new DataPane(document_, live_, state_.assessments);
    auto* const recipe = new RecipePane(state_);
    QWidget* const lessons = makeLessonColumn();
    arrangement_ = new Arrangement(
        {lessons, lesson_->foot(), data, new HeadlineView(state_, plot_->view()), plot_, charts_,
         bar_, verdict_, makeCoursePage(document_), recipe, makePresenterButtons()});
    setCentralWidget(
        widgetWith(vbox({header_, banner_, offers_, {arrangement_, 1}}, noMargins, 0)));
    lesson_->refresh();

    connect(header_, &HeaderBar::placeWanted, this, &MainWindow::goTo);
    connect(header_, &HeaderBar::dataWanted, this,
            [this](bool wanted) { arrangement_->setShown(Arrangement::Pane::Data, wanted); });
    connect(bar_, &PlotBar::chartWanted, this, &MainWindow::showChart);
    connect(charts_, &ChartsPane::tabChanged, this, &MainWindow::showPlace);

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
    connect(&plot_->input(), &PlotInput::fillToggled, this, [this] {
        arrangement_->setFill(arrangement_->fill() == Fill::Panel ? Fill::Nothing : Fill::Panel);
    });
    connect(arrangement_, &Arrangement::changed, this, [this] {
        showPlace();
        charts_->showFilling(arrangement_->fill() == Fill::Chart);
        editor_->refresh();
    });
}

QWidget* MainWindow::makePresenterButtons() {
    return widgetWith(
        hbox({iconButton("smaller", "Smaller text", [this] { resizeText(-1); }),
              iconButton("larger", "Larger text", [this] { resizeText(1); }), spacer,
              iconButton("remove", "Stop presenting", [this] { presenting_->setChecked(false); })},
             {12, 0, 12, 6}));
}

/// Holding O shows the data as it was.
bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate) {
        inspection_.stages.peek(false);
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        if (const auto* const key = static_cast<QKeyEvent*>(event);
            key->key() == Qt::Key_O && !key->isAutoRepeat()) {
            inspection_.stages.peek(event->type() == QEvent::KeyPress &&
                                    key->modifiers() == Qt::NoModifier);
        }
    }
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocus(QList<QWidget*>{header_, banner_, offers_} + arrangement_->regions()
                         << menuBar()->cornerWidget(),
                     next);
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
    plot_->tools().fold();
    inspection_.hover(std::nullopt);
    exploredAmong_ = 0;
    showChart(document_.scene().lesson.current()->tab);
    arrangement_->scrollToTop();
}

void MainWindow::present(bool on) {
    Appearance next = appearance();
    next.presentingOn = on ? std::optional(screen()->size().height()) : std::nullopt;
    next.textSize = on ? 1 : deskTextSize_;
    deskTextSize_ = appearance().textSize;
    setAppearance(next);
    header_->setVisible(!on);
    // Hidden, its keys would not work.
    menuBar()->setMaximumHeight(on ? 0 : QWIDGETSIZE_MAX);
    plot_->tools().fold();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
}

void MainWindow::resizeText(int steps) {
    Appearance next = appearance();
    next.textSize = std::round(100 * next.textSize * std::pow(1.12, steps)) / 100;
    setAppearance(next);
}

void MainWindow::escape() {
    if (inspection_.focus()) {
        inspection_.pin(std::nullopt);
    } else if (inspection_.playback.film()) {
        inspection_.playback.close();
    } else if (document_.scene().stage && !document_.inLesson()) {
        inspection_.stages.show(MethodStage::Result);
    } else if (arrangement_->fill() != Arrangement::Fill::Nothing) {
        arrangement_->setFill(Arrangement::Fill::Nothing);
    } else if (arrangement_->page() != Arrangement::Page::Plot && !document_.inLesson()) {
        arrangement_->setPage(Arrangement::Page::Plot);
    } else {
        presenting_->setChecked(false);
    }
}

bool MainWindow::isIdle() const {
    return !state_.isBusy() && plot_->view().isUpToDate() && !files_->isBusy() &&
           !givenFiles_->isBusy() && !state_.files.isBusy() &&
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
    arrangement_->setBarNeeded(document_.scene().stage || inspection_.playback.film());
    // What was done about a leak is told in the data's pane.
    if (workspace && !(workspace->leaks.empty() && workspace->closedLeaks.empty()) &&
        !document_.inLesson() &&
        std::exchange(told_, workspace->table).lock() != workspace->table) {
        arrangement_->setShown(Arrangement::Pane::Data, true);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (state_.files.isBusy() || files_->isSaving()) {
        event->ignore();
        setWindowTitle("Ballast closes once the file is written[*]");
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
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    if (!path.isEmpty() && !path.endsWith(".ballast") && plot_->isVisible() &&
        plot_->rect().contains(plot_->mapFrom(this, event->position().toPoint()))) {
        givenFiles_->addIfItFits(path, [this, path] { files_->open(path); });
    } else {
        files_->open(*event->mimeData());
    }
}

} // namespace ballast
