#include "ui/figure/model/captions.h"

#include "core/pipeline/catalogue.h"
#include "core/results/assessment.h"
#include "core/results/panel_result.h"
#include "core/tables/given_names.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

/// " (auto)", " (2 × auto)", or nothing for a parameter that has no automatic value.
std::string describeAutomatic(const PanelResult& result, const RecipeParameter& entry) {
    if (entry.slot.part != Part::Step) {
        return "";
    }
    const Settings& automatic = result.resampling.steps[entry.slot.step].automatic;
    const std::optional<Value> given = entry.valueIn(result.recipe);
    const auto found = automatic.find(entry.parameter->key);
    if (found == automatic.end()) {
        return "";
    }
    const double scale = std::get<double>(found->second);
    return given ? " (" + timesAutomatic(atScale(given, scale), scale).toStdString() + ')'
                 : " (auto)";
}

/// As it was given, or the multiple that was chosen. In full, the other form follows: "λ = 4x
/// (auto, 79200)".
std::string describeMultiple(const PanelResult& result, const RecipeParameter& entry,
                             const Value& multiple, bool inFull) {
    const std::optional<Value> given = entry.valueIn(result.recipe);
    const std::string other =
        given && !factorOf(*given)
            ? formatValue(multiple)
            : formatBrief(std::get<double>(*result.resampling.resolved(entry)));
    return entry.describe(given.value_or(multiple)) +
           (inFull ? fmt::format(" ({}{})", given ? "" : "auto, ", other) : "");
}

/// Each of the scene's scores by its abbreviation, with its value: "AP 0.912".
QStringList abbreviated(const Scene& scene, const QStringList& values) {
    QStringList items;
    for (const Score score : scene.panelScores) {
        items << qt(abbreviationOf(score)) + ' ' + values[items.size()];
    }
    return items;
}

/// Whatever scores were chosen are all shown. Of the usual four, accuracy gives way.
QStringList shortened(const Scene& scene, const QStringList& values) {
    QStringList items = abbreviated(scene, values);
    for (QString& item : items) {
        item.replace("G-mean", "G").remove("best ");
    }
    items[0][0] = items[0][0].toUpper();
    return scene.panelScores == Scene().panelScores ? items.first(3) : items;
}

/// "0.70", or with the best boundary on show "0.70 (best 0.74)".
QStringList scoreValues(const Assessment* assessment, const Scene& scene,
                        FixedThreshold threshold) {
    if (!assessment) {
        return {std::ssize(scene.panelScores), " …  "};
    }
    const Outcome outcome = assessment->unseen->at(threshold);
    QStringList values;
    for (const Score score : scene.panelScores) {
        values << (assessment->isPreview ? "≈" : "") + formatScore(score, outcome.overall(score));
        if (scene.shows(Layer::Best) && assessment->best.contains(score)) {
            values.back() += " (best " + formatScore(score, assessment->best.at(score)) + ')';
        }
    }
    return values;
}

/// What stands before scores that cannot be trusted.
QString warningOn(const Assessment* assessment) {
    if (assessment && assessment->leaked) {
        return "LEAKED: ";
    }
    return assessment && assessment->mayBeInflated ? "May be inflated: " : "";
}

} // namespace

QString titleOf(const Recipe& recipe, const Scene& scene) {
    const bool isPlain = nameOf(recipe) == samplers().front().name;
    const std::string name = nameOn(scene.data, recipe);
    if (const Classifier& type = findClassifier(recipe.classifier.id); type.traits.resamples) {
        return qt(isPlain ? type.name : name + " + " + type.name);
    }
    return qt((isPlain ? "No resampling" : name) +
              (shareModel(scene.panels) ? "" : ", " + wordsFor(recipe.classifier).label));
}

std::vector<std::string> describeVerdicts(const PanelResult& result, FixedThreshold threshold) {
    const Component& classifier = result.recipe.classifier;
    const Decision decision = result.decision.at(threshold);
    std::vector<std::string> parts;
    if (!decision.hasThreshold) {
        return parts;
    }
    if (const std::optional<ThresholdRule> rule = thresholdRuleOf(classifier); threshold || rule) {
        parts.push_back((decision.calibration
                             ? "threshold = " + formatExact(roundedThreshold(decision.threshold))
                             : "score above " + formatBrief(decision.cut)) +
                        (threshold ? "" : " (" + idOf(thresholdRules, *rule) + ')'));
    }
    if (const auto method = classifier.settings.find(calibrateKey);
        method != classifier.settings.end()) {
        // Elsewhere in a figure, the prior is what transport starts from.
        const bool undoes = Settings{*method} == chosen(calibrateKey, CalibrationMethod::Prior);
        parts.push_back("calibration = " +
                        (undoes ? "resampling undone" : formatValue(method->second)));
    }
    return parts;
}

QString timesAutomatic(double value, double automatic) {
    const double factor = value / automatic;
    return factor >= 1 || factor < 1e-6 ? qt(formatBrief(factor)) + " × auto"
                                        : "auto ÷ " + qt(formatBrief(1 / factor));
}

QString describeSettings(const PanelResult& result, const Scene& scene, FixedThreshold threshold,
                         bool besideAutomatic) {
    std::vector<std::string> parts = describeVerdicts(result, threshold);
    for (const RecipeParameter& entry : parametersOf(result.recipe)) {
        if (const std::optional<Value> multiple = result.resampling.multiple(entry)) {
            parts.push_back(describeMultiple(result, entry, *multiple, besideAutomatic));
        } else if (const std::optional<Value> value = result.resampling.resolved(entry);
                   value && value != entry.parameter->defaultValue) {
            parts.push_back(entry.describe(*value) +
                            (besideAutomatic ? describeAutomatic(result, entry) : ""));
        }
    }
    std::ranges::copy(describeChanges(result.recipe, {Part::Metric}), std::back_inserter(parts));
    if (!shareModel(scene.panels)) {
        std::ranges::copy(describeChanges({.classifier = withoutDecision(result.recipe.classifier)},
                                          {Part::Classifier}),
                          std::back_inserter(parts));
    }
    if (result.resampling.hadFlatGuide()) {
        parts.insert(parts.begin(), "in fact OTOS-α");
    }
    return qt(joined(parts));
}

QString describeOwnSettings(const PanelResult& result, FixedThreshold threshold) {
    std::vector<std::string> parts = describeVerdicts(result, threshold);
    const Recipe recipe{result.recipe.steps, result.recipe.metric,
                        withoutDecision(result.recipe.classifier)};
    for (const Slot slot : recipe.places()) {
        std::ranges::copy(describeChanges(recipe, slot), std::back_inserter(parts));
    }
    return qt(joined(parts));
}

QString describeClass(const std::string& name) {
    const QString shown = qt(name).simplified();
    return (shown.size() < 2 || parseNumber(name) ? "Class " : "") + cutShort(shown, 24);
}

QString describeSide(const Workspace& workspace, bool minority) {
    const QString side = minority ? "Minority" : "Majority";
    const std::vector<std::string> names = workspace.selection.classNames(minority);
    const bool ownData = workspace.table->format != Table::generated && workspace.table->rows() > 0;
    return ownData && names.size() <= 2
               ? side + " (" + cutShort(qt(joined(names)).simplified(), 24) + ')'
               : side;
}

QString formatScore(Score score, double value) {
    return std::isnan(value)
               ? "–"
               : QString::number(value, 'f', basisOf(score) == ScoreBasis::Decisions ? 2 : 3);
}

QStringList describeScores(const Assessment* assessment, const Scene& scene,
                           FixedThreshold threshold) {
    if (assessment && !assessment->unseen) {
        return {"Too few points to hold any out for scores", "No scores"};
    }
    const QStringList values = scoreValues(assessment, scene, threshold);
    QStringList inWords;
    for (const Score score : scene.panelScores) {
        QString name = qt(labelOf(score));
        // An abbreviation keeps the capitals that belong to the name.
        if (!qt(abbreviationOf(score))[0].isUpper() || score == Score::AveragePrecision) {
            name[0] = name[0].toLower();
        }
        inWords << name + ' ' + values[inWords.size()];
    }
    const QString full = inWords.join(" · ");
    const QString brief = abbreviated(scene, values).join(" · ");
    const QString shortest = briefScores(assessment, scene, threshold).join("  ");
    const QString warning = warningOn(assessment);
    const bool leaked = !warning.isEmpty();
    if (assessment && assessment->inPlane && !leaked) {
        return {"Unseen points, in the plane:  " + full, "In the plane: " + brief,
                "Plane: " + shortest};
    }
    return {(leaked ? warning : "Unseen points:  ") + full, (leaked ? warning : "Unseen: ") + brief,
            warning + qt(capitalised(QString(brief).replace("G-mean", "G").toStdString())),
            shortest};
}

QStringList briefScores(const Assessment* assessment, const Scene& scene,
                        FixedThreshold threshold) {
    if (assessment && !assessment->unseen) {
        return {"No scores"};
    }
    QStringList items = shortened(scene, scoreValues(assessment, scene, threshold));
    items[0].prepend(warningOn(assessment));
    return items;
}

QStringList describeFullModel(const Assessment* full, const Workspace& workspace,
                              const Scene& scene, FixedThreshold threshold) {
    if (full && !full->unseen) {
        return {"The model on every feature has no scores", "Full: no scores"};
    }
    const QStringList values = scoreValues(full, scene, threshold);
    const QString brief = abbreviated(scene, values).join(" · ");
    const QString features = QString::number(workspace.selection.features.size());
    QStringList wordings{"On all " + features + " features: " + brief, "Full model: " + brief};
    // A score is shown whole or not at all.
    for (QStringList items = shortened(scene, values); !items.isEmpty(); items.removeFirst()) {
        wordings << "Full: " + items.join("  ");
    }
    for (QString& wording : wordings) {
        wording.prepend(warningOn(full));
    }
    return wordings;
}

QStringList widestScores(const Scene& scene, bool withBest) {
    QStringList values;
    for (const Score score : scene.panelScores) {
        const QString zero = formatScore(score, 0);
        values << (withBest && score > Score::Precision ? QString("%1 (%1)").arg(zero) : zero);
    }
    return shortened(scene, values);
}

} // namespace ballast
