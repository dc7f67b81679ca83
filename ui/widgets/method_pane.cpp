#include "ui/widgets/method_pane.h"

#include "core/samplers/samplers.h"
#include "core/scene/panel_result.h"
#include "ui/qt_text.h"
#include "ui/widgets/parameter_form.h"
#include "ui/widgets/theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QTabWidget>
#include <QToolButton>

namespace ballast {

MethodPane::MethodPane(Document& document, const LiveResults& live)
    : document_(document), live_(live), summary_(remarkLabel()),
      parameters_(new ParameterForm(document,
                                    [this](Scene& scene) -> Settings& {
                                        return scene.panels[document_.activePanel()].settings;
                                    })),
      classifier_(
          new ParameterForm(document, [](Scene& scene) -> Settings& { return scene.classifier; })) {
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(4);
    column->addLayout(makeMethodButtons());
    summary_->setFixedHeight(2 * summary_->fontMetrics().lineSpacing() + 2);
    column->addWidget(summary_);
    column->addWidget(parameters_);
    column->addStretch();

    auto* const tabs = new QTabWidget;
    tabs->setAccessibleName("Layers and classifier");
    tabs->addTab(makeLayerSwitches(), "Layers");
    tabs->addTab(classifier_, "Classifier");
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    classifier_->layout()->setContentsMargins(6, 6, 6, 6);
    classifier_->layout()->setAlignment(Qt::AlignTop);
    column->addWidget(tabs);

    connect(&live, &LiveResults::updated, this, &MethodPane::refresh);
    refresh();
}

QLayout* MethodPane::makeMethodButtons() {
    constexpr int columns = 3;
    methods_ = new QButtonGroup(this);
    auto* const grid = new QGridLayout;
    grid->setSpacing(2);
    for (int i = 0; i < std::ssize(samplers()); ++i) {
        const Sampler& sampler = samplers()[i];
        auto* const button = new QToolButton;
        button->setObjectName(qt(sampler.id));
        const QString name = qt(sampler.name);
        button->setText(name.size() > 11 ? name.section('-', 0, 0) : name);
        button->setAccessibleName(name);
        button->setToolTip(plainTip(name + ": " + qt(sampler.summary)));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        methods_->addButton(button, i);
        grid->addWidget(button, i / columns, i % columns);
    }
    connect(methods_, &QButtonGroup::idClicked, this, [this](int index) {
        document_.edit([&](Scene& scene) {
            scene.panels[document_.activePanel()].switchTo(samplers()[index].id);
        });
    });
    return grid;
}

QWidget* MethodPane::makeLayerSwitches() {
    auto* const page = new QWidget;
    auto* const grid = new QGridLayout(page);
    grid->setContentsMargins(6, 4, 2, 4);
    grid->setSpacing(0);
    const int rows = static_cast<int>(layerChoices.size() + 1) / 2;
    for (int i = 0; i < std::ssize(layerChoices); ++i) {
        const Layer layer = layerChoices[i].value;
        QCheckBox* const box = switches_[layer] = new QCheckBox(qt(layerChoices[i].label));
        box->setObjectName("layer-" + qt(layerChoices[i].id));
        connect(box, &QCheckBox::clicked, this, [this, layer](bool shown) {
            document_.edit([&](Scene& scene) { scene.setShown(layer, shown); });
        });
        grid->addWidget(box, i % rows, i / rows);
    }
    return page;
}

void MethodPane::refresh() {
    const Scene& scene = document_.scene();
    const Panel& panel = scene.panels[document_.activePanel()];
    const Sampler& sampler = findSampler(panel.method);
    methods_->button(static_cast<int>(&sampler - samplers().data()))->setChecked(true);
    summary_->setText(qt(sampler.summary));

    const SharedResult result = live_.result(document_.activePanel());
    const bool fits = result && result->panel.method == panel.method;
    parameters_->showSettings(sampler.parameters, panel.settings,
                              fits ? result->oversampling.automatic : Settings());
    classifier_->showSettings(svmParameters(), scene.classifier);
    for (const auto& entry : switches_) {
        entry.second->setChecked(scene.shows(entry.first));
    }
}

} // namespace ballast
