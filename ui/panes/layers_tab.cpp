#include "ui/panes/layers_tab.h"

#include "core/pipeline/catalogue.h"
#include "ui/controls/widgets.h"
#include "ui/figure/model/qt_text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>

namespace ballast {
namespace {

QString tipOf(Layer layer) {
    const std::map<Layer, const char*> tips{
        {Layer::Disagreement, "In the full space: rings the real points that the picture puts on "
                              "another side of the boundary than the model does."},
        {Layer::Reasons, "What a method went by: its links, votes, clusters, spheres or levels."},
        {Layer::Loadings, "Arrows for the columns of a table that correlate most with the axes."},
        {Layer::Means, "Marks the mean of the real minority, and that of the synthetic points."},
        {Layer::FirstFold,
         "Shows one fold of cross-validation in place of the whole data: what the classifier is "
         "trained on, and the points that are held out to test it."},
        {Layer::Bands, "Shades the plane in ten steps of the probability, or of an SVM's score."},
        {Layer::Unseen, "The points that the scores are taken on, with the mistakes marked."},
        {Layer::Best, "Where the toy's true probability equals the threshold. The scores then show "
                      "the best possible too."},
        {Layer::Density, "The contours that hold 50% and 90% of the toy's true minority."},
        {Layer::OtherSamples, "The boundaries from twenty other samples and seeds. A difference "
                              "within their spread may be chance."}};
    return tips.contains(layer) ? plainTip(tips.at(layer)) : QString();
}

bool hasEffect(Layer layer, const Scene& scene) {
    const Reading& reading = scene.data.reading;
    const bool twoSides =
        layer == Layer::Margins || layer == Layer::Bands || layer == Layer::OtherSamples;
    if (twoSides && reading.classes && reading.minority.empty() && reading.classes->size() != 2 &&
        !scene.extras.contains(layer)) {
        return false;
    }
    if (layer == Layer::Disagreement) {
        return scene.data.space == Space::Full;
    }
    if (layer == Layer::Margins) {
        return std::ranges::any_of(scene.panels, [](const Panel& panel) {
            return findClassifier(panel.recipe.classifier.id).traits.scores == ScoreKind::Margin;
        });
    }
    if (layer == Layer::Best || layer == Layer::Density) {
        // One that is on says so on the plot, and must be there to be turned off.
        return scene.shows(layer) || densityOf(scene.data);
    }
    return layer != Layer::Shading || !scene.shows(Layer::Bands);
}

QWidget* makeLayerSwitch(Document& document, const Named<Layer>& entry) {
    const Layer layer = entry.value;
    auto* const box = new QCheckBox(qt(entry.label));
    box->setObjectName("layer-" + qt(entry.id));
    box->setToolTip(tipOf(layer));
    QObject::connect(box, &QCheckBox::clicked, box, [&document, layer](bool shown) {
        document.edit([&](Scene& scene) { scene.setShown(layer, shown); });
    });
    followSignal(document, &Document::changed, box, [&document, box, layer] {
        box->setChecked(document.scene().shows(layer));
        box->setEnabled(hasEffect(layer, document.scene()));
    });
    return box;
}

QWidget* makeScoresButton(Document& document) {
    QPushButton* const button = pushButton("panel-scores", "Scores under the panels…", {}, {});
    auto* const menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    QObject::connect(button, &QPushButton::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    for (const Named<Score>& entry : scoreChoices) {
        const Score score = entry.value;
        QAction* const action = checkable(menu->addAction(qt(entry.label)));
        action->setToolTip(plainTip(qt(definitionOf(score))));
        const auto show = [&document, action, score] {
            action->setChecked(document.scene().panelScores.contains(score));
        };
        QObject::connect(action, &QAction::triggered, action, [&document, score, show] {
            document.edit([score](Scene& scene) {
                if (scene.panelScores.erase(score) == 0 || scene.panelScores.empty()) {
                    scene.panelScores.insert(score);
                }
            });
            // The last score cannot be turned off, and then the document reports no change.
            show();
        });
        followSignal(document, &Document::changed, action, show);
    }
    return button;
}

} // namespace

QWidget* makeLayersTab(Document& document) {
    auto* const grid = new QGridLayout;
    grid->setContentsMargins(6, 0, 6, 2);
    grid->setAlignment(Qt::AlignTop);
    grid->setSpacing(0);
    // The extras come first, since people come here to turn them on.
    std::array layers = layerChoices;
    std::stable_partition(layers.begin(), layers.end(),
                          [](const Named<Layer>& layer) { return isExtra(layer.value); });
    const int rows = static_cast<int>(layers.size() + 1) / 2;
    for (int i = 0; i < std::ssize(layers); ++i) {
        grid->addWidget(makeLayerSwitch(document, layers.at(i)), i % rows + 1, i / rows);
    }
    grid->addWidget(makeScoresButton(document), 0, 0, 1, 2);
    return widgetWith(grid);
}

} // namespace ballast
