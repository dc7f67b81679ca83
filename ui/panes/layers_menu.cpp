#include "ui/panes/layers_menu.h"

#include "core/pipeline/catalogue.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QWidgetAction>

namespace ballast {
namespace {

QString tipOf(Layer layer) {
    const std::map<Layer, const char*> tips{
        {Layer::Disagreement, "In the full space: rings the real points that the picture puts on "
                              "another side of the boundary than the model does."},
        {Layer::Missed,
         "Rings the real minority points that the classifier misses, if they are at most 100."},
        {Layer::NamedScores, "Shows the scores that are ticked on the right, beneath each panel."},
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

QWidget* makeScoreSwitch(Document& document, const Named<Score>& entry) {
    const Score score = entry.value;
    auto* const box = new QCheckBox(qt(entry.label));
    box->setObjectName("score-" + qt(entry.id));
    box->setToolTip(plainTip(qt(definitionOf(score))));
    const auto show = [&document, box, score] {
        box->setChecked(document.scene().shows(Layer::NamedScores) &&
                        document.scene().panelScores.contains(score));
    };
    QObject::connect(box, &QCheckBox::clicked, box, [&document, score, show](bool on) {
        document.edit([=](Scene& scene) {
            if (!scene.shows(Layer::NamedScores)) {
                scene.panelScores.clear();
            }
            // Without the last one, none are named.
            const bool isLast = !on && scene.panelScores.size() == 1;
            if (on || isLast) {
                scene.panelScores.insert(score);
            } else {
                scene.panelScores.erase(score);
            }
            scene.setShown(Layer::NamedScores, !isLast);
        });
        show();
    });
    followSignal(document, &Document::changed, box, show);
    return box;
}

} // namespace

QMenu* makeLayersMenu(Document& document) {
    const auto column = [](const QString& title) {
        return vbox({withFont(new QLabel(title), 1, true), spacer}, noMargins, 2);
    };
    const std::array columns{column("Points and lines"), column("More layers"),
                             column("Scores by name")};
    const auto add = [&](std::size_t place, QWidget* box) {
        columns.at(place)->insertWidget(columns.at(place)->count() - 1, box);
    };
    for (const Named<Layer>& layer : layerChoices) {
        add(layer.value < Layer::Ellipse || layer.value == Layer::Missed ? 0 : 1,
            makeLayerSwitch(document, layer));
    }
    for (const Named<Score>& score : scoreChoices) {
        add(2, makeScoreSwitch(document, score));
    }
    auto* const menu = new QMenu;
    auto* const holder = new QWidgetAction(menu);
    holder->setDefaultWidget(
        widgetWith(hbox({columns[0], columns[1], columns[2]}, {14, 10, 14, 10}, 18)));
    menu->addAction(holder);
    return menu;
}

} // namespace ballast
