#include "ui/charts/score_charts.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/evaluate/scores/curves.h"
#include "core/report/remarks.h"
#include "ui/charts/verdict_chart.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

/// From 0 to 1, with room for a dot on either end.
constexpr Range unitRange{-0.02, 1.02};
constexpr MarkStyle guideLook{.ink = Ink::Faint, .dash = Dash::Dotted};

/// Twelve that differ, and neighbours differ in greyscale too.
MarkStyle seriesLook(std::size_t number) {
    constexpr std::array inks{Ink::Text,      Ink::Minority, Ink::Blue,
                              Ink::Synthetic, Ink::Purple,   Ink::Amber};
    constexpr std::array dashes{Dash::Solid, Dash::Dashed, Dash::Dotted};
    return {.ink = inks.at(number % inks.size()),
            .dash = dashes.at((number + number / inks.size()) % dashes.size()),
            .size = 1.6};
}

/// A curve with an entry in the legend, which an author can restyle by its number.
Series keyedSeries(const QString& name, std::size_t number, const MarkStyle& look) {
    return {
        .name = name, .legend = name, .look = look, .key = curveKey(static_cast<Index>(number))};
}

Points pointsOf(const Curve& curve) {
    Points points;
    for (const double height : curve) {
        points.emplace_back(static_cast<double>(points.size()) / 100, height);
    }
    return points;
}

bool callsNone(const Confusion& verdicts) {
    return verdicts.truePositives + verdicts.falsePositives == 0;
}

/// Adds the dot of an outcome's threshold, and for the active one the track that it runs on.
void addDot(Plot& plot, const Outcome& outcome, const MarkStyle& look, bool active,
            const std::function<QPointF(const Confusion&)>& placeOf) {
    plot.series.push_back({.name = qt(outcome.label) + ", at its threshold",
                           .look = look,
                           .points = {placeOf(outcome.confusion())},
                           .hasLine = false,
                           .dotSize = active ? 1.5 : 1.1,
                           .key = plot.series.back().key});
    for (const OperatingPoint& point :
         active ? operatingPoints(outcome) : std::vector<OperatingPoint>()) {
        plot.track.push_back({placeOf(point.confusion), point.threshold});
    }
}

Chart curvesChart(ChartKind kind, const std::vector<Outcome>& outcomes, std::optional<Index> active,
                  const std::function<MarkStyle(std::size_t)>& lookOf = seriesLook) {
    Plot roc{.x = {"1 − specificity", unitRange},
             .y = {"Sensitivity", unitRange},
             .series = {{.look = guideLook, .points = {{0, 0}, {1, 1}}}}};
    Plot pr{.x = {"Recall", unitRange}, .y = {"Precision", unitRange}};
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        const Outcome& outcome = outcomes[i];
        const PrecisionRecall pooled = pooledPrecisionRecall(outcome);
        QStringList figures{QString::asprintf("AUC %.3f", outcome[Score::Auc].mean),
                            QString::asprintf("AP %.3f", pooled.averagePrecision)};
        if (kind != ChartKind::Curves) {
            figures.removeAt(kind == ChartKind::Roc ? 1 : 0);
        }
        Series series = keyedSeries(qt(outcome.label), i, lookOf(i));
        series.figures = figures.join("  ");
        series.points = pointsOf(pooled.precision);
        pr.series.push_back(series);
        series.points = pointsOf(meanRoc(outcome));
        series.points.insert(series.points.begin(), QPointF());
        roc.series.push_back(series);

        const bool isActive = active == static_cast<Index>(i);
        addDot(roc, outcome, series.look, isActive, [](const Confusion& verdicts) {
            return QPointF(1 - verdicts.specificity(), verdicts.sensitivity());
        });
        addDot(pr, outcome, series.look, isActive, [&](const Confusion& verdicts) {
            return QPointF(verdicts.sensitivity(),
                           callsNone(verdicts) ? pooled.precision[0] : verdicts.precision());
        });
    }
    const double prevalence = outcomes.front().confusion().prevalence();
    pr.series.push_back({"Prevalence",
                         qt("Prevalence " + formatBrief(prevalence)),
                         guideLook,
                         {{0, prevalence}, {1, prevalence}}});
    for (Plot* const plot : {&roc, &pr}) {
        std::stable_partition(plot->series.begin(), plot->series.end(),
                              std::mem_fn(&Series::hasLine));
    }

    const QString dots = "Dots mark the thresholds in use.";
    const QString pooling =
        outcomes.front().trials.size() > 1 ? " Precision and AP pool each repeat's scores." : "";
    if (kind == ChartKind::Curves) {
        return {"ROC and precision-recall curves", {roc, pr}, 175, 0.75, {dots + pooling}, {}, 18};
    }
    return kind == ChartKind::Roc
               ? Chart{"ROC curves", {roc}, 85, 0.8, {dots}}
               : Chart{"Precision-recall curves", {pr}, 85, 0.8, {dots + pooling}};
}

Chart classCurvesChart(ChartKind kind, const std::vector<Outcome>& outcomes) {
    if (kind == ChartKind::Calibration || kind == ChartKind::Threshold) {
        throw InputError("this chart needs two classes; name a minority (--minority)");
    }
    std::vector<Outcome> ofClasses;
    for (const Outcome& outcome : outcomes) {
        std::ranges::move(outcome.byClass(), std::back_inserter(ofClasses));
    }
    // A class has its colour from the plot, and a method its dashes.
    const std::size_t classes = ofClasses.size() / outcomes.size();
    Chart chart = curvesChart(kind, ofClasses, std::nullopt, [classes](std::size_t i) {
        return MarkStyle{
            .ink = classLook(i % classes).ink, .dash = seriesLook(i / classes).dash, .size = 1.6};
    });
    // Each class has a prevalence of its own.
    std::erase_if(chart.plots.back().series,
                  [](const Series& series) { return series.name == "Prevalence"; });
    chart.footnotes = {"Each class is against the rest. Dots mark the predictions."};
    return chart;
}

Chart calibrationChart(const std::vector<Outcome>& outcomes) {
    Plot plot;
    double highest = 0;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        const Outcome& outcome = outcomes[i];
        Series series = keyedSeries(qt(outcome.label), i, seriesLook(i));
        series.dotSize = 0.8;
        series.figures = "No probabilities";
        for (const RiskGroup& group : reliability(outcome)) {
            series.points.emplace_back(group.expected / group.count, group.minority / group.count);
            highest = std::max({highest, series.points.back().x(), series.points.back().y()});
        }
        if (!series.points.empty()) {
            series.figures =
                qt(fmt::format("Brier {:.3f}  risk {:.3f}", outcome.overall(Score::Brier),
                               outcome.overall(Score::MeanProbability)));
        }
        plot.series.push_back(series);
    }
    if (!outcomes.front().has(Score::Brier) && highest == 0) {
        checkScoreExists(Score::Brier, outcomes.front().recipe);
    }
    const double end = std::min(roundStep(std::max(highest, 1e-6)), 1.0);
    const Range range{end * unitRange.low, end * unitRange.high};
    plot.x = {"Predicted probability", range};
    plot.y = {"Observed share", range};
    plot.series.insert(
        plot.series.begin(),
        {{},
         qt("Perfect, with risk " + formatBrief(outcomes.front().confusion().prevalence())),
         guideLook,
         {{0, 0}, {end, end}}});
    return {"Reliability diagram",
            {plot},
            85,
            0.9,
            {"Each dot is a group of points with about the same probability."}};
}

Plot thresholdPlot(const Outcome& outcome, bool active) {
    Plot plot{qt(outcome.label),
              {outcome.has(Score::Brier) ? "Threshold" : "Threshold, with the score as log-odds",
               unitRange},
              {{}, unitRange}};
    const std::vector<OperatingPoint> points = operatingPoints(outcome);
    for (const Score score :
         {Score::GMean, Score::Sensitivity, Score::Specificity, Score::Precision, Score::F1}) {
        const std::size_t number = plot.series.size();
        Series series = keyedSeries(qt(labelOf(score)), number, seriesLook(number));
        for (const OperatingPoint& point : points) {
            if (score != Score::Precision || !callsNone(point.confusion)) {
                series.points.emplace_back(point.threshold, Scorecard{point.confusion}[score]);
            }
        }
        plot.series.push_back(series);
    }
    const double threshold = estimate(transformed(outcome.trials, &Trial::threshold)).mean;
    plot.series.push_back(
        {.look = {.ink = Ink::Faint}, .points = {{threshold, 0}, {threshold, 1}}});
    plot.series.push_back(
        {.points = {{threshold, 0}}, .hasLine = false, .dotSize = active ? 1.5 : 1.1});
    for (const OperatingPoint& point : active ? points : std::vector<OperatingPoint>()) {
        plot.track.push_back({{point.threshold, 0}, point.threshold});
    }
    return plot;
}

Plot classMatrixPlot(const Outcome& outcome) {
    const std::vector<std::string>& names = outcome.classNames();
    const ConfusionMatrix matrix = outcome.confusionByClass();
    const auto size = static_cast<double>(names.size());
    Plot plot{qt(outcome.label), {"Called", {0, size}}, {"True class", {0, size}}};
    for (Index truth = 0; truth < std::ssize(names); ++truth) {
        const double bottom = size - 1 - static_cast<double>(truth);
        plot.x.names[static_cast<double>(truth) + 0.5] = plot.y.names[bottom + 0.5] =
            qt(names[truth]).simplified().left(10);
        const Confusion sides = matrix.of(truth);
        for (Index verdict = 0; verdict < std::ssize(names); ++verdict) {
            const Index count = matrix.counts[truth][verdict];
            const double share =
                static_cast<double>(count) /
                static_cast<double>(std::max<Index>(sides.truePositives + sides.falseNegatives, 1));
            plot.tiles.push_back(
                {QRectF(static_cast<double>(verdict), bottom, 1, 1),
                 truth == verdict ? Ramp::Majority : Ramp::Minority,
                 0.03 + 0.55 * share,
                 {QString::number(count)},
                 truth == verdict,
                 qt(fmt::format("{} of class {} called {}: {}", count, names[truth], names[verdict],
                                formatPercent(share)))});
        }
    }
    return plot;
}

Plot matrixPlot(const Outcome& outcome) {
    if (!outcome.classNames().empty()) {
        return classMatrixPlot(outcome);
    }
    const Confusion sum = outcome.confusion();
    const std::array counts{sum.truePositives, sum.falseNegatives, sum.falsePositives,
                            sum.trueNegatives};
    constexpr std::array names{"found", "missed", "false alarms", "cleared"};
    Plot plot{qt(outcome.label),
              {.range = {0, 2}, .names = {{0.5, "called min."}, {1.5, "called maj."}}},
              {.range = {0, 2}, .names = {{1.5, "min."}, {0.5, "maj."}}}};
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const bool minority = i < 2;
        const double share = static_cast<double>(counts.at(i)) /
                             static_cast<double>(counts.at(i) + counts.at(i ^ 1));
        const QString count = QString::number(counts.at(i));
        const QString named = count + ' ' + names.at(i);
        plot.tiles.push_back({QRectF(static_cast<double>(i % 2), minority ? 1 : 0, 1, 1),
                              minority ? Ramp::Minority : Ramp::Majority,
                              0.06 + 0.4 * share,
                              {named, count},
                              false,
                              named + qt(fmt::format(": {} of the {}", formatPercent(share),
                                                     minority ? "minority" : "majority"))});
    }
    return plot;
}

/// A plot for each outcome.
Chart sideBySide(ChartKind kind, const std::vector<Outcome>& outcomes,
                 std::optional<Index> active) {
    const bool matrices = kind == ChartKind::Matrices;
    Chart chart{.title = matrices ? "Confusion matrices" : "Scores by threshold",
                .width = outcomes.size() > 1 ? 175.0 : 85.0,
                .narrowest = matrices ? 12.0 : 15.0};
    for (const Outcome& outcome : outcomes) {
        chart.plots.push_back(matrices ? matrixPlot(outcome)
                                       : thresholdPlot(outcome, active == std::ssize(chart.plots)));
    }
    chart.shape = matrices && outcomes.front().classNames().empty() ? 0.45 : 0.85;
    chart.narrowest += matrices ? 2 * static_cast<double>(outcomes.front().classNames().size()) : 0;
    return chart;
}

} // namespace

ChartSource chartOfTab(Tab tab) {
    const std::map<Tab, ChartKind> kinds{{Tab::Plan, ChartKind::Plan},
                                         {Tab::Solver, ChartKind::Solver},
                                         {Tab::Verdict, ChartKind::Verdict},
                                         {Tab::Threshold, ChartKind::Curves},
                                         {Tab::ThresholdScores, ChartKind::Threshold},
                                         {Tab::Reliability, ChartKind::Calibration},
                                         {Tab::FoldMatrices, ChartKind::Matrices},
                                         {Tab::FoldCurves, ChartKind::Curves},
                                         {Tab::FoldReliability, ChartKind::Calibration},
                                         {Tab::FoldThresholdScores, ChartKind::Threshold}};
    return {kinds.contains(tab) ? kinds.at(tab) : ChartKind::None, tab >= Tab::FoldMatrices};
}

Chart scoreChart(ChartKind kind, const std::vector<Outcome>& outcomes, const QString& basis,
                 std::optional<Index> active) {
    Chart chart;
    if (kind != ChartKind::Matrices && !outcomes.front().classNames().empty()) {
        chart = classCurvesChart(kind, outcomes);
    } else if (kind == ChartKind::Calibration) {
        chart = calibrationChart(outcomes);
    } else if (kind == ChartKind::Threshold || kind == ChartKind::Matrices) {
        chart = sideBySide(kind, outcomes, active);
    } else {
        chart = curvesChart(kind, outcomes, active);
    }
    chart.footnotes << basis;
    chart.source.kind = kind;
    return chart;
}

Chart foldsChart(ChartKind kind, const EvaluationResults& results, std::optional<Index> active) {
    if (kind == ChartKind::Verdict) {
        return verdictChart(results);
    }
    Chart chart = scoreChart(kind, results.outcomes, qt(basisOf(results)), active);
    chart.caveats = qt(caveatsOn(results));
    return chart;
}

} // namespace ballast
