#include "core/evaluate/sweep.h"

#include "core/base/lists.h"
#include "core/evaluate/compare/significance.h"
#include "core/evaluate/fold.h"
#include "core/evaluate/outcome.h"
#include "core/evaluate/places.h"
#include "core/evaluate/protocol.h"
#include "core/pipeline/preview_share.h"
#include "core/pipeline/resample.h"
#include "core/tables/workspace.h"

#include <algorithm>
#include <tuple>

namespace ballast {
namespace {

/// The slider's range, moved by whole decades if the automatic value would lie outside it.
Range usualRange(const Parameter& parameter, std::optional<double> automatic) {
    const Range range = parameter.slider;
    if (!automatic || parameter.scale != Parameter::Scale::Log) {
        return range;
    }
    const double value = std::clamp(*automatic, 1e-290, 1e290);
    if (value >= range.low && value <= range.high) {
        return range;
    }
    const double factor =
        std::pow(10, std::round(std::log10(value / std::sqrt(range.low * range.high))));
    return {range.low * factor, range.high * factor};
}

/// Around the automatic value if there is one, and with the value in use in place of the nearest.
std::vector<Value> valuesAround(const Recipe& recipe, const RecipeParameter& entry, Index count,
                                const Resampling& trial) {
    const Parameter& parameter = *entry.parameter;
    const std::optional<double> automatic = trial.automatic(entry);
    if (parameter.multiples) {
        std::vector<Value> values = asMultiples(valuesBetween(parameter, {1.0 / 30, 30}, count));
        const std::optional<Value> given = entry.valueIn(recipe);
        if (const std::optional<Value> present =
                given && factorOf(*given) ? given : trial.multiple(entry)) {
            values[placeOn({entry.key, values}, *present)] = *present;
        }
        return values;
    }
    const double centre = std::clamp(automatic.value_or(1), 1e-290, 1e290);
    std::vector<Value> values = valuesBetween(parameter,
                                              automatic && parameter.scale == Parameter::Scale::Log
                                                  ? Range{centre / 30, centre * 30}
                                                  : parameter.slider,
                                              count);
    const std::optional<Value> given = entry.valueIn(recipe);
    if (const std::optional<Value> present = automatic ? atScale(given, *automatic) : given;
        present && std::holds_alternative<double>(*present)) {
        values[placeOn({entry.key, values}, *present)] = *present;
    }
    return values;
}

GridAxis axisOf(const Recipe& recipe, const std::string& text, Index count, Grids grids,
                const Resampling& trial) {
    if (text.empty()) {
        return {"", {0.0}};
    }
    GridAxis axis = parseAxis(recipe, text, count);
    const RecipeParameter entry = findRecipeParameter(recipe, axis.key);
    const Parameter& parameter = *entry.parameter;
    if (!parameter.choices.empty()) {
        const std::vector<std::string> ids = idsOf(parameter.choices);
        return axis.values.empty() ? GridAxis{axis.key, {ids.begin(), ids.end()}} : axis;
    }
    if (axis.values.empty()) {
        axis.values =
            grids == Grids::Fair
                ? valuesAround(recipe, entry, count, trial)
                : valuesBetween(parameter, usualRange(parameter, trial.automatic(entry)), count);
    }
    std::ranges::sort(axis.values, {}, [](const Value& value) {
        return std::tuple(value.index(), magnitudeOf(value), value);
    });
    return axis;
}

Settings oneRepeat(Settings protocol) {
    protocol[repeatsKey] = 1.0;
    return protocol;
}

std::vector<std::array<double, 2>> cloudOf(const Workspace& workspace,
                                           const Resampling& resampling) {
    Indices rows =
        keptIf(resampling.keptRows(), [&](Index row) { return row >= resampling.realRows; });
    rows.resize(std::min<std::size_t>(rows.size(), 200));
    return placesOf(workspace.toView(resampling.rowsOf(workspace.working, rows).points));
}

void average(const std::vector<Trial>& trials, SweepCell& cell) {
    std::map<std::string, std::vector<double>>& values = cell.byFold;
    for (const Trial& trial : trials) {
        for (const Named<Score>& score : scoreChoices) {
            if (!std::isnan(trial.card[score.value])) {
                values[std::string(score.id)].push_back(trial.card[score.value]);
            }
        }
        if (trial.spread) {
            values[spreadMeasure].push_back(*trial.spread);
        }
        if (trial.steps) {
            values[stepsMeasure].push_back(*trial.steps);
        }
        cell.guideWasFlat = cell.guideWasFlat || trial.guideWasFlat;
        cell.complete = cell.complete && trial.complete && trial.trained;
    }
    for (const auto& entry : values) {
        cell.measures[entry.first] = estimate(entry.second).mean;
    }
}

bool hasCell(const SweepMap& map, const std::function<bool(const SweepCell&)>& test) {
    return std::ranges::any_of(
        map.cells, [&](const auto& column) { return std::ranges::any_of(column, test); });
}

} // namespace

Settings SweepMap::settingsAt(Index column, Index row) const {
    Settings cell{{axes[0].key, axes[0].values[column]}, {axes[1].key, axes[1].values[row]}};
    cell.erase("");
    return cell;
}

std::optional<double> SweepMap::noiseAround(const SweepCell& best,
                                            const std::string& measure) const {
    const std::vector<double>& own = best.byFold.at(measure);
    if (own.size() < 2) {
        return std::nullopt;
    }
    std::vector<double> margins;
    for (const std::vector<SweepCell>& column : cells) {
        for (const SweepCell& cell : column) {
            if (const auto other = cell.byFold.find(measure);
                other != cell.byFold.end() && other->second.size() == own.size()) {
                margins.push_back(*pairedTest(own, other->second, testRatio).margin);
            }
        }
    }
    std::ranges::sort(margins);
    // Cells that are nearly the same have no margin, so the best one's standard error is a floor.
    return std::max(margins[margins.size() / 2], estimate(own).sd / std::sqrt(own.size()));
}

bool SweepMap::hadFlatGuide() const {
    return hasCell(*this, &SweepCell::guideWasFlat);
}

bool SweepMap::hasPreviews() const {
    return hasCell(*this, &SweepCell::isPreview);
}

bool SweepMap::isComplete() const {
    return !hasCell(*this, std::not_fn(&SweepCell::complete));
}

bool SweepMap::isEmpty() const {
    return !hasCell(*this, [](const SweepCell& cell) { return !cell.measures.empty(); });
}

std::vector<RecipeParameter> sweepableParameters(const Recipe& recipe) {
    std::vector<RecipeParameter> entries = parametersOf(recipe);
    // A choice that switches other parameters on and off would change what the axes are.
    std::erase_if(entries, [](const RecipeParameter& entry) {
        return entry.parameter == &classifierChoice();
    });
    std::ranges::stable_sort(entries, {}, [](const RecipeParameter& entry) {
        return std::pair(entry.parameter->grid.empty(), !entry.parameter->choices.empty());
    });
    return entries;
}

SweepSettings fittedSweep(const Recipe& recipe, SweepSettings settings) {
    const std::vector<RecipeParameter> entries = sweepableParameters(recipe);
    const auto fit = [&](std::string& axis, const std::string& other) {
        try {
            if (const std::string key = parseAxis(recipe, axis, 2).key;
                key != keyOf(other) && contains(entries, key, &RecipeParameter::key)) {
                axis.replace(0, axis.find('='), key);
                return;
            }
        } catch (const InputError&) {
            // It was meant for another method.
        }
        const auto next = std::ranges::find_if(entries, [&](const RecipeParameter& entry) {
            return entry.key != keyOf(other) && entry.parameter->choices.empty() &&
                   entry.parameter->words.empty();
        });
        axis = next == entries.end() ? "" : next->key;
    };
    fit(settings.x, settings.y);
    fit(settings.y, settings.x);
    if (settings.x.empty()) {
        std::swap(settings.x, settings.y);
    }
    return settings;
}

Recipe withoutSweptValues(Recipe recipe, const SweepSettings& settings) {
    const SweepSettings fitted = fittedSweep(recipe, settings);
    for (const RecipeParameter& entry : parametersOf(recipe)) {
        if (entry.key == keyOf(fitted.x) || entry.key == keyOf(fitted.y)) {
            entry.set(recipe, std::nullopt);
        }
    }
    return recipe;
}

Sweep::Sweep(SharedWorkspace workspace, const Recipe& recipe, const SweepSettings& settings,
             const Settings& protocol, Seed seed, const std::stop_token& stop)
    : empty_{std::move(workspace), withoutSweptValues(recipe, settings)}, seed_(seed),
      splits_(*empty_.workspace, oneRepeat(protocol), seed), models_(splits_.size() + 1) {
    const Grids grids = gridsOf(protocol);
    const Recipe& present = grids == Grids::Fair ? recipe : empty_.recipe;
    const Resampling trial = resample(empty_.workspace->working, present, seed,
                                      {.stop = stop, .tolerance = 1e-2, .models = models_.data()});
    const Index count = Arguments(sweepParameters(), settings.values)[cellsKey];
    const SweepSettings fitted = fittedSweep(empty_.recipe, settings);
    empty_.axes = {axisOf(present, fitted.x, count, grids, trial),
                   axisOf(present, fitted.y, count, grids, trial)};
    const Split first = splits_[0];
    empty_.testRatio =
        static_cast<double>(first.test.size()) / static_cast<double>(first.training.size());
    const std::size_t rows = empty_.axes[1].values.size();
    empty_.cells.assign(empty_.axes[0].values.size(), std::vector<SweepCell>(rows));
    empty_.basis = splits_.basis();
    if (empty_.workspace->isProjected()) {
        empty_.basis += empty_.workspace->worksInPlane() ? ", in the plane" : ", in the full space";
    }
    for (std::size_t column = 0; column < empty_.cells.size(); ++column) {
        previews_.add(static_cast<Index>(rows));
        for (Index split = -1; split < splits_.size(); ++split) {
            tasks_.add(static_cast<Index>(rows));
        }
    }
}

Sweep::Strip Sweep::runStrip(Index column, Index split, double share, const std::stop_token& stop,
                             const std::function<void()>& tick) const {
    const Workspace& whole = *empty_.workspace;
    ModelCache& models = models_[split + 1];
    const Index rows = std::ssize(empty_.cells[column]);
    std::optional<Fold> fold;
    if (split >= 0) {
        fold.emplace(whole, splits_[split], asPreview({.stop = stop, .models = &models}, share));
    }
    Memo memo;
    Strip strip{std::vector<Trial>(rows), decltype(Strip::clouds)(rows)};
    // From the top down, since a solve can start from one at a larger ε.
    for (Index row = rows - 1; row >= 0; --row) {
        const Recipe recipe = withCell(empty_.recipe, empty_.settingsAt(column, row));
        if (fold) {
            strip.trials[row] = fold->run(recipe);
            strip.trials[row].predictions.reset();
        } else {
            // A thumbnail shows no finer error than this.
            strip.clouds[row] = cloudOf(
                whole,
                resample(whole.working, recipe, seed_,
                         {.stop = stop, .memo = &memo, .tolerance = 1e-3, .models = &models}));
        }
        tick();
    }
    return strip;
}

void Sweep::preview(const std::stop_token& stop, ThreadOptions threading) {
    const Workspace& whole = *empty_.workspace;
    if (const double share = previewShare(whole.working, PreviewOf::Scores); share < 1) {
        previews_.run(
            [&](Index column, const std::function<void()>& tick) {
                return runStrip(column, 0, share, stop, tick);
            },
            {stop}, threading.holding(Fold::weightOf(whole)));
    }
}

void Sweep::run(const Progress& progress, ThreadOptions threading) {
    const Index perColumn = splits_.size() + 1;
    tasks_.run(
        [&](Index task, const std::function<void()>& tick) {
            return runStrip(task / perColumn, task % perColumn - 1, 1, progress.stop, tick);
        },
        progress, threading.holding(Fold::weightOf(*empty_.workspace)));
}

SweepMap Sweep::map() const {
    SweepMap map = empty_;
    const std::vector<std::shared_ptr<const Strip>> strips = tasks_.results();
    const std::vector<std::shared_ptr<const Strip>> previews = previews_.results();
    for (Index column = 0; column < std::ssize(map.cells); ++column) {
        const auto whole = strips.begin() + column * (splits_.size() + 1);
        const std::span folds(whole + 1, splits_.size());
        for (std::size_t row = 0; row < map.cells[column].size(); ++row) {
            SweepCell& cell = map.cells[column][row];
            if (*whole) {
                cell.points = (*whole)->clouds[row];
            }
            if (!contains(folds, nullptr)) {
                average(transformed(folds, [row](const auto& fold) { return fold->trials[row]; }),
                        cell);
            } else if (previews[column]) {
                average({previews[column]->trials[row]}, cell);
                cell.isPreview = cell.complete = true;
            }
        }
    }
    return map;
}

} // namespace ballast
