#include "core/report/results_file.h"

#include "core/evaluate/compare/ranks.h"
#include "core/evaluate/compare/significance.h"
#include "core/evaluate/grid.h"
#include "core/evaluate/protocol.h"
#include "core/evaluate/scores/curves.h"
#include "core/evaluate/sweep.h"
#include "core/io/csv_cell.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/report/comparison_json.h"
#include "core/report/remarks.h"
#include "core/report/score_tables.h"
#include "core/report/tex_text.h"

namespace ballast {
namespace {

/// Every parameter's value, with what tuning chose. The threshold and the calibration are there
/// only if they are set.
Settings valuesOf(const Outcome& outcome) {
    const Recipe recipe = withCell(outcome.recipe, outcome.usualCell());
    Settings values;
    for (const RecipeParameter& entry : parametersOf(recipe)) {
        const bool unset = entry.slot.part == Part::Classifier &&
                           isDecisionParameter(*entry.parameter) &&
                           entry.valueIn(recipe) == entry.parameter->defaultValue;
        if (!unset) {
            values[entry.key] = entry.valueIn(recipe).value_or("auto");
        }
    }
    return values;
}

std::string classifierOf(const Outcome& outcome) {
    return withCell(outcome.recipe, outcome.usualCell()).classifier.id;
}

Tuning tuningOf(const EvaluationResults& results, const Outcome& outcome) {
    return outcome.tried > 1 ? Arguments(protocolParameters(), results.protocol)[tuneKey]
                             : Tuning::None;
}

QJsonObject scoreJson(const EvaluationResults& results, const Outcome& outcome, Score score) {
    QJsonObject json{{"mean", outcome[score].mean},
                     {"sd", outcome[score].sd},
                     {"sd_folds", estimate(outcome.byTrial(score)).sd},
                     {"folds", toJsonArray(outcome.byTrial(score))}};
    const Outcome* const reference = referenceFor(outcome, results);
    if (reference && reference != &outcome && reference->has(score)) {
        json["p_paired"] = compare(*reference, outcome, score, false).p;
        json["p_corrected"] = compare(*reference, outcome, score, true).p;
    }
    if (const auto found = outcome.published.find(score); found != outcome.published.end()) {
        json["published"] = QJsonObject{{"mean", found->second.mean}, {"sd", found->second.sd}};
    }
    return json;
}

QJsonValue matrixJson(const Outcome& outcome) {
    if (outcome.classNames().empty()) {
        return {};
    }
    return QJsonObject{
        {"classes", toJsonArray(outcome.classNames())},
        {"counts", toJsonArray(outcome.confusionByClass().counts,
                               [](const Indices& row) { return toJsonArray(row); })}};
}

/// The truth, the verdict, the score and the probability.
std::string describePrediction(const Trial& trial, std::size_t i) {
    const Predictions& part = *trial.predictions;
    if (const ClassPredictions& classes = part.classes; !classes.names.empty()) {
        return fmt::format("{},{},{},", csvCell(classes.names[classes.truths[i]]),
                           csvCell(classes.names[classes.predicted[i]]),
                           formatExact(classes.winningScores[i]));
    }
    const double score = part.scores[i];
    return fmt::format("{:d},{:d},{},{}", static_cast<bool>(part.isMinority[i]), score > trial.cut,
                       formatExact(score),
                       part.decision.calibration ? formatExact(part.decision.thresholdAt(score))
                                                 : "");
}

QJsonObject outcomeJson(const EvaluationResults& results, const Outcome& outcome) {
    QJsonObject scores;
    for (const Named<Score>& score : scoreChoices) {
        if (outcome.has(score.value)) {
            scores[toJson(score.id).toString()] = scoreJson(results, outcome, score.value);
        }
    }
    const Confusion sum = outcome.confusion();
    const PrecisionRecall pooled = pooledPrecisionRecall(outcome);
    return {{"data", toJson(outcome.data)},
            {"method", toJson(outcome.recipe.method())},
            {"metric", toJson(outcome.recipe.metric.id)},
            {"classifier", toJson(classifierOf(outcome))},
            {"label", toJson(outcome.label)},
            {"parameters", toJson(valuesOf(outcome))},
            {"tuning", toJson(idOf(tuneChoices, tuningOf(results, outcome)))},
            {"optimistic", tuningOf(results, outcome) == Tuning::Best},
            {"tried", toJson(outcome.tried)},
            {"chosen",
             toJsonArray(outcome.trials, [](const Trial& trial) { return toJson(trial.cell); })},
            {"scores", scores},
            {"sd_over", outcome.hasRepeats() ? "repeats" : "folds"},
            {"confusion", QJsonObject{{"tp", toJson(sum.truePositives)},
                                      {"fn", toJson(sum.falseNegatives)},
                                      {"fp", toJson(sum.falsePositives)},
                                      {"tn", toJson(sum.trueNegatives)}}},
            {"confusion_matrix", matrixJson(outcome)},
            {"roc", toJsonArray(meanRoc(outcome))},
            {"precision_recall", toJsonArray(pooled.precision)},
            {"pooled_ap", pooled.averagePrecision},
            {"prevalence", sum.prevalence()},
            {"thresholds",
             toJsonArray(outcome.trials, [](const Trial& trial) { return trial.threshold; })},
            {"complete", outcome.isComplete()},
            {"flat_guides", toJson(outcome.flatGuides())},
            {"seconds", outcome.seconds},
            {"notes", toJsonArray(textsOf(outcome.notes()))}};
}

QJsonObject rankingJson(const EvaluationResults& results, const std::string& label) {
    QJsonObject scores;
    for (const Named<Score>& score : scoreChoices) {
        if (std::ranges::any_of(results.outcomes, [&](const Outcome& outcome) {
                return !outcome.has(score.value);
            })) {
            continue;
        }
        scores[toJson(score.id).toString()] =
            QJsonObject{{"rank", meanRank(results, label, score.value)},
                        {"paired", toJsonArray(winTieLoss(results, label, score.value, false))},
                        {"corrected", toJsonArray(winTieLoss(results, label, score.value, true))}};
    }
    return {{"label", toJson(label)}, {"scores", scores}};
}

std::string asJson(const EvaluationResults& results) {
    Notes notes = notesOn(results);
    for (const std::string& data : results.dataNames()) {
        const DataSummary& about = results.about(data);
        append(notes, about.readingNotes, results.dataSets.size() > 1 ? about.title + ": " : "");
    }
    return toText(
        {{"results", toJsonArray(results.outcomes,
                                 [&](const Outcome& one) { return outcomeJson(results, one); })},
         {"standings",
          toJsonArray(results.labels(),
                      [&](const std::string& label) { return rankingJson(results, label); })},
         {"reference", toJson(results.referenceLabel())},
         {"protocol", toJson(Arguments(protocolParameters(), results.protocol).values())},
         {"finished", results.splitsDone == results.splitsInAll},
         {"data_sets", dataSetsJson(results)},
         {"friedman", friedmanJson(results)},
         {"verdicts", verdictsJson(results)},
         {"notes", toJsonArray(textsOf(notes))}});
}

std::string asCsv(const EvaluationResults& results) {
    std::string text =
        "data,method,metric,label,parameters,tuning,finished,test_parts,seconds,tp,fn,fp,tn";
    for (const Named<Score>& score : scoreChoices) {
        text += fmt::format(",{0},{0}_sd,{0}_p_paired,{0}_p_corrected", score.id);
        text += score.value == lastLeadingColumn ? ",classifier" : "";
    }
    for (const Named<Score>& score : scoreChoices) {
        text += fmt::format(",{}_sd_folds", score.id);
    }
    text += ",flat_guides,leaks";
    for (const Outcome& outcome : results.outcomes) {
        const Confusion sum = outcome.confusion();
        text += fmt::format("\n{},{},{},{},{},{},{:d},{},{:.3f},{},{},{},{}", csvCell(outcome.data),
                            outcome.recipe.method(), outcome.recipe.metric.id,
                            csvCell(outcome.label), csvCell(formatSettings(valuesOf(outcome))),
                            idOf(tuneChoices, tuningOf(results, outcome)),
                            results.splitsDone == results.splitsInAll, outcome.trials.size(),
                            outcome.seconds, sum.truePositives, sum.falseNegatives,
                            sum.falsePositives, sum.trueNegatives);
        for (const Score score : allScores()) {
            const QJsonObject json =
                outcome.has(score) ? scoreJson(results, outcome, score) : QJsonObject();
            for (const char* const key : {"mean", "sd", "p_paired", "p_corrected"}) {
                text += ',' + (json.contains(key) ? formatExact(json[key].toDouble()) : "");
            }
            text += score == lastLeadingColumn ? ',' + classifierOf(outcome) : "";
        }
        for (const Score score : allScores()) {
            text +=
                ',' + (outcome.has(score) ? formatExact(estimate(outcome.byTrial(score)).sd) : "");
        }
        text +=
            fmt::format(",{},{}", outcome.flatGuides(), results.about(outcome.data).leaks.size());
    }
    return text + '\n';
}

} // namespace

TableFormat tableFormatOf(const std::string& path) {
    return findById(tableFormats, fileExtension(path), "table format").value;
}

std::string writeResults(const EvaluationResults& results, const std::vector<Score>& scores,
                         TableFormat format, const FigureSettings& settings) {
    if (format == TableFormat::Csv || format == TableFormat::Json) {
        return format == TableFormat::Csv ? asCsv(results) : asJson(results);
    }
    const auto write = format == TableFormat::Text
                           ? asPlainText
                           : (format == TableFormat::Markdown ? asMarkdown : asLatex);
    const TableSettings& table = settings.table;
    const Arguments page = settings.arguments();
    return write(
        {table.scores.empty() ? tablesOf(results, scores) : chosenTables(results, table.scores),
         remarksOn(results), caveatsOn(results), verdictsOn(results), table.caption, table.label,
         page[mathsKey], page.given(widthKey)});
}

Notes warningsOnTable(const EvaluationResults& results, const std::vector<Score>& scores,
                      TableFormat format, const FigureSettings& settings) {
    return format == TableFormat::Latex ? warningsOnTex(QString::fromStdString(writeResults(
                                              results, scores, TableFormat::Text, settings)))
                                        : Notes();
}

std::string predictionsCsv(const EvaluationResults& results) {
    std::string text = "data,label,repeat,fold,row,truth,verdict,score,probability\n";
    for (const Outcome& outcome : results.outcomes) {
        const std::string names = csvCell(outcome.data) + ',' + csvCell(outcome.label);
        std::map<Index, Index> foldsSeen;
        for (const Trial& trial : outcome.trials) {
            const Predictions& part = *trial.predictions;
            const Index fold = foldsSeen[trial.repeat]++;
            for (std::size_t i = 0; i < part.rows.size(); ++i) {
                text += fmt::format("{},{},{},{},{}\n", names, trial.repeat, fold, part.rows[i],
                                    describePrediction(trial, i));
            }
        }
    }
    return text;
}

std::string sweepCsv(const SweepMap& map) {
    const std::string complete = "complete";
    std::vector<std::string> columns = idsOf(scoreChoices);
    columns.insert(columns.begin() + static_cast<Index>(lastLeadingColumn) + 1,
                   {spreadMeasure, stepsMeasure, complete});
    const bool hasRows = !map.axes[1].key.empty();
    std::string text = fmt::format("{},{}{}\n", map.axes[0].key,
                                   hasRows ? map.axes[1].key + ',' : "", joined(columns, ","));
    for (std::size_t column = 0; column < map.cells.size(); ++column) {
        for (std::size_t row = 0; row < map.cells[column].size(); ++row) {
            const SweepCell& cell = map.cells[column][row];
            std::map<std::string, double> values = cell.measures;
            values[complete] = cell.complete ? 1 : 0;
            std::string line = formatValue(map.axes[0].values[column]) +
                               (hasRows ? ',' + formatValue(map.axes[1].values[row]) : "");
            for (const std::string& name : columns) {
                line += ',' + (values.contains(name) ? formatExact(values.at(name)) : "");
            }
            text += cell.measures.empty() ? "" : line + '\n';
        }
    }
    return text;
}

} // namespace ballast
