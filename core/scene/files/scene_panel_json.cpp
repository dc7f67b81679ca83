#include "core/scene/files/scene_panel_json.h"

#include "core/io/json.h"
#include "core/scene/files/scene_data_json.h"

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
        if (std::ranges::count(typesFor(part), id, &ComponentType::id) > 0) {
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
            {"classifier", withClassifier ? classifierToJson(recipe.classifier) : QJsonValue()},
            {"shelved", shelved},
            {"workings", toJson(panel.overlay)},
            {"title", toJson(panel.title)},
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
    recipe.classifier =
        json["classifier"].isGiven() ? classifierFromJson(json["classifier"]) : usualClassifier;
    for (const std::string& id : json["shelved"].keys()) {
        panel.shelved[id] = json["shelved"][id].settings(shelvedType(id).parameters);
    }
    if (!json["displaced"].orElse("").text().empty()) {
        panel.displaced = findType(Part::Classifier, json["displaced"].text()).id;
    }
    panel.overlay = json["workings"].text();
    panel.title = json["title"].orElse("").text();
    panel.leaks = json["leaks"].orElse(false).flag();
    return panel;
}

} // namespace

QJsonObject classifierToJson(const Component& classifier) {
    return partToJson(Part::Classifier, classifier);
}

Component classifierFromJson(const JsonField& json) {
    return partFromJson(Part::Classifier, json);
}

QJsonArray panelsToJson(const std::vector<Panel>& panels, const Component& sceneClassifier) {
    return toJsonArray(panels, [&](const Panel& panel) {
        return panelToJson(panel, panel.recipe.classifier != sceneClassifier);
    });
}

std::vector<Panel> panelsFromJson(const JsonField& json, const Component& sceneClassifier) {
    if (json.array().isEmpty() || json.array().size() > mostPanels) {
        json.fail(fmt::format("a list of 1 to {} panels", mostPanels));
    }
    std::vector<Panel> panels;
    for (const JsonField& panel : json.items()) {
        panels.push_back(panelFromJson(panel, sceneClassifier));
    }
    return panels;
}

} // namespace ballast
