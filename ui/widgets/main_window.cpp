#include "ui/widgets/main_window.h"

#include "core/scene/panel_result.h"
#include "ui/qt_text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/data_pane.h"
#include "ui/widgets/exports.h"
#include "ui/widgets/method_pane.h"
#include "ui/widgets/plot_view.h"
#include "ui/widgets/scene_files.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace ballast {

MainWindow::MainWindow()
    : banner_(new Banner), plot_(new PlotView(document_, live_)),
      files_(std::make_unique<SceneFiles>(document_, live_, *banner_, *this)),
      exports_(std::make_unique<Exports>(document_, live_, *plot_, *banner_, *this)),
      status_(plainLabel()) {
    auto* const centre = new QWidget;
    auto* const column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(plot_, 1);
    setCentralWidget(centre);
    setAcceptDrops(true);

    auto* const data = new DataPane(document_, live_);
    addPane("Data", data, Qt::LeftDockWidgetArea, 34);
    addPane("Method", new MethodPane(document_, live_), Qt::RightDockWidgetArea, 42);
    status_->setObjectName("status");
    status_->setWordWrap(false);
    status_->setMinimumWidth(1);
    status_->setIndent(6);
    statusBar()->addWidget(status_, 1);

    QToolBar* const bar = addToolBar("Toolbar");
    bar->setObjectName("Toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addFileMenu(*bar);
    addEditMenu(*bar);
    addViewMenu(*bar);
    addHelpMenu();

    connect(data, &DataPane::toyChosen, files_.get(), &SceneFiles::useData);
    connect(data, &DataPane::previewWanted, files_.get(), &SceneFiles::reopenPreview);
    connect(&document_, &Document::refused, this,
            [this](const QString& why) { banner_->showError(why); });
    connect(&live_, &LiveResults::updated, this, &MainWindow::refresh);
    refresh();

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        const QSize room = screen()->availableSize();
        resize(QSize(1280, 720).expandedTo(room * 0.8).boundedTo(room.expandedTo({1024, 640})));
    }
    restoreState(settings.value("layout").toByteArray());
    plot_->setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the document, so they must go before it does.
    live_.disconnect();
    files_.reset();
    exports_.reset();
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

QDockWidget* MainWindow::addPane(const QString& title, QWidget* pane, Qt::DockWidgetArea area,
                                 int letters) {
    auto* const scroller = new QScrollArea;
    scroller->setWidget(pane);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const int width = letters * fontMetrics().horizontalAdvance('x');
    scroller->setMinimumWidth(width);
    auto* const dock = new QDockWidget(title);
    dock->setObjectName(title);
    dock->setWidget(scroller);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    addDockWidget(area, dock);
    resizeDocks({dock}, {width}, Qt::Horizontal);
    return dock;
}

bool MainWindow::isIdle() const {
    return live_.isSettled() && plot_->isUpToDate() && !files_->isBusy() && !exports_->isBusy();
}

void MainWindow::refresh() {
    setWindowTitle(document_.baseName().replace("[*]", "[*][*]") + "[*] – Ballast");
    setWindowModified(document_.isModified());
    undo_->setEnabled(document_.canUndo());
    redo_->setEnabled(document_.canRedo());

    const SharedWorkspace& workspace = live_.workspace();
    preview_->setEnabled(workspace && workspace->table->rows() > 0);
    const bool paintable = !workspace || canPaint(*workspace);
    for (QAction* const tool : tools_->actions().mid(1)) {
        tool->setEnabled(paintable);
    }
    if (!tools_->checkedAction()->isEnabled() && live_.isSettled()) {
        useTool(Tool::Pan);
    }

    const SharedResult result = live_.result(document_.activePanel());
    status_->setText(result ? qt(fmt::format("{}  ·  {:.0f} ms", result->summary(),
                                             std::ceil(1000 * (result->oversampleSeconds +
                                                               result->classifySeconds))))
                            : QString());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (document_.isModified() && !mayClose_) {
        event->ignore();
        files_->confirmDiscard([this] {
            mayClose_ = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
        return;
    }
    files_->discardRecovery();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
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
