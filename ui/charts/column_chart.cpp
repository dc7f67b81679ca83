#include "ui/charts/column_chart.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "ui/figure/model/qt_text.h"

#include <fmt/format.h>

namespace ballast {
namespace {

using Group = ColumnComparison::Group;

/// The categories to draw, in their own order: all, or the ten with the largest shares.
Indices categoriesToDraw(const ColumnComparison& column) {
    Indices shown = indexRange(0, std::ssize(column.categories));
    std::ranges::stable_sort(shown, std::greater(), [&](Index i) {
        return std::max(column.shares[Group::Real][i], column.shares[Group::Synthetic][i]);
    });
    shown.resize(std::min<std::size_t>(shown.size(), 10));
    std::ranges::sort(shown);
    return shown;
}

QString describeShares(const ColumnComparison& column, Index bin, const QStringList& names) {
    QStringList lines;
    for (const QString& name : names) {
        lines << name + ": " + qt(formatPercent(column.shares.at(lines.size())[bin]));
    }
    return lines.join('\n');
}

/// The bars lie on their sides, so that the categories' names have room.
void addBars(const ColumnComparison& column, const QStringList& names, Plot& plot) {
    const Indices shown = categoriesToDraw(column);
    const auto count = static_cast<double>(shown.size());
    plot.y.range = {0, count};
    double middle = count - 0.5;
    for (const Index category : shown) {
        plot.y.names[middle] = cutShort(qt(column.categories[category]).simplified(), 18);
        for (std::size_t group = 0; group < plot.series.size(); ++group) {
            const double top = middle + 0.39 - 0.26 * static_cast<double>(group);
            const double length = 100 * column.shares.at(group)[category];
            Points& outline = plot.series[group].points;
            outline.insert(outline.end(),
                           {{0, top}, {length, top}, {length, top - 0.21}, {0, top - 0.21}});
        }
        --middle;
    }
    plot.describe = [=](QPointF at) {
        const Index category =
            shown[static_cast<Index>(std::clamp(count - at.y(), 0.0, count - 1))];
        return qt(column.categories[category]) + '\n' + describeShares(column, category, names);
    };
}

void addHistograms(const ColumnComparison& column, const QStringList& names, Plot& plot) {
    const Range range = column.range;
    const auto bins = static_cast<double>(column.shares[0].size());
    const double width = (range.high - range.low) / bins;
    plot.x = {qt(column.name), range};
    for (std::size_t group = 0; group < plot.series.size(); ++group) {
        Points& outline = plot.series[group].points;
        outline = {{range.low, 0}};
        for (const double share : column.shares.at(group)) {
            const double left = outline.back().x();
            outline.insert(outline.end(), {{left, 100 * share}, {left + width, 100 * share}});
        }
        outline.emplace_back(range.high, 0);
    }
    plot.describe = [=](QPointF at) {
        const double bin = std::clamp(std::floor((at.x() - range.low) / width), 0.0, bins - 1);
        return qt(fmt::format("{:.4g} to {:.4g}\n", range.low + bin * width,
                              range.low + (bin + 1) * width)) +
               describeShares(column, static_cast<Index>(bin), names);
    };
}

} // namespace

Chart columnChart(const ColumnComparison& column, const Resemblance& whole) {
    const bool ofClass = !whole.className.empty();
    const QStringList names{ofClass ? "Real " + qt(whole.className) : "Real minority", "Synthetic",
                            ofClass ? "Largest class" : "Majority"};
    const bool bars = !column.categories.empty();
    Plot plot{bars ? qt(column.name) : QString()};
    double highest = 0.01;
    for (std::size_t group = 0; group < comparedInks.size(); ++group) {
        plot.series.push_back({.legend = names[static_cast<Index>(group)],
                               .look = {.ink = comparedInks.at(group),
                                        .size = bars || group == Group::Majority ? 1.1 : 1.7},
                               .filled = bars || group == Group::Majority});
        for (const double share : column.shares.at(group)) {
            highest = std::max(highest, share);
        }
    }
    (bars ? plot.x : plot.y) = {"% of rows", {0, 105 * highest}};
    bars ? addBars(column, names, plot) : addHistograms(column, names, plot);
    if (whole.syntheticRows == 0) {
        plot.series.erase(plot.series.begin() + Group::Synthetic);
    }
    Chart chart{"Real and synthetic rows in " + qt(column.name), {plot}};
    chart.shape = 0.65;
    chart.source = {
        .kind = ChartKind::Features, .column = column.name, .className = whole.className};
    if (!column.finding.empty()) {
        chart.footnotes << qt(capitalised(column.finding)) + '.';
    }
    return chart;
}

} // namespace ballast
