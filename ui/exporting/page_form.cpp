#include "ui/exporting/page_form.h"

#include "core/evaluate/grid.h"
#include "core/scene/scene_sliders.h"
#include "ui/exporting/form_parts.h"
#include "ui/exporting/web_form.h"
#include "ui/figure/compose/animation.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace ballast {
namespace {

/// Each with the end of its file's name.
constexpr std::array<std::array<const char*, 2>, 9> fileFormats{
    {{"PDF", ".pdf"},
     {"SVG", ".svg"},
     {"PNG", ".png"},
     {"TikZ", ".tex"},
     {"Animated GIF", ".gif"},
     {"MP4 video", ".mp4"},
     {"PNG frames", "-###.png"},
     {"CSV of the coordinates", ".csv"},
     {"Web page with sliders", ".html"}}};

} // namespace

PageForm::PageForm(Document& document, bool offersAnimations)
    : format_(named(new QComboBox, "Format")), animation_(named(new QComboBox, "Animate")),
      range_(makeValueBox(
          document, "Range",
          [](const Scene& scene) { return qt(scene.figure.animate).section('=', 1).toStdString(); },
          [](Scene& scene, const std::string& text) {
              scene.figure.animate = keyOf(scene.figure.animate) + (text.empty() ? "" : '=' + text);
          })),
      moving_(new QWidget), sizes_(makeFigureForm(document)), file_(makeFigureForm(document)),
      frames_(makeFigureForm(document)), web_(new WebForm(document)) {
    for (const auto& [name, ending] : fileFormats) {
        if (offersAnimations ||
            !(namesAnimation(std::string("a") + ending) || ending == std::string_view(".html"))) {
            format_->addItem(name, ending);
        }
    }
    connect(format_, &QComboBox::activated, this, &PageForm::formatChosen);
    QHBoxLayout* const pages = hbox({}, noMargins);
    for (const Preset& preset : presets()) {
        pages->addWidget(pushButton(qt(preset.label), [&document, &preset] {
            document.edit([&](Scene& scene) { applyPreset(preset, scene.figure); });
        }));
    }
    for (const Choice& choice : animationsOf(document.scene())) {
        animation_->addItem(qt(choice.label), qt(choice.id));
    }
    connect(animation_, &QComboBox::activated, this, [this, &document] {
        document.edit([&](Scene& scene) {
            scene.figure.animate = animation_->currentData().toString().toStdString();
        });
    });
    range_->setPlaceholderText("The whole slider, or from:to");
    QFormLayout* const inner = makeForm(*moving_);
    inner->addRow("Animate", animation_);
    inner->addRow("Range", range_);
    inner->addRow(frames_);

    QFormLayout* const form = makeForm(*this);
    form->addRow("Format", format_);
    form->addRow(moving_);
    form->addRow(web_);
    paper_ = widgetWith(vbox({pages, sizes_, file_}, noMargins));
    form->addRow(paper_);
}

std::string PageForm::ending() const {
    return format_->currentData().toString().toStdString();
}

QString PageForm::formatName() const {
    return format_->currentText();
}

void PageForm::refresh(const Scene& scene, const PageDraft::Drawn* drawn) {
    const bool animated = namesAnimation("a" + ending());
    Settings automatic = automaticSizes(scene.figure, std::ssize(scene.panels), animated);
    if (drawn) {
        const Page& page = drawn->page;
        automatic = {{widthKey, page.millimetres.width()},
                     {heightKey, page.millimetres.height()},
                     {fontSizeKey, page.style.textSize / unitsPerPoint},
                     {markerSizeKey, page.style.markerSize / unitsPerPoint},
                     {lineWidthKey, page.style.lineWidth / unitsPerPoint},
                     {dpiKey, page.dpi}};
    }
    sizes_->showSettings(pageParameters(), scene.figure.values, automatic);
    file_->showSettings(fileParameters(), scene.figure.values);
    frames_->showSettings(
        animationParameters(), scene.figure.values, {}, [&](const Parameter& parameter) {
            return parameter.key != framesKey.name || scene.figure.animate != motion::solver;
        });
    const bool ofSlider = std::ranges::any_of(slidersOf(scene), [&](const SceneSlider& slider) {
        return slider.entry.isCalled(keyOf(scene.figure.animate));
    });
    static_cast<QFormLayout*>(moving_->layout())->setRowVisible(range_, ofSlider);
    moving_->setVisible(animated);
    paper_->setVisible(!isWebPage());
    web_->setVisible(isWebPage());
    web_->follow(isWebPage());
    animation_->setCurrentIndex(animation_->findData(qt(scene.figure.animate).section('=', 0, 0)));
}

} // namespace ballast
