#include "core/scene/files/setup_json.h"

#include "core/base/lists.h"
#include "core/evaluate/protocol.h"
#include "core/io/json.h"
#include "core/io/json_field.h"
#include "core/scene/annotations.h"
#include "core/scene/files/scene_data_json.h"
#include "core/scene/panel.h"

#include <algorithm>

namespace ballast {
namespace {

QJsonObject partToJson(Part part, const Component& component) {
    return componentToJson(findType(part, component.id), component);
}

Component partFromJson(Part part, const JsonField& json) {
    return componentFromJson(findType(part, json["id"].text()), json);
}

const ComponentType& shelvedType(const std::string& id) {
    for (const Part part : {Part::Metric, Part::Classifier}) {
        if (contains(typesFor(part), id, &ComponentType::id)) {
            return findType(part, id);
        }
    }
    return findType(Part::Step, id);
}

QJsonObject panelToJson(const Panel& panel, bool withClassifier) {
    const Recipe& recipe = panel.recipe;
    QJsonObject shelved;
    for (const auto& entry : panel.shelved) {
        shelved[QString::fromStdString(entry.first)] = toJson(entry.second);
    }
    QJsonArray steps;
    QJsonArray off;
    for (Index step = 0; step < std::ssize(recipe.steps); ++step) {
        steps.append(partToJson(Part::Step, panel.stepAt(step)));
        if (!panel.isOn(step)) {
            off.append(toJson(step));
        }
    }
    const QJsonValue first = steps.takeAt(0);
    return {{"method", first["id"]},
            {"parameters", first["parameters"]},
            {"then", steps},
            {"off", off},
            {"displaced", toJson(panel.displaced)},
            {"metric", partToJson(Part::Metric, recipe.metric)},
            {"classifier",
             withClassifier ? partToJson(Part::Classifier, recipe.classifier) : QJsonValue()},
            {"shelved", shelved},
            {"workings", toJson(panel.overlay)},
            {"title", toJson(panel.title)},
            {"picked", toJson(panel.pickedCell)},
            {"leaks", panel.leaks}};
}

Panel panelFromJson(const JsonField& json, const Component& usualClassifier) {
    Panel panel;
    Recipe& recipe = panel.recipe;
    recipe.steps = {componentFromJson(findType(Part::Step, json["method"].text()), json)};
    const JsonField then = json["then"].orElse(QJsonArray());
    if (then.array().size() >= mostSteps) {
        then.fail(fmt::format("a list of at most {} steps", mostSteps - 1));
    }
    for (const JsonField& step : then.items()) {
        recipe.steps.push_back(partFromJson(Part::Step, step));
    }
    for (const JsonField& step : json["off"].orElse(QJsonArray()).items()) {
        panel.setOn(step.whole(0, std::ssize(recipe.steps) - 1), false);
    }
    if (!json["metric"].isAbsent()) {
        recipe.metric = partFromJson(Part::Metric, json["metric"]);
    }
    recipe.classifier = json["classifier"].isGiven()
                            ? partFromJson(Part::Classifier, json["classifier"])
                            : usualClassifier;
    for (const std::string& id : json["shelved"].keys()) {
        panel.shelved[id] = json["shelved"][id].settings(shelvedType(id).parameters);
    }
    if (!json["displaced"].orElse("").text().empty()) {
        panel.displaced = findType(Part::Classifier, json["displaced"].text()).id;
    }
    panel.overlay = json["workings"].text();
    panel.title = json["title"].orElse("").text();
    for (const std::string& key : json["picked"].orElse(QJsonObject()).keys()) {
        const JsonField value = json["picked"][key];
        panel.pickedCell[key] = value.isNumber()
                                    ? Value(value.number({-largestNumber, largestNumber}))
                                    : Value(value.text());
    }
    panel.leaks = json["leaks"].orElse(false).flag();
    return panel;
}

/// A panel that names no classifier has the scene's.
QJsonArray panelsToJson(const std::vector<Panel>& panels, const Component& sceneClassifier) {
    return toJsonArray(panels, [&](const Panel& panel) {
        return panelToJson(panel, panel.recipe.classifier != sceneClassifier);
    });
}

std::vector<Panel> panelsFromJson(const JsonField& json, const Component& sceneClassifier) {
    if (json.array().isEmpty() || json.array().size() > mostPanels) {
        json.fail(fmt::format("a list of 1 to {} panels", mostPanels));
    }
    return transformed(json.items(), [&](const JsonField& panel) {
        return panelFromJson(panel, sceneClassifier);
    });
}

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

Component classifierFromJson(const JsonField& json) {
    return partFromJson(Part::Classifier, json);
}

QJsonObject setupToJson(const Setup& setup, KnownTables& known) {
    const Component& classifier = setup.panels.front().recipe.classifier;
    return {{"data", dataToJson(setup.data, known)},
            {"seed", static_cast<qint64>(setup.seed)},
            {"panels", panelsToJson(setup.panels, classifier)},
            {"classifier", partToJson(Part::Classifier, classifier)},
            {"protocol", settingsToJson(protocolParameters(), setup.protocol)},
            {"sweep", sweepToJson(setup.sweep)},
            {"hidden", toJsonArray(idsOf(layerChoices, setup.hidden))},
            {"shown", toJsonArray(idsOf(layerChoices, setup.extras))},
            {"panel_scores", toJsonArray(idsOf(scoreChoices, setup.panelScores))},
            {"plane_panel", toJson(setup.planePanel)},
            {"view", viewToJson(setup.view)},
            {"stage", setup.stage ? toJson(idOf(stageChoices, *setup.stage)) : QJsonValue()},
            {"selected", setup.selected ? toJson(formatPanelPoint(*setup.selected)) : QJsonValue()},
            {"prior_at", setup.priorPlace ? toJson(formatSpot(*setup.priorPlace)) : QJsonValue()},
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
    // A step takes none of these three from its scene.
    const auto ifGiven = [&](const std::string& key, const auto& parse) {
        return json[key].isGiven() ? std::optional(parse(json[key].text())) : std::nullopt;
    };
    setup.stage = ifGiven(
        "stage", [](const std::string& id) { return findById(stageChoices, id, "stage").value; });
    setup.selected = ifGiven("selected", parsePanelPoint);
    setup.priorPlace = ifGiven("prior_at", parseSpot);
    optional("panel_scores", setup.panelScores, scoresFromJson);
    optional("plane_panel", setup.planePanel,
             [](Field panel) { return panel.whole(0, mostPanels); });
    setup.planePanel = std::min(setup.planePanel, std::ssize(setup.panels) - 1);
    return setup;
}

} // namespace ballast
