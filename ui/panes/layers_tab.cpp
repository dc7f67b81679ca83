#include "ui/panes/layers_tab.h"

#include "core/pipeline/catalogue.h"
#include "ui/controls/widgets.h"
#include "ui/figure/model/qt_text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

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

} // namespace

LayersTab::LayersTab(Document& document) : document_(document) {
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(6, 0, 6, 2);
    grid->setAlignment(Qt::AlignTop);
    grid->setSpacing(0);
    // The extras come first, since people come here to turn them on.
    std::array layers = layerChoices;
    std::stable_partition(layers.begin(), layers.end(),
                          [](const Named<Layer>& layer) { return isExtra(layer.value); });
    const int rows = static_cast<int>(layers.size() + 1) / 2;
    for (int i = 0; i < std::ssize(layers); ++i) {
        const Layer layer = layers.at(i).value;
        QCheckBox* const box = switches_[layer] = new QCheckBox(qt(layers.at(i).label));
        box->setObjectName("layer-" + qt(layers.at(i).id));
        box->setToolTip(tipOf(layer));
        connect(box, &QCheckBox::clicked, this, [this, layer](bool shown) {
            document_.edit([&](Scene& scene) { scene.setShown(layer, shown); });
        });
        grid->addWidget(box, i % rows + 1, i / rows);
    }
    grid->addWidget(makeScoresButton(), 0, 0, 1, 2);
    connect(&document, &Document::changed, this, &LayersTab::refresh);
    refresh();
}

QWidget* LayersTab::makeScoresButton() {
    QPushButton* const button = pushButton("panel-scores", "Scores under the panels…", {}, {});
    auto* const menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    connect(button, &QPushButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    for (const Named<Score>& entry : scoreChoices) {
        QAction* const action = scores_[entry.value] = menu->addAction(qt(entry.label));
        action->setCheckable(true);
        action->setToolTip(plainTip(qt(definitionOf(entry.value))));
        connect(action, &QAction::triggered, this, [this, score = entry.value] {
            document_.edit([score](Scene& scene) {
                if (scene.panelScores.erase(score) == 0 || scene.panelScores.empty()) {
                    scene.panelScores.insert(score);
                }
            });
            refresh();
        });
    }
    return button;
}

void LayersTab::refresh() {
    const Scene& scene = document_.scene();
    for (const auto& entry : switches_) {
        entry.second->setChecked(scene.shows(entry.first));
        entry.second->setEnabled(hasEffect(entry.first, scene));
    }
    for (const auto& entry : scores_) {
        entry.second->setChecked(scene.panelScores.contains(entry.first));
    }
}

} // namespace ballast
