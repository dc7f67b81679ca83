#include "ui/dialogs/export_dialog.h"

#include "core/options/command_text.h"
#include "ui/controls/banner.h"
#include "ui/controls/file_dialogs.h"
#include "ui/controls/parameter_form.h"
#include "ui/controls/theme.h"
#include "ui/dialogs/export_preview.h"
#include "ui/figure/compose/build_figure.h"
#include "ui/figure/model/paper_caption.h"
#include "ui/figure/model/qt_text.h"

#include <QApplication>
#include <QClipboard>
#include <QFontComboBox>
#include <QFormLayout>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>

namespace ballast {
namespace {

/// Each with the end of its file's name.
constexpr std::array<std::array<const char*, 2>, 6> formats{{{"PDF", ".pdf"},
                                                             {"SVG", ".svg"},
                                                             {"PNG", ".png"},
                                                             {"TikZ", ".tex"},
                                                             {"Animated GIF", ".gif"},
                                                             {"PNG frames", "-###.png"}}};

template <typename Widget>
Widget* named(Widget* widget, const QString& name) {
    widget->setObjectName(name);
    widget->setAccessibleName(name);
    return widget;
}

template <typename OnClick>
QPushButton* addButton(QLayout* row, const QString& text, OnClick onClick) {
    auto* const button = named(new QPushButton(text), text);
    // Enter belongs to the boxes.
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    row->addWidget(button);
    return button;
}

Settings& figureValues(Scene& scene) {
    return scene.figure.values;
}

} // namespace

ExportDialog::ExportDialog(Document& document, const LiveResults& live,
                           const Assessments& assessments, QWidget* parent)
    : QDialog(parent), document_(document), live_(live), assessments_(assessments),
      preview_(new ExportPreview), facts_(remarkLabel()),
      warnings_(named(plainLabel(), "warnings")), banner_(new Banner) {
    setWindowTitle("Export the figure");
    resize(1160, 600);
    auto* const left = new QVBoxLayout;
    left->addWidget(preview_, 1);
    left->addWidget(facts_);
    left->addWidget(warnings_);
    auto* const grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addLayout(left, 0, 0);
    grid->addLayout(makePageColumn(), 0, 1);
    grid->addLayout(makeLookColumn(), 0, 2);
    grid->addWidget(banner_, 1, 0, 1, 3);
    grid->addLayout(makeButtons(), 2, 0, 1, 3);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);
    for (const int column : {1, 2}) {
        grid->setColumnMinimumWidth(column, 36 * fontMetrics().horizontalAdvance('x'));
    }

    redraw_.setSingleShot(true);
    connect(&redraw_, &QTimer::timeout, this, &ExportDialog::redraw);

    connect(&document, &Document::changed, this, [this, panels = document.scene().panels.size()] {
        // There is a title box for each panel.
        if (document_.scene().panels.size() != panels) {
            reject();
        }
    });
    connect(&live, &LiveResults::updated, this, &ExportDialog::refresh);
    connect(&assessments, &Assessments::arrived, this, &ExportDialog::refresh);

    connect(&document, &Document::refused, this,
            [this](const QString& why) { banner_->showError(why); });
    refresh();
}

const QImage& ExportDialog::preview() const {
    return preview_->image();
}

void ExportDialog::done(int result) {
    writer_.cancel();
    QDialog::done(result);
}

QLayout* ExportDialog::makePageColumn() {
    auto* const sizes = new QGridLayout;
    for (const Preset& preset : presets()) {
        auto* const cell = new QHBoxLayout;
        addButton(cell, qt(preset.label), [this, &preset] {
            document_.edit([&](Scene& scene) { applyPreset(preset, scene.figure); });
        });
        sizes->addLayout(cell, sizes->count() / 2, sizes->count() % 2);
    }
    format_ = named(new QComboBox, "Format");
    for (const auto& format : formats) {
        format_->addItem(format[0]);
    }
    connect(format_, &QComboBox::activated, this, &ExportDialog::refresh);
    animation_ = named(new QComboBox, "Animate");
    for (const Choice& choice : animationsOf(document_.scene())) {
        animation_->addItem(qt(choice.label), qt(choice.id));
    }
    connect(animation_, &QComboBox::activated, this, [this] {
        document_.edit([&](Scene& scene) {
            scene.figure.animate = animation_->currentData().toString().toStdString();
        });
    });
    page_ = new ParameterForm(document_, figureValues, std::nullopt);
    frames_ = new ParameterForm(document_, figureValues, std::nullopt);

    auto* const form = new QFormLayout;
    form->setHorizontalSpacing(8);
    form->addRow("Format", format_);
    form->addRow(sizes);
    form->addRow(page_);
    form->addRow("Animate", animation_);
    form->addRow(frames_);
    return form;
}

QLineEdit* ExportDialog::makeTextBox(const QString& name,
                                     const std::function<std::string&(Scene&)>& locate) {
    Scene now = document_.scene();
    auto* const box = named(new QLineEdit(qt(locate(now))), name);
    box->setPlaceholderText("As it is");
    // All the typing in one box is one step of history.
    connect(box, &QLineEdit::textEdited, this, [this, locate](const QString& text) {
        document_.beginGesture();
        document_.edit([&](Scene& scene) { locate(scene) = text.toStdString(); });
    });
    connect(box, &QLineEdit::editingFinished, &document_, &Document::endGesture);
    connect(this, &QDialog::finished, &document_, &Document::endGesture);
    return box;
}

QLayout* ExportDialog::makeLookColumn() {
    look_ = new ParameterForm(document_, figureValues, std::nullopt);
    font_ = named(new QFontComboBox, "Font");
    font_->setEditable(false);
    font_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    font_->setCurrentFont(QFont(qt(document_.scene().figure.font)));
    connect(font_, &QComboBox::activated, this, [this] {
        document_.edit(
            [&](Scene& scene) { scene.figure.font = font_->currentText().toStdString(); });
    });

    auto* const form = new QFormLayout;
    form->setVerticalSpacing(3);
    form->setHorizontalSpacing(8);
    form->addRow(look_);

    form->addRow("Font", font_);
    form->addRow("x axis", makeTextBox("x axis", [](Scene& scene) -> std::string& {
                     return scene.figure.xLabel;
                 }));
    form->addRow("y axis", makeTextBox("y axis", [](Scene& scene) -> std::string& {
                     return scene.figure.yLabel;
                 }));
    // Two titles to a row, so that twelve fit.
    auto* const titles = new QGridLayout;
    titles->setSpacing(3);
    const int count = static_cast<int>(document_.scene().panels.size());
    for (int i = 0; i < count; ++i) {
        QLineEdit* const box =
            makeTextBox(QString("Title %1").arg(i + 1),
                        [i](Scene& scene) -> std::string& { return scene.panels[i].title; });
        box->setPlaceholderText(titleOf(document_.scene().panels[i].recipe, document_.scene()));
        titles->addWidget(box, count > 6 ? i / 2 : i, count > 6 ? i % 2 : 0);
    }
    form->addRow(count > 1 ? "Titles" : "Title", titles);
    return form;
}

QLayout* ExportDialog::makeButtons() {
    actions_ = new QWidget;
    // Until the first figure has been drawn.
    actions_->setEnabled(false);
    auto* const inner = new QHBoxLayout(actions_);
    inner->setContentsMargins({});
    addButton(inner, "Copy image", [this] { copyImage(); });
    addButton(inner, "Copy as command", [this] { copyCommand(); });
    addButton(inner, "Copy caption", [this] {
        QApplication::clipboard()->setText(captionOf(document_.scene(), live_.results(), *figure_));
        banner_->showNotice("Copied: " + QApplication::clipboard()->text());
    });
    inner->addStretch();
    addButton(inner, "Export…", [this] { askAndWrite(); });
    auto* const row = new QHBoxLayout;
    row->addWidget(actions_, 1);
    addButton(row, "Done", [this] { accept(); });
    return row;
}

std::string ExportDialog::suggestedName() const {
    return document_.baseName().toStdString() + formats[format_->currentIndex()][1];
}

void ExportDialog::refresh() {
    const Scene& scene = document_.scene();
    const bool animated = namesAnimation(suggestedName());
    look_->showSettings(lookParameters(), scene.figure.values);
    frames_->showSettings(animationParameters(), scene.figure.values);
    frames_->setEnabled(animated && scene.figure.animate != motion::solver);
    animation_->setEnabled(animated);
    animation_->setCurrentIndex(animation_->findData(qt(scene.figure.animate).section('=', 0, 0)));

    redraw_.start();
}

void ExportDialog::redraw() {
    Scene scene = document_.scene();
    const bool animated = namesAnimation(suggestedName());
    scene.setShown(Layer::Scores, printsScores(scene) && !animated);
    std::vector<PanelView> views;
    QString obstacle;
    for (const SharedResult& result : live_.results()) {
        const Index panel = std::ssize(views);
        views.push_back(assessments_.viewOf(panel));
        if (!live_.isSettled(panel) ||
            (result && !ViewNeeds(scene, *result).areMetBy(views.back()))) {
            obstacle = "Waiting for the results and their scores…";
        } else if (!result) {
            obstacle = QString("Panel %1: %2").arg(panel + 1).arg(live_.error(panel));
        }
    }
    Settings automatic = automaticSizes(scene.figure, std::ssize(views), animated);
    std::optional<Page> page;
    figure_.reset();
    try {
        if (obstacle.isEmpty()) {
            const Figure figure = buildFigure(scene, *live_.workspace(), views);
            page = pageOf(figure, scene, animated);
            figure_ = figure;
            automatic[heightKey] = page->millimetres.height();
            const QSize pixels = (page->millimetres * page->dpi / 25.4).toSize();
            facts_->setText(qt(fmt::format(
                "{:.4g} × {:.4g} mm, or {:.2f} × {:.2f} in. As an image, {} × {} pixels.",
                page->millimetres.width(), page->millimetres.height(),
                page->millimetres.width() / 25.4, page->millimetres.height() / 25.4, pixels.width(),
                pixels.height())));
            obstacle = warningsOf({figure}, scene, suggestedName()).mid(0, 5).join('\n');
        }
    } catch (const InputError& error) {
        obstacle = error.what();
    }
    page_->showSettings(pageParameters(), scene.figure.values, automatic);
    preview_->showPage(page);
    warnings_->setText(obstacle.isEmpty() ? obstacle : "⚠ " + obstacle);
    warnings_->setVisible(!obstacle.isEmpty());
    actions_->setEnabled(figure_.has_value());
}

void ExportDialog::askAndWrite() {
    const QString name = qt(suggestedName());
    const QString filter = QString("%1 (*.%2)").arg(format_->currentText(), name.section('.', -1));
    askForFileToWrite(
        *this, "Export the figure", name.section('.', 0, -2), {filter}, [this](QString path) {
            // Frames need a place for their numbers.
            if (namesAnimation(suggestedName()) && !namesAnimation(path.toStdString())) {
                path.insert(path.lastIndexOf('.'), "-###");
            }
            if (figure_) {
                writer_.write(document_.scene(), live_.results(), *figure_, path.toStdString());
            }
        });
}

void ExportDialog::copyImage() {
    try {
        auto content = std::make_unique<QMimeData>();
        const QByteArray png = encodeFigure(*figure_, document_.scene(), "a.png");
        // The image is our own, and Qt would quietly refuse a large one.
        QImageReader::setAllocationLimit(0);
        content->setImageData(QImage::fromData(png));
        content->setData("image/png", png);
        content->setData("image/svg+xml", encodeFigure(*figure_, document_.scene(), "a.svg"));
        QApplication::clipboard()->setMimeData(content.release());
        banner_->showNotice("Copied, as PNG and as SVG.");
    } catch (const InputError& error) {
        banner_->showError(error.what());
    }
}

void ExportDialog::copyCommand() {
    std::optional<std::string> command =
        renderCommand(document_.scene(), document_.source(), suggestedName());
    if (!command && document_.isSavedAsShown()) {
        command = renderCommand(document_.path().toStdString(), suggestedName());
    }
    if (!command) {
        banner_->showError(
            "This data is in no file that a command could name. Save the scene, and copy again.");
        return;
    }
    QApplication::clipboard()->setText(QString::fromStdString(*command));
    banner_->showNotice("Copied: " + qt(*command));
}

} // namespace ballast
