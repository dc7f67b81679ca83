#include "ui/panes/step_picker.h"

#include "core/pipeline/catalogue.h"
#include "ui/controls/widgets.h"
#include "ui/figure/model/qt_text.h"
#include "ui/panes/chain_list.h"
#include "ui/panes/method_gallery.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QToolButton>

namespace ballast {
namespace {

QString shortNameOf(const Sampler& sampler) {
    return qt(sampler.traits.shortName.empty() ? sampler.name : sampler.traits.shortName);
}

bool endsInCleaning(const Panel& panel) {
    const Index last = std::ssize(panel.recipe.steps) - 1;
    return last > 0 && panel.stepAt(last).id == usualCleaner().id;
}

} // namespace

StepPicker::StepPicker(Document& document, const LiveResults& live)
    : document_(document), live_(live), buttons_(new QWidget), methods_(new QButtonGroup(this)) {
    auto* const grid = new QGridLayout(buttons_);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    methods_->setExclusive(false);
    for (const MethodPreset& preset : methodFamilies().front().presets) {
        const auto choose = [this, &preset] {
            document_.editPanel(
                [&](Panel& panel) { applyPreset(preset, document_.activeStep(), panel); });
            refresh();
        };
        QToolButton* const button = addButton(qt(preset.id), shortNameOf(findSampler(preset.id)),
                                              qt(preset.name + ": " + preset.summary), choose);
        button->setAccessibleName(qt(preset.name));
        button->setCheckable(true);
        methods_->addButton(button);
    }
    more_ = addButton("more-methods", {},
                      "Every method, by family, with a picture of each on your data", [this] {
                          refresh();
                          openMethodGallery(document_, live_, document_.activeStep(), this);
                      });
    more_->setAccessibleName("More methods");
    more_->setCheckable(true);
    clean_ =
        addButton("then-clean", "+ " + shortNameOf(usualCleaner()),
                  "Then clean up. " + qt(usualCleaner().summary), [this] { toggleCleaning(); });
    clean_->setCheckable(true);
    clean_->setAutoRaise(true);
    add_ = addButton(
        "add-step", "+ Add a step",
        "Runs another method on what these steps have left, such as Tomek links after SMOTE.",
        [this] {
            openMethodGallery(document_, live_, std::ssize(document_.panel().recipe.steps), this);
        });
    add_->setAutoRaise(true);

    // The list goes beneath the buttons, so that they keep still when it appears.
    setLayout(vbox({buttons_, new ChainList(document)}, noMargins, 2));
    connect(&document, &Document::changed, this, &StepPicker::refresh);
    refresh();
}

QToolButton* StepPicker::addButton(const QString& name, const QString& text, const QString& tip,
                                   const OnClick& onClick) {
    constexpr int columns = 3;
    QToolButton* const button = toolButton(name, text, plainTip(tip), onClick);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* const grid = static_cast<QGridLayout*>(buttons_->layout());
    grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    return button;
}

void StepPicker::toggleCleaning() {
    document_.editPanel([](Panel& panel) {
        endsInCleaning(panel) ? panel.removeStep(std::ssize(panel.recipe.steps) - 1)
                              : panel.addStep(usualCleaner().id);
    });
}

void StepPicker::refresh() {
    const Panel& panel = document_.panel();
    const Sampler& active = findSampler(panel.stepAt(document_.activeStep()).id);
    const MethodPreset* const ensemble = loneEnsembleOf(panel);
    for (QAbstractButton* const button : methods_->buttons()) {
        button->setChecked(!ensemble && button->objectName() == qt(active.id));
    }
    const bool isOther = std::ranges::none_of(methods_->buttons(), &QAbstractButton::isChecked);
    more_->setChecked(isOther);
    const QString other = ensemble ? qt(ensemble->name).section(' ', -1) : shortNameOf(active);
    more_->setText((isOther ? qt(capitalised(other.toStdString())) : "More") + u'…');
    const bool hasRoom = std::ssize(panel.recipe.steps) < mostSteps;
    clean_->setChecked(endsInCleaning(panel));
    clean_->setEnabled(hasRoom || endsInCleaning(panel));
    add_->setEnabled(hasRoom);
    buttons_->setVisible(document_.scene().lesson.offers(Control::Methods));
}

} // namespace ballast
