#include "ui/charts/sweep_chart.h"

#include "core/evaluate/protocol.h"
#include "core/evaluate/sweep.h"
#include "core/results/panel_result.h"
#include "ui/figure/model/framing.h"
#include "ui/figure/model/plane_points.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

bool isScoreMeasure(const std::string& measure) {
    return measure != spreadMeasure && measure != stepsMeasure;
}

bool isPowerOfTen(const Value& value) {
    const double* const number = std::get_if<double>(&value);
    return number && *number > 0 && std::abs(std::remainder(std::log10(*number), 1)) < 1e-9;
}

/// Among decades each is a power, and elsewhere only a long one.
QString tickOf(const Value& value, bool amongDecades) {
    const double* const number = std::get_if<double>(&value);
    if (isPowerOfTen(value) && (amongDecades || *number >= 1e4)) {
        return withPowersOfTen(QString("1e%1").arg(qRound(std::log10(*number))));
    }
    return number ? withPowersOfTen(qt(formatBrief(*number))) : qt(std::get<std::string>(value));
}

QString formatMeasure(const std::string& measure, double value) {
    return QString::number(value, 'f', measure == stepsMeasure ? 0 : 3);
}

ChartAxis sweptAxis(const SweepMap& map, const GridAxis& axis) {
    ChartAxis shown{.range = {0, static_cast<double>(axis.values.size())},
                    .hasTicks = !axis.key.empty()};
    if (shown.hasTicks) {
        shown.label = qt(findRecipeParameter(map.recipe, axis.key).label()).simplified();
        const bool decades =
            axis.values.size() > 3 && std::ranges::all_of(axis.values, isPowerOfTen);
        for (const Value& value : axis.values) {
            shown.names.insert(static_cast<double>(shown.names.size()) + 0.5,
                               tickOf(value, decades));
        }
    }
    return shown;
}

/// "λ = 10, ε = 100: G-mean 0.912"
QString describeSweepCell(const SweepMap& map, const Choice& measure, Index column, Index row) {
    QStringList values;
    for (const GridAxis& axis : map.axes) {
        if (!axis.key.empty()) {
            values << qt(findRecipeParameter(map.recipe, axis.key)
                             .describe(axis.values[values.isEmpty() ? column : row]));
        }
    }
    const SweepCell& cell = map.cells[column][row];
    QString text = values.join(", ");
    if (cell.measures.contains(measure.id)) {
        text += ": " + qt(measure.label) + ' ' +
                formatMeasure(measure.id, cell.measures.at(measure.id));
    }
    if (cell.isPreview) {
        return text + " (a preview, from one fold and a small share of its points)";
    }
    return cell.complete ? text
                         : text + " (* too few points were made, or a solver did not converge)";
}

/// Each cell, with the tile that shows it.
using CellTiles = std::vector<std::pair<const SweepCell*, Tile*>>;

/// A value of the measure, turned so that higher is better.
double meritOnMap(const SweepMap& map, const std::string& measure, double value) {
    const auto* const score = std::ranges::find(scoreChoices, measure, &Named<Score>::id);
    const Dataset& data = map.workspace->working;
    const double prevalence =
        static_cast<double>(data.minorityCount()) / static_cast<double>(data.points.rows());
    return score == scoreChoices.end() ? value
                                       : Scorecard::meritOf(score->value, value, prevalence);
}

/// The values that the colours run between.
struct ColourScale {
    /// The bright end is the better one.
    double dark = 0;
    double bright = 0;
    /// Of a score over several folds: see `SweepMap::noiseAround`.
    std::optional<double> noise{};
    /// The best value, if it is more than noise above the median.
    std::optional<double> outstanding{};
};

/// A score's scale is several times as wide as its noise, so that luck shows as one colour.
std::optional<ColourScale> scaleOf(const SweepMap& map, const std::string& measure,
                                   const CellTiles& cells) {
    std::multimap<double, const SweepCell*> byMerit;
    Range range{largestNumber, -largestNumber};
    for (const auto& entry : cells) {
        if (const auto value = entry.first->measures.find(measure);
            value != entry.first->measures.end()) {
            byMerit.emplace(meritOnMap(map, measure, value->second), entry.first);
            range = {std::min(range.low, value->second), std::max(range.high, value->second)};
        }
    }
    if (byMerit.empty()) {
        return std::nullopt;
    }
    const auto [top, best] = *byMerit.rbegin();
    const double median = std::next(byMerit.begin(), (std::ssize(byMerit) - 1) / 2)->first;
    const bool falls = meritOnMap(map, measure, range.low) > meritOnMap(map, measure, range.high);
    ColourScale scale;
    double doubt = 0;
    if (isScoreMeasure(measure)) {
        scale.noise = map.noiseAround(*best, measure);
        // One split does not tell its noise.
        doubt = scale.noise.value_or(0.025);
    }
    const double width = std::max(range.high - range.low, std::min(4 * doubt, 1.0));
    const double low =
        std::max(std::min((range.low + range.high - width) / 2, std::max(range.high, 1.0) - width),
                 std::min(range.low, 0.0));
    scale.dark = falls ? low + width : low;
    scale.bright = falls ? low : low + width;
    if (top - median > doubt) {
        scale.outstanding = best->measures.at(measure);
    }
    return scale;
}

/// Returns the key to the colours, if they differ.
std::optional<Plot> colourTiles(const std::optional<ColourScale>& scale, const Choice& shown,
                                const CellTiles& cells) {
    const std::string& measure = shown.id;
    const bool varies = scale && scale->bright != scale->dark;
    for (const auto& [cell, tile] : cells) {
        tile->share = 0.12;
        tile->wordings = cell->measures.empty() ? QStringList() : QStringList{"–"};
        if (const auto value = cell->measures.find(measure); value != cell->measures.end()) {
            const QString text = formatMeasure(measure, value->second);
            tile->ramp = Ramp::Viridis;
            tile->share =
                varies ? (value->second - scale->dark) / (scale->bright - scale->dark) : 0.5;
            tile->wordings = {(cell->isPreview ? "≈" : "") + text + (cell->complete ? "" : "*")};
            tile->bold = !cell->isPreview && scale->outstanding &&
                         text == formatMeasure(measure, *scale->outstanding);
        }
    }
    if (!varies) {
        return std::nullopt;
    }
    const auto [low, high] = std::minmax(scale->dark, scale->bright);
    const Ticks round = ticksBetween(low, high, roundStep((high - low) / 8));
    Ticks ticks;
    for (auto tick = round.begin(); tick != round.end(); ++tick) {
        ticks[(tick.key() - scale->dark) / (scale->bright - scale->dark)] = tick.value();
    }
    return colourBar(Ramp::Viridis, ticks, qt(shown.label));
}

void addThumbnails(const Workspace& workspace, const CellTiles& cells) {
    Points minority;
    const ViewPoints view = workspace.minorityInView();
    for (Index i = 0; i < view.xy.rows(); i += view.xy.rows() / 150 + 1) {
        minority.emplace_back(view.xy(i, 0), view.xy(i, 1));
    }
    for (const auto& [cell, tile] : cells) {
        tile->marks = {
            {{}, pointLook(Ink::Minority), cell->points ? minority : Points()},
            {{}, pointLook(Ink::Synthetic), cell->points ? asPoints(*cell->points) : Points()}};
        tile->view = fitView(minority, {});
    }
}

QStringList sweepHeading(const SweepMap& map, const Choice& measure, bool thumbnails,
                         std::optional<double> noise) {
    const bool usual = map.recipe.classifier.id == defaultFor(Part::Classifier).id;
    const QString name =
        qt(nameOf(map.recipe) + (map.hadFlatGuide() ? " (flat guide: OTOS-α)" : "") +
           (usual ? "" : ", " + map.recipe.typeAt({Part::Classifier}).name));
    const QString what = thumbnails ? "synthetic points, on the minority" : qt(measure.label);
    const std::map<std::string, double>& first = map.cells[0][0].measures;
    if (!thumbnails && !first.empty() && !first.contains(measure.id)) {
        return {name + " has no " + what.toLower()};
    }
    if (!thumbnails && map.hasPreviews()) {
        return {name + ": " + what + ", where ≈ marks a preview", name + ": ≈ is a preview"};
    }
    const QString luck = noise ? ", noise ±" + formatMeasure(measure.id, *noise) : "";
    return {name + ": " + what + (thumbnails ? "" : " over " + qt(map.basis)) + luck,
            name + ": " + what + luck, name + ": " + what, name};
}

} // namespace

NearestCell nearestCell(const SweepMap& map, const PanelResult& result, FixedThreshold threshold) {
    Recipe recipe = result.recipe;
    if (threshold) {
        recipe.classifier.settings[thresholdKey] = *threshold;
    }
    std::array places{0, 0};
    bool exact = true;
    for (const RecipeParameter& entry : parametersOf(recipe)) {
        const std::optional<Value> given = entry.valueIn(recipe);
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (const GridAxis& axis = map.axes.at(i); axis.key == entry.key) {
                const bool ofMultiples = factorOf(axis.values[0]).has_value();
                std::optional<Value> value = given;
                if (!given || factorOf(*given).has_value() != ofMultiples) {
                    value =
                        ofMultiples ? result.resampling.multiple(entry) : result.resolved(entry);
                }
                places.at(i) = value ? placeOn(axis, *value) : 0;
                exact = exact && value == axis.values[places.at(i)];
            }
        }
    }
    return {{places[0], places[1]}, exact};
}

Chart sweepChart(const SweepMap& map, const SweepSettings& settings,
                 const std::optional<NearestCell>& marked) {
    const Arguments arguments(sweepParameters(), settings.values);
    const bool thumbnails = arguments[sweepViewKey] == SweepView::Thumbnails;
    const Choice& measure =
        findById(sweepParameters()[0].choices, arguments[measureKey], "measure");
    Plot plot{.x = sweptAxis(map, map.axes[0]), .y = sweptAxis(map, map.axes[1])};
    plot.tiles.reserve(map.cells.size() * map.cells[0].size());
    CellTiles cells;
    for (int column = 0; column < std::ssize(map.cells); ++column) {
        for (int row = 0; row < std::ssize(map.cells[column]); ++row) {
            plot.tiles.push_back({.area = QRectF(column, row, 1, 1),
                                  .description = describeSweepCell(map, measure, column, row)});
            cells.emplace_back(&map.cells[column][row], &plot.tiles.back());
        }
    }
    if (thumbnails) {
        addThumbnails(*map.workspace, cells);
    }
    const std::optional<ColourScale> scale =
        thumbnails ? std::nullopt : scaleOf(map, measure.id, cells);
    const std::optional<Plot> key = thumbnails ? std::nullopt : colourTiles(scale, measure, cells);
    if (marked) {
        plot.outlines = {{QRectF(marked->first, QSizeF(1, 1)),
                          {.ink = Ink::Minority,
                           .dash = marked->second ? Dash::Solid : Dash::Dotted,
                           .size = 2.5}}};
    }

    const QStringList heading =
        sweepHeading(map, measure, thumbnails, scale ? scale->noise : std::nullopt);
    Chart chart{heading[0],
                {plot},
                thumbnails ? 175.0 : 85.0,
                map.axes[1].key.empty() ? 0.2 : 0.8,
                {thumbnails ? "Synthetic points, on the minority."
                            : qt(measure.label + " over " + map.basis + '.')},
                heading,
                22,
                {ChartKind::Sweep},
                key};
    if (scale && scale->outstanding) {
        chart.footnotes << (isScoreMeasure(measure.id) ? "The best is bold."
                                                       : "The highest is bold.");
    }
    if (scale && scale->noise) {
        chart.footnotes << "Differences under " + formatMeasure(measure.id, *scale->noise) +
                               " are within the luck of the folds.";
    }
    if (!map.workspace->leaks.empty() && !thumbnails) {
        chart.caveats = "Scores may be inflated by a leak.";
        chart.footnotes << chart.caveats;
    }
    if (!map.isComplete() && !thumbnails) {
        chart.footnotes << "* Too few points were made, or a solver did not converge.";
    }
    return chart;
}

} // namespace ballast
