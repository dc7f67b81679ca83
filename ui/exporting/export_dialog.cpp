#include "ui/exporting/export_dialog.h"

#include "core/io/files.h"
#include "core/scene/files/columns_in_use.h"
#include "core/scene/scene_tables.h"
#include "ui/charts/scene_chart.h"
#include "ui/controls/banner.h"
#include "ui/controls/file_dialogs.h"
#include "ui/exporting/export_preview.h"
#include "ui/exporting/form_parts.h"
#include "ui/exporting/page_form.h"
#include "ui/exporting/web_form.h"
#include "ui/figure/export/export.h"
#include "ui/figure/export/paper_caption.h"
#include "ui/figure/web/web_page.h"
#include "ui/look/choice_box.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QGridLayout>
#include <QImageReader>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
#include <QTabWidget>

namespace ballast {
namespace {

QString describeSize(const Page& page) {
    const QSizeF size = page.millimetres;
    const QSize pixels = (size * page.dpi / 25.4).toSize();
    return qt(fmt::format("{:.4g} × {:.4g} mm, or {:.2f} × {:.2f} in. As an image, {} × {} pixels.",
                          size.width(), size.height(), size.width() / 25.4, size.height() / 25.4,
                          pixels.width(), pixels.height()));
}

QString sentenceOn(const EmbeddedScene& embedded) {
    return embedded.warnings.empty() ? QString()
                                     : ". " + qt(capitalised(embedded.warnings[0].text)) + '.';
}

} // namespace

ExportDialog::ExportDialog(AppState& state, std::optional<Chart> chart, QWidget* parent)
    : QDialog(parent), document_(state.document), live_(state.live), files_(state.files),
      preview_(new ExportPreview(document_)), facts_(remarkLabel()),
      warnings_(named(plainLabel(), "warnings")), banner_(new Banner),
      embed_(named(new QCheckBox("Embed my table"), "Embed my table")) {
    if (chart) {
        alone_ = chart->source;
        if (!alone_->isOfScores()) {
            alone_->panel = document_.activePanel();
        }
        knownChart_ =
            isOfResults(*alone_) || chart->plots.empty() ? std::nullopt : std::move(chart);
    }
    setWindowTitle(alone_ ? "Export the chart" : "Export the figure");
    resize(QSize(1200, 660)
               .boundedTo(screen()->availableSize() - QSize(20, 50))
               .expandedTo({900, 560}));
    auto* const grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addLayout(makePreviewColumn(), 0, 0);
    grid->addWidget(makeTabs(), 0, 1);
    grid->addWidget(banner_, 1, 0, 1, 2);
    grid->addLayout(makeButtons(), 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);

    following_.setSingleShot(true);
    connect(&following_, &QTimer::timeout, this, &ExportDialog::follow);
    const auto followSoon = [this] { following_.start(); };
    connect(&live_, &LiveResults::updated, this, followSoon);
    connect(preview_, &ExportPreview::resized, this, followSoon);
    connect(page_, &PageForm::formatChosen, this, followSoon);
    connect(&draft_, &PageDraft::changed, this, &ExportDialog::refresh);
    connect(&document_, &Document::changed, this, [this, panels = document_.scene().panels.size()] {
        // Its lists of what can be varied and animated are of those panels.
        document_.scene().panels.size() == panels ? following_.start() : reject();
    });
    new QShortcut(QKeySequence::Undo, this, &document_, &Document::undo);
    new QShortcut(QKeySequence::Redo, this, &document_, &Document::redo);
    const auto showError = [this](const QString& why) { banner_->showError(why); };
    connect(&document_, &Document::refused, this, showError);
    connect(&copying_, &Job::failed, this, showError);
    banner_->follow(files_);
    connect(&draft_.working(), &Job::progressed, this,
            [this](int percent) { facts_->setText(QString("Working… %1%").arg(percent)); });
    refresh();
    following_.start();
}

bool ExportDialog::isBusy() const {
    return following_.isActive() || draft_.isBusy() || copying_.isRunning() ||
           page_->web().isBusy();
}

QImage ExportDialog::preview() const {
    return preview_->image();
}

void ExportDialog::done(int result) {
    following_.stop();
    document_.endGesture();
    QDialog::done(result);
}

QLayout* ExportDialog::makePreviewColumn() {
    QComboBox* const vision = makeChoiceBox("View with", visionChoices, [this](Vision chosen) {
        vision_ = chosen;
        following_.start();
    });
    vision->setToolTip(
        "Shows the preview as a colour-blind reader would see it. The file is not changed");
    warnings_->setAlignment(Qt::AlignTop);
    QScrollArea* const warnings = scrolling(warnings_);
    // A height of its own, since a preview that changed its size with them would be drawn again.
    warnings->setFixedHeight(9 * fontMetrics().lineSpacing() / 2);
    return vbox({{preview_, 1}, hbox({{facts_, 1}, vision}), warnings});
}

QWidget* ExportDialog::makeTabs() {
    auto* const tabs = named(new QTabWidget, "Settings");
    const auto add = [&](ExportForm* form, const QString& name) {
        forms_.push_back(form);
        form->layout()->setContentsMargins(8, 8, 8, 8);
        tabs->addTab(scrolling(form), name);
    };
    page_ = new PageForm(document_, !alone_);
    add(page_, "Page");
    if (!alone_) {
        add(makePanelsForm(document_, live_, *banner_), "Panels");
    }
    add(makeColoursForm(document_, *banner_), "Colours");
    add(makeWordsForm(document_), "Text");
    add(makeNotesForm(document_, *preview_), "Notes");
    tabs->setFixedWidth(54 * fontMetrics().horizontalAdvance('x'));
    return tabs;
}

QLayout* ExportDialog::makeButtons() {
    embed_->setToolTip(plainTip(
        "Puts the columns in use into the next figure, so that Ballast can open it again"));
    actions_ = widgetWith(hbox({pushButton("Copy image", [this] { copyImage(); }),
                                pushButton("Copy as command", [this] { copyCommand(); }),
                                pushButton("Copy caption", [this] { copyCaption(); }), spacer,
                                embed_, pushButton("Export…", [this] { askAndWrite(); })},
                               noMargins));
    return hbox({{actions_, 1}, pushButton("Done", [this] { accept(); })});
}

Scene ExportDialog::scene() const {
    Scene scene = document_.scene();
    if (alone_) {
        showAlone(*alone_, scene.figure);
    }
    return scene;
}

std::string ExportDialog::suggestedName() const {
    return document_.baseName().toStdString() +
           (alone_ ? '-' + idOf(chartChoices, alone_->kind) : "") +
           (page_->ending() == ".csv" ? "-coordinates" : "") + page_->ending();
}

QString ExportDialog::missingResults() const {
    for (Index panel = 0; panel < std::ssize(document_.scene().panels) && !knownChart_; ++panel) {
        if (!live_.isSettled(panel)) {
            return "Waiting for the results…";
        }
        if (!live_.result(panel)) {
            return QString("Panel %1: %2").arg(panel + 1).arg(live_.error(panel));
        }
    }
    return live_.isSettled() || knownChart_ ? QString() : "Waiting for the results…";
}

void ExportDialog::follow() {
    if (const QString missing = missingResults(); !missing.isEmpty()) {
        draft_.giveUp(missing);
        return;
    }
    // A web page is previewed as its still figure.
    draft_.request(
        {scene(), page_->isWebPage() ? "still.png" : suggestedName(), preview_->room(), vision_},
        knownChart_ ? KnownWork{.chart = knownChart_} : KnownWork{{}, live_.results()});
    refresh();
}

void ExportDialog::refresh() {
    const PageDraft::Drawn* const drawn = draft_.drawn().get();
    const Scene exported = scene();
    for (ExportForm* const form : forms_) {
        form->refresh(exported, drawn);
    }
    preview_->showPage(draft_.drawn());
    facts_->setText(draft_.working().isRunning()
                        ? "Working…"
                        : (drawn && !page_->isWebPage() ? describeSize(drawn->page) : QString()));
    QStringList warnings(drawn ? QString() : draft_.obstacle());
    for (const Note& note : drawn ? drawn->warnings : Notes()) {
        warnings << qt(note.text);
    }
    warnings.removeAll(QString());
    const QString count =
        warnings.size() > 3 ? QString("%1 warnings:\n").arg(warnings.size()) : QString();
    warnings_->setText(warnings.isEmpty() ? QString() : count + "⚠ " + warnings.join("\n⚠ "));
    actions_->setEnabled(drawn && draft_.content());
    embed_->setVisible(
        !page_->isWebPage() && carriesScene(suggestedName()) &&
        std::ranges::any_of(tablesOf({exported.setup(), {}, exported.figure}), isUsersTable));
}

template <typename Task>
auto ExportDialog::withContent(Task task) {
    // A box that has just lost the focus may have changed what there is to draw.
    follow();
    return [task, content = draft_.content(), scene = scene(),
            animated = namesAnimation(suggestedName()),
            chart = knownChart_](const Progress& progress) {
        return task(content ? *content : contentOf(scene, animated, {.chart = chart}, progress),
                    scene, progress);
    };
}

UsersTables ExportDialog::takeEmbedding() {
    const bool wanted = embed_->isVisible() && embed_->isChecked();
    embed_->setChecked(false);
    return wanted ? UsersTables::Embedded : UsersTables::LeftOut;
}

void ExportDialog::askAndWrite() {
    const QString name = qt(suggestedName());
    const QString filter = QString("%1 (*.%2)").arg(page_->formatName(), name.section('.', -1));
    askForFileToWrite(
        *this, windowTitle(), name.section('.', 0, -2), {filter}, [this](QString path) {
            // Frames need a place for their numbers.
            if (namesAnimation(suggestedName()) && !namesAnimation(path.toStdString())) {
                path.insert(path.lastIndexOf('.'), "-###");
            }
            write(path);
        });
}

void ExportDialog::write(const QString& path) {
    if (const QString objection = document_.objectionTo(path); !objection.isEmpty()) {
        banner_->showError(objection);
        return;
    }
    if (page_->isWebPage()) {
        files_.start(path, [path, scene = scene(),
                            sliders = page_->web().sliders()](const Progress& progress) {
            writeFile(path.toStdString(), webPageOf(scene, sliders, progress),
                      permissionsOf(scene));
            return [path] { return "Wrote " + path; };
        });
        return;
    }
    files_.start(path, withContent([path, tables = takeEmbedding()](const FigureContent& content,
                                                                    const Scene& scene,
                                                                    const Progress& progress) {
                     const EmbeddedScene embedded = embedScene(scene, tables);
                     writeFigure(content, scene, embedded, path.toStdString(), progress);
                     return [told = "Wrote " + path + sentenceOn(embedded)] { return told; };
                 }));
}

void ExportDialog::copyImage() {
    // The image is our own, and Qt would quietly refuse a large one.
    QImageReader::setAllocationLimit(0);
    banner_->follow(copying_, "Drawing");
    copying_.start(
        withContent([this, tables = takeEmbedding()](const FigureContent& content,
                                                     const Scene& scene, const Progress& progress) {
            const Page page = modelPageOf(content, scene);
            const EmbeddedScene embedded = embedScene(scene, tables);
            const QByteArray png = encodePage(page, scene, embedded, "a.png", progress.stop);
            return [this, png, image = QImage::fromData(png),
                    told = "Copied, as PNG and as SVG" + sentenceOn(embedded),
                    svg = encodePage(page, scene, embedded, "a.svg", progress.stop)] {
                auto copied = std::make_unique<QMimeData>();
                copied->setImageData(image);
                copied->setData("image/png", png);
                copied->setData("image/svg+xml", svg);
                QApplication::clipboard()->setMimeData(copied.release());
                banner_->showNotice(told);
            };
        }));
}

void ExportDialog::copyCaption() {
    banner_->follow(copying_, "Wording");
    copying_.start(withContent(
        [this](const FigureContent& content, const Scene& scene, const Progress& /*progress*/) {
            return [this, caption = captionOf(content, modelPageOf(content, scene), scene)] {
                copyAndTell(caption, *banner_);
            };
        }));
}

void ExportDialog::copyCommand() {
    std::optional<std::string> command =
        renderCommand(scene(), document_.sources(), suggestedName());
    if (!command && document_.isSavedAsShown()) {
        command = savedSceneCommand("render", document_.path().toStdString(), suggestedName(),
                                    alone_.value_or(ChartSource()));
    }
    for (const std::string& slider :
         command && page_->isWebPage() ? page_->web().sliders() : std::vector<std::string>()) {
        *command += " --slider " + forShell(slider);
    }
    if (command && embed_->isVisible() && embed_->isChecked()) {
        *command += " --embed-data yes";
    }
    copyCommandLine(command, *banner_);
}

void exportFigure(AppState& state, QWidget& window, std::optional<Chart> chart) {
    state.resumePicture();
    openOnce(new ExportDialog(state, std::move(chart), &window));
}

} // namespace ballast
