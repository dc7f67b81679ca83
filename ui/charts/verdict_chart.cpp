#include "ui/charts/verdict_chart.h"

#include "core/base/text.h"
#include "core/evaluate/compare/baselines.h"
#include "core/evaluate/compare/significance.h"
#include "core/evaluate/compare/verdict.h"
#include "core/pipeline/catalogue.h"
#include "core/report/remarks.h"
#include "ui/figure/model/qt_text.h"

#include <cmath>

namespace ballast {
namespace {

/// A classifier's name has no outcome.
struct VerdictRow {
    QString name;
    const Outcome* outcome = nullptr;
    bool isJudged = false;
};

std::vector<VerdictRow> verdictRowsOf(const EvaluationResults& results) {
    const std::string& data = results.outcomes[0].data;
    std::vector<VerdictRow> rows;
    for (const Recipe& recipe : underBothClassifiers(*results.about(data).judged)) {
        rows.push_back({qt(findClassifier(recipe.classifier.id).name)});
        rows.push_back({qt(results.about(data).judgedName), results.find(data, recipe), true});
        for (const auto& baseline :
             baselinesOf(recipe, !results.outcomes[0].classNames().empty())) {
            const std::string_view name =
                baselineChoices.at(static_cast<std::size_t>(baseline.first)).label;
            rows.push_back(
                {qt(capitalised(std::string(name.substr(name.starts_with("a ") ? 2 : 0)))),
                 results.find(data, baseline.second)});
        }
    }
    return rows;
}

Plot intervalPlot(const QString& title, Score score, const std::vector<VerdictRow>& rows) {
    const auto count = static_cast<double>(rows.size());
    Plot plot{.title = title, .x = {.label = qt(labelOf(score))}, .y = {.range = {0, count}}};
    double lowest = basisOf(score) == ScoreBasis::Ranking ? 0.9 : 0;
    double height = count + 0.4;
    for (const VerdictRow& row : rows) {
        plot.y.names[--height] = row.name;
        if (!row.outcome) {
            plot.y.headings.insert(height);
            continue;
        }
        const double mean = (*row.outcome)[score].mean;
        const Range interval = intervalOf(*row.outcome, score).value_or(Range{mean, mean});
        const Ink ink = row.isJudged ? Ink::Synthetic : Ink::Slate;
        plot.series.push_back({.look = {.ink = ink, .size = 5, .strength = 0.35},
                               .points = {{interval.low, height}, {interval.high, height}}});
        plot.series.push_back(
            {.name = row.name,
             .look = {.ink = ink},
             .points = {{mean, height}},
             .hasLine = false,
             .dotSize = 1.1,
             .value = (row.outcome->isPreview ? "≈" : "") + QString::number(mean, 'f', 2)});
        lowest = std::min(lowest, std::floor(10 * interval.low) / 10);
    }
    const double margin = 0.04 * (1 - lowest);
    plot.x.range = {lowest - margin, 1 + margin};
    return plot;
}

} // namespace

Chart verdictChart(const EvaluationResults& results) {
    const std::vector<VerdictRow> rows = verdictRowsOf(results);
    const bool byClass = !results.outcomes[0].classNames().empty();
    Chart chart{
        .title = "Does it help?",
        .plots = {intervalPlot("Decisions", scoreOfVerdict(ScoreBasis::Decisions, results), rows),
                  intervalPlot(byClass ? "Cases found" : "Rare cases found", Score::Sensitivity,
                               rows),
                  intervalPlot("Ranking", scoreOfVerdict(ScoreBasis::Ranking, results), rows)},
        .width = 175,
        .shape = 1.4,
        .footnotes = {"Higher is better. Bars are 95% intervals.", qt(basisOf(results))},
        .narrowest = 8,
        .source = {ChartKind::Verdict},
        .caveats = qt(caveatsOn(results))};
    if (const std::optional<Verdict> verdict = verdictFor(results, results.outcomes[0].data)) {
        const VerdictWords words = wordsOf(*verdict);
        chart.heading = {qt(words.answer)};
        chart.caveats = qt(words.caution);
        chart.footnotes << chart.caveats;
    }
    return chart;
}

} // namespace ballast
