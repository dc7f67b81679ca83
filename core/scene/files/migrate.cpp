#include "core/scene/files/migrate.h"

#include "core/io/json.h"
#include "core/scene/files/format3_reading.h"
#include "core/scene/files/scene_file.h"

#include <QRegularExpression>

#include <array>

// What a step says of an older format must stay true of it, so it names keys and defaults itself.
namespace ballast {
namespace {

template <typename Change>
void changeEach(QJsonObject& owner, const char* key, const JsonField& list, Change change) {
    if (list.isGiven()) {
        owner[key] = toJsonArray(list.items(), change);
    }
}

/// What a classifier of format 3 said. The linear SVM and k-NN shared C, the loss and k, and a
/// guide that was `same` took the first two.
struct Format3Classifier {
    QString id;
    QJsonObject parameters;

    explicit Format3Classifier(const JsonField& json)
        : id(QString::fromStdString(json["id"].text())), parameters(json["parameters"].object()) {}

    QJsonValue shared(const char* key, const QJsonValue& usual) const {
        return (id == "svm" || id == "knn") && parameters.contains(key) ? parameters[key] : usual;
    }
};

/// The parameters of a step or a classifier, with what format 3 left unsaid.
QJsonObject speltOut(const QString& id, QJsonObject parameters,
                     const Format3Classifier& classifier) {
    if (id == "svm") {
        parameters.remove("k");
        parameters["loss"] = parameters.value("loss").toString("hinge");
    } else if (id == "knn") {
        parameters.remove("c");
        parameters.remove("loss");
    }
    if ((id == "otos" || id == "otos-beta") &&
        parameters.value("guide").toString("same") == "same") {
        parameters["guide"] = classifier.shared("loss", "hinge");
        parameters["guide.c"] = classifier.shared("c", 1);
    }
    if (id == "otos" && parameters.value("lambda").toString("auto") == "auto" &&
        !parameters.value("lambda").isDouble()) {
        parameters["lambda"] = "1x";
    }
    return parameters;
}

QJsonObject componentIn4(const JsonField& json, const char* idKey,
                         const Format3Classifier& classifier) {
    QJsonObject component = json.object();
    component["parameters"] = speltOut(QString::fromStdString(json[idKey].text()),
                                       json["parameters"].object(), classifier);
    return component;
}

/// What the SVM kept for k-NN, and k-NN for the SVM, goes on the shelf.
QJsonObject shelvedIn4(const JsonField& panel, const Format3Classifier& classifier) {
    QJsonObject shelved = panel["shelved"].object();
    const auto keep = [&](const char* id, const char* key, const QJsonValue& usual) {
        if (const QJsonValue value = classifier.shared(key, usual);
            classifier.id != id && value != usual) {
            QJsonObject settings = shelved[id].toObject();
            settings[key] = value;
            shelved[id] = settings;
        }
    };
    keep("knn", "k", 3);
    keep("svm", "c", 1);
    keep("svm", "loss", "hinge");
    if (panel["displaced"].orElse("").text() == "svm" && !shelved.contains("svm")) {
        shelved["svm"] = QJsonObject();
    }
    for (const std::string& name : JsonField(shelved, "shelved").keys()) {
        const QString id = QString::fromStdString(name);
        shelved[id] = speltOut(id, JsonField(shelved, "shelved")[name].object(), classifier);
    }
    return shelved;
}

QJsonObject panelIn4(const JsonField& json, const JsonField& usualClassifier) {
    const bool hasOwn = json["classifier"].isGiven();
    const Format3Classifier classifier(hasOwn ? json["classifier"] : usualClassifier);
    QJsonObject panel = componentIn4(json, "method", classifier);
    changeEach(panel, "then", json["then"],
               [&](const JsonField& step) { return componentIn4(step, "id", classifier); });
    if (hasOwn) {
        panel["classifier"] = componentIn4(json["classifier"], "id", classifier);
    }
    panel["shelved"] = shelvedIn4(json, classifier);
    return panel;
}

/// A control, or an axis such as "guide=same,rbf", that names what format 4 lacks.
void renameAxis(QJsonValueRef text, const Format3Classifier& classifier) {
    static const QRegularExpression same(R"(^((step\d\.)?guide=(.*,)?\s*)same\b)");
    if (!text.isString()) {
        return;
    }
    QString axis =
        text.toString().replace(same, "\\1" + classifier.shared("loss", "hinge").toString());
    if (classifier.id == "knn") {
        axis.replace(QRegularExpression("^classifier\\.c(?=$|=)"), "guide.c");
        axis.replace(QRegularExpression("^classifier\\.loss(?=$|=)"), "guide");
    }
    text = axis;
}

void renameAxes(QJsonObject& owner, const char* key, std::initializer_list<const char*> axes,
                const Format3Classifier& classifier) {
    if (QJsonObject part = owner.value(key).toObject(); !part.isEmpty()) {
        for (const char* const axis : axes) {
            if (part.contains(axis)) {
                renameAxis(part[axis], classifier);
            }
        }
        owner[key] = part;
    }
}

void renameControls(QJsonObject& owner, const Format3Classifier& classifier) {
    if (QJsonArray controls = owner.value("controls").toArray(); !controls.isEmpty()) {
        for (const QJsonValueRef control : controls) {
            renameAxis(control, classifier);
        }
        owner["controls"] = controls;
    }
}

/// Format 3 ringed no missed points, and its window named the scores beneath each panel.
void keepLayers(const JsonField& json, bool isStep, QJsonObject& setup) {
    for (const auto& [key, layer] :
         {std::pair("hidden", "missed"), std::pair("shown", "named-scores")}) {
        if (!json[key].isAbsent() || (!isStep && setup.contains("hidden"))) {
            QJsonArray layers = json[key].orElse(QJsonArray()).array();
            layers.append(layer);
            setup[key] = layers;
        }
    }
}

/// The fields that a scene, a lesson's step and a saved answer have in common. A step takes those
/// that it lacks from the `root`.
QJsonObject setupIn4(const JsonField& json, const JsonField& root, bool isStep,
                     KnownTables& known) {
    QJsonObject setup = json.object();
    const JsonField usual = json["classifier"].isAbsent() ? root["classifier"] : json["classifier"];
    const Format3Classifier classifier(usual);
    renameControls(setup, classifier);
    if (isStep && json["panels"].array().isEmpty()) {
        return setup;
    }
    setup["classifier"] = componentIn4(usual, "id", classifier);
    keepLayers(json, isStep, setup);
    changeEach(setup, "panels", json["panels"],
               [&](const JsonField& panel) { return panelIn4(panel, usual); });
    if (!json["data"].isAbsent()) {
        setup["data"] = dataIn4(json["data"], root["lesson"].isGiven(), known);
    }
    if (!isStep || !json["protocol"].isAbsent()) {
        QJsonObject protocol{{"test", "paired"}, {"grids", "published"}, {"sd-over", "repeats"}};
        const QJsonObject given = json["protocol"].orElse(QJsonObject()).object();
        for (const QString& key : given.keys()) {
            protocol[key] = given[key];
        }
        setup["protocol"] = protocol;
    }
    renameAxes(setup, "sweep", {"across", "up"}, classifier);
    return setup;
}

/// Format 4 has other defaults, so all that format 3 left to its own is spelt out. The tables are
/// met in the order in which the reader meets them.
QJsonObject toFormat4(const JsonField& root) {
    KnownTables known;
    QJsonObject scene = setupIn4(root, root, false, known);
    const Format3Classifier classifier(root["classifier"]);
    if (const JsonField old = root["lesson"]; old.isGiven()) {
        QJsonObject lesson = old.object();
        renameControls(lesson, classifier);
        changeEach(lesson, "steps", old["steps"],
                   [&](const JsonField& field) { return setupIn4(field, root, true, known); });
        changeEach(lesson, "answers", old["answers"], [&](const JsonField& field) {
            QJsonObject answer = field.object();
            if (field["reached_with"].isGiven()) {
                answer["reached_with"] = setupIn4(field["reached_with"], root, false, known);
            }
            return answer;
        });
        scene["lesson"] = lesson;
    }
    if (const JsonField old = root["figure"]; old.isGiven()) {
        QJsonObject figure = old.object();
        changeEach(figure, "more_data", old["more_data"],
                   [&](const JsonField& data) { return dataIn4(data, false, known); });
        // Embedding a table is now chosen for each export.
        QJsonObject parameters = old["parameters"].object();
        parameters.remove("embed-data");
        figure["parameters"] = parameters;
        scene["figure"] = figure;
        renameAxes(scene, "figure", {"animate", "grid_rows", "grid_columns"}, classifier);
    }
    return scene;
}

/// Formats 2 and 3 only added fields, each of which may be absent.
QJsonObject unchanged(const JsonField& json) {
    return json.object();
}

} // namespace

QJsonObject migrate(QJsonObject scene) {
    constexpr std::array toNextFormat{unchanged, unchanged, toFormat4};
    static_assert(std::ssize(toNextFormat) == sceneFormat - 1);
    for (Index format = JsonField(scene, "")["ballast"].whole(1, sceneFormat); format < sceneFormat;
         ++format) {
        scene = toNextFormat.at(format - 1)({scene, ""});
        scene["ballast"] = toJson(format + 1);
    }
    return scene;
}

} // namespace ballast
