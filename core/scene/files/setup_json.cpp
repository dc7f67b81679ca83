#include "core/scene/files/setup_json.h"

#include "core/evaluate/protocol.h"
#include "core/io/json.h"
#include "core/scene/files/scene_panel_json.h"

namespace ballast {
namespace {

QJsonObject sweepToJson(const SweepSettings& sweep) {
    return {{"across", toJson(sweep.x)},
            {"up", toJson(sweep.y)},
            {"parameters", settingsToJson(sweepParameters(), sweep.values)}};
}

SweepSettings sweepFromJson(const JsonField& json) {
    return {json["across"].text(), json["up"].text(),
            json["parameters"].settings(sweepParameters())};
}

QJsonValue viewToJson(const std::optional<ViewBox>& view) {
    if (!view) {
        return {};
    }
    return QJsonObject{
        {"left", view->left}, {"right", view->right}, {"bottom", view->bottom}, {"top", view->top}};
}

std::optional<ViewBox> viewFromJson(const JsonField& json) {
    if (json.isNull()) {
        return std::nullopt;
    }
    constexpr Range far{-1e150, 1e150};
    const ViewBox view{json["left"].number(far), json["right"].number(far),
                       json["bottom"].number(far), json["top"].number(far)};
    if (!view.isSound()) {
        json.fail("a box with some width and height");
    }
    return view;
}

std::set<Layer> layersFromJson(const JsonField& json, bool extras) {
    std::set<Layer> layers;
    for (const std::string& id : json.texts()) {
        if (const Layer layer = findById(layerChoices, id, "layer").value;
            isExtra(layer) == extras) {
            layers.insert(layer);
        }
    }
    return layers;
}

std::set<Score> scoresFromJson(const JsonField& json) {
    std::set<Score> scores;
    for (const std::string& id : json.texts()) {
        scores.insert(findById(scoreChoices, id, "score").value);
    }
    if (scores.empty()) {
        json.fail("a list of at least one score");
    }
    return scores;
}

} // namespace

QJsonObject setupToJson(const Setup& setup, KnownTables& known) {
    const Component& classifier = setup.panels.front().recipe.classifier;
    return {{"data", dataToJson(setup.data, known)},
            {"seed", static_cast<qint64>(setup.seed)},
            {"panels", panelsToJson(setup.panels, classifier)},
            {"classifier", classifierToJson(classifier)},
            {"protocol", settingsToJson(protocolParameters(), setup.protocol)},
            {"sweep", sweepToJson(setup.sweep)},
            {"hidden", toJsonArray(idsOf(layerChoices, setup.hidden))},
            {"shown", toJsonArray(idsOf(layerChoices, setup.extras))},
            {"panel_scores", toJsonArray(idsOf(scoreChoices, setup.panelScores))},
            {"plane_panel", toJson(setup.planePanel)},
            {"view", viewToJson(setup.view)},
            {"plan_lines", setup.planThreshold ? *setup.planThreshold : QJsonValue()}};
}

Setup setupFromJson(const JsonField& json, KnownTables& known, const Setup* usual,
                    const Component& usualClassifier) {
    Setup setup = usual ? *usual : Setup();
    const auto optional = [&](const std::string& key, auto& field, const auto& read) {
        if (!json[key].isAbsent()) {
            field = read(json[key]);
        }
    };
    const auto required = [&](const std::string& key, auto& field, const auto& read) {
        if (!usual || !json[key].isAbsent()) {
            field = read(json[key]);
        }
    };
    using Field = const JsonField&;
    Component classifier = usualClassifier;
    required("classifier", classifier, classifierFromJson);
    required("data", setup.data, [&](Field data) { return dataFromJson(data, known); });
    required("seed", setup.seed, [](Field seed) {
        return static_cast<Seed>(seed.whole(0, std::numeric_limits<Seed>::max()));
    });
    setup.panels = panelsFromJson(json["panels"], classifier);
    required("view", setup.view, viewFromJson);
    required("plan_lines", setup.planThreshold, [](Field share) {
        return share.isNull() ? std::nullopt
                              : std::optional(share.number(planThresholdParameter().valid));
    });
    required("hidden", setup.hidden, [](Field layers) { return layersFromJson(layers, false); });
    optional("shown", setup.extras, [](Field layers) { return layersFromJson(layers, true); });
    optional("protocol", setup.protocol,
             [](Field values) { return values.settings(protocolParameters()); });
    optional("sweep", setup.sweep, sweepFromJson);
    optional("panel_scores", setup.panelScores, scoresFromJson);
    optional("plane_panel", setup.planePanel,
             [](Field panel) { return panel.whole(0, mostPanels); });
    setup.planePanel = std::min(setup.planePanel, std::ssize(setup.panels) - 1);
    return setup;
}

} // namespace ballast
