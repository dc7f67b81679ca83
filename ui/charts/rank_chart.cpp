#include "ui/charts/rank_chart.h"

#include "core/base/errors.h"
#include "core/evaluate/compare/ranks.h"
#include "core/report/score_tables.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {

Chart rankChart(const EvaluationResults& results) {
    const Score score = results.leadingScore();
    const std::optional<RankTest> test = friedmanTest(results, score);
    const std::size_t sets = results.dataNames().size();
    if (sets < 2 || results.labels().size() < 2 ||
        results.outcomes.size() != sets * results.labels().size()) {
        throw InputError("ranks need two methods or more, each scored on two data sets or more");
    }
    std::multimap<double, QString> ranked;
    for (const std::string& label : results.labels()) {
        ranked.emplace(meanRank(results, label, score), qt(spelledOut(label)).simplified());
    }
    const auto count = static_cast<double>(ranked.size());
    const double half = test ? test->criticalDifference / 2 : 0;
    const double best = ranked.begin()->first;
    Plot plot{.x = {.label = qt(fmt::format("Mean rank by {} over {} data sets (1 is best)",
                                            labelOf(score), results.dataNames().size())),
                    .range = {0.8, count + 0.2},
                    .whole = true},
              .y = {.range = {0, count}},
              .series = {{.look = {.ink = Ink::Faint, .dash = Dash::Dotted},
                          .points = {{best + half, 0}, {best + half, count}}}}};
    double height = count - 0.5;
    for (const auto& [rank, label] : ranked) {
        const MarkStyle look{.ink = test && rank - best > 2 * half ? Ink::Minority : Ink::Blue,
                             .size = 1.6};
        plot.y.names[height] = label;
        plot.series.push_back(
            {.look = look, .points = {{rank - half, height}, {rank + half, height}}});
        plot.series.push_back({label, {}, look, {{rank, height}}, false, 1.3});
        --height;
    }
    Chart chart{"Mean ranks",
                {plot},
                120,
                count / 18,
                {"With fewer than five data sets the ranks are not tested."}};
    if (test) {
        chart.footnotes = {"Methods whose bars do not overlap differ at the level 0.05. The dotted "
                           "line ends the best one's bar.",
                           qt(describeRankTest(*test, score))};
    }
    for (const DataSummary& data : results.dataSets) {
        if (!data.leaks.empty()) {
            chart.footnotes << qt("Scores on " + data.title + " may be inflated by a leak.");
            chart.caveats = "Scores may be inflated by a leak.";
        }
    }
    return chart;
}

} // namespace ballast
