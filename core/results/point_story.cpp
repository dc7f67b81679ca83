#include "core/results/point_story.h"

#include "core/base/lists.h"
#include "core/classify/one_vs_rest.h"
#include "core/numeric/neighbours.h"
#include "core/pipeline/catalogue.h"
#include "core/results/panel_result.h"
#include "core/results/rows/row_cells.h"

#include <algorithm>

namespace ballast {
namespace {

constexpr double visibleWeight = 0.01;
constexpr Index mostListed = 6;

std::string coordinatesOf(const RowVector& point) {
    const std::vector<double> values(point.begin(), point.end());
    return "(" + listed(transformed(values, formatBrief), 4) + ")";
}

/// "23% for the minority", "0.52", or for a calibrated SVM "0.52, or 61% for the minority".
std::string describeScore(double score, ScoreKind kind,
                          const std::optional<Calibration>& calibration) {
    const std::string risk =
        calibration ? formatPercent((*calibration)(score)) + " for the minority" : "";
    return kind == ScoreKind::Margin
               ? fmt::format("{:.2f}{}{}", score, calibration ? ", or " : "", risk)
               : risk;
}

void addScore(const PanelResult& result, const RowVector& point, FixedThreshold threshold,
              PointStory& story) {
    if (!result.model) {
        return;
    }
    if (const OneVsRest* const classes = result.model->byClass()) {
        const auto verdictOf = [&](const OneVsRest& model) {
            return "class " +
                   result.workspace->working.apart[winnersOf(model.classScores(point))[0]].name;
        };
        story.facts.emplace_back(
            "Called", verdictOf(*classes) + (result.changesAnything()
                                                 ? "; " + verdictOf(*result.baseline->byClass()) +
                                                       " before resampling"
                                                 : ""));
        return;
    }
    const ScoreKind kind = findClassifier(result.recipe.classifier.id).traits.scores;
    const Decision decision = result.decision.at(threshold);
    const double score = result.scores(point)(0);
    std::string text =
        fmt::format("{}, so it is called {}", describeScore(score, kind, decision.calibration),
                    score > decision.cut ? "minority" : "majority");
    if (result.changesAnything()) {
        text +=
            fmt::format("; {} before resampling", describeScore(result.baseline->scores(point)(0),
                                                                kind, Calibration::own(kind)));
    }
    story.facts.emplace_back(wordsFor(result.recipe.classifier).score, text);
}

void addVoters(const PanelResult& result, std::size_t step, Index row, PointStory& story) {
    std::vector<std::string> names;
    for (const Vote& vote : result.resampling.steps[step].votes) {
        if (vote.against == row) {
            names.push_back(nameOfRow(*result.workspace, story.linked.emplace_back(vote.voter)));
        }
    }
    if (!names.empty()) {
        const bool cleans =
            findSampler(result.recipe.steps[step].id).traits.family == Family::Cleaning;
        story.facts.emplace_back(cleans ? "Voted out by" : "Stands in for it",
                                 listed(names, mostListed));
    }
}

void addRemoval(const PanelResult& result, Index row, PointStory& story) {
    for (std::size_t i = 0; i < result.recipe.steps.size(); ++i) {
        for (const Removal& removal : result.resampling.steps[i].removals) {
            if (std::ranges::binary_search(removal.rows, row)) {
                story.facts.emplace_back("Removed",
                                         fmt::format("by {}, since {}",
                                                     findSampler(result.recipe.steps[i].id).name,
                                                     removal.why));
                addVoters(result, i, row, story);
            }
        }
        for (const std::array<Index, 2>& link : result.resampling.steps[i].links) {
            if (link[0] == row || link[1] == row) {
                const Index other = story.linked.emplace_back(link[0] + link[1] - row);
                story.facts.emplace_back("Linked to", nameOfRow(*result.workspace, other) +
                                                          ", of the other class");
            }
        }
    }
}

void addOffspring(const PanelResult& result, Index row, PointStory& story) {
    double total = 0;
    bool couldBeParent = false;
    for (const StepResult& step : result.resampling.steps) {
        const bool comesLater = row < result.resampling.realRows + step.firstPoint;
        couldBeParent = couldBeParent || (comesLater && step.made > 0 &&
                                          step.makesMinority == result.isMinority(row));
        for (Index child = 0; comesLater && child < step.made; ++child) {
            if (const double weight = step.lineage.weightOf(child, row); weight >= visibleWeight) {
                total += weight;
                story.children.push_back({step.firstPoint + child, weight});
            }
        }
    }
    const bool standsIn = result.resampling.hasGeneratedPoints();
    if (standsIn && total > 0) {
        story.facts.emplace_back("Nearest to",
                                 counted(std::ssize(story.children), "synthetic point"));
    } else if (total > 0 || (couldBeParent && !standsIn)) {
        story.facts.emplace_back(
            "Produced",
            fmt::format("{}, with a mean weight of {:.0f}% in them",
                        counted(std::ssize(story.children), "synthetic point"),
                        100 * total /
                            static_cast<double>(std::max<std::size_t>(story.children.size(), 1))));
    }
}

void addQuantities(const PanelResult& result, Index row, PointStory& story) {
    for (const Quantity& quantity : result.quantities) {
        const auto found = std::ranges::find(quantity.rows, row);
        if (found != quantity.rows.end()) {
            story.facts.emplace_back(capitalised(quantity.name),
                                     quantity.describe(found - quantity.rows.begin()));
        }
    }
}

/// Of a point that has one parent, or two.
void addKinship(const PanelResult& result, Kinship kinship, const std::array<Parent, 2>& pair,
                PointStory& story) {
    const std::string first = nameOfRow(*result.workspace, pair[0].row);
    if (kinship == Kinship::Generated) {
        story.facts.emplace_back(
            "Parents",
            "none, since it is given or drawn from a model; the nearest of its class is " + first);
    } else if (pair[0].row == pair[1].row) {
        story.facts.emplace_back(
            "Parent", (kinship == Kinship::Moved ? "drawn from " : "a copy of ") + first);
    } else {
        const bool outward = pair[1].weight < 0;
        story.facts.emplace_back(
            "Parents", fmt::format("from {}{} {}{}", first, outward ? ", away from" : " toward",
                                   nameOfRow(*result.workspace, pair[1].row),
                                   result.isMinority(pair[1].row) ? "" : ", which is majority"));
        story.facts.emplace_back("Gap", fmt::format("{:.2f} of the {}", std::abs(pair[1].weight),
                                                    outward ? "distance between them" : "way"));
    }
}

PointStory syntheticStory(const PanelResult& result, Index point, FixedThreshold threshold) {
    const Workspace& workspace = *result.workspace;
    const Resampling& resampling = result.resampling;
    const StepResult& step = resampling.stepOf(point);
    PointStory story{fmt::format("Synthetic point {}", point + 1)};
    addRemoval(result, resampling.realRows + point, story);

    std::vector<std::string> shares;
    for (const Parent& parent : resampling.parentsOf(point)) {
        story.parents.push_back({parent.row, parent.weight});
        if (parent.weight >= visibleWeight || shares.empty()) {
            shares.push_back(
                fmt::format("{:.0f}% {}", 100 * parent.weight, nameOfRow(workspace, parent.row)));
        }
    }
    if (step.transport) {
        story.facts.emplace_back("Its mass goes to", listed(shares, mostListed));
        if (workspace.table->format == Table::generated) {
            story.facts.emplace_back(
                "Prior point", coordinatesOf(step.transport->prior.row(point - step.firstPoint)));
        }
    } else if (step.lineage.pairs().empty()) {
        story.facts.emplace_back("The mean of", listed(shares, mostListed));
    } else {
        addKinship(result, step.lineage.kinship, step.lineage.pairs()[point - step.firstPoint],
                   story);
    }
    addOffspring(result, resampling.realRows + point, story);
    if (std::ranges::any_of(workspace.selection.data.schema->fields, &Field::isDiscrete) &&
        (workspace.worksInPlane() ||
         !findSampler(result.recipe.steps[&step - resampling.steps.data()].id)
              .traits.choosesCategories)) {
        story.facts.emplace_back(
            "Categories", "from " + nameOfRow(workspace, step.donorOf(point - step.firstPoint)));
    }
    addQuantities(result, resampling.realRows + point, story);
    addScore(result, resampling.points.row(point), threshold, story);
    return story;
}

std::string classOf(const Dataset& data, Index point) {
    if (data.keepsClassesApart()) {
        return "class " + data.apart[data.placeOf(data.labels[point])].name;
    }
    return data.isMinority(point) ? "minority" : "majority";
}

std::string rowOf(const Workspace& workspace, Index point) {
    const Selection& selection = workspace.selection;
    const Table& table = *workspace.table;
    std::vector<std::string> cells;
    if (workspace.spec.edits.placed.contains(selection.rows[point])) {
        return "painted at " + coordinatesOf(selection.data.points.row(point));
    }
    for (const Column& column : table.columns) {
        cells.push_back(fmt::format("{} = {}", selection.columns[cells.size()].name,
                                    column.cells[selection.rows[point]].substr(0, 60)));
    }
    return listed(cells, 40);
}

PointStory realStory(const PanelResult& result, Index point, FixedThreshold threshold) {
    const Workspace& workspace = *result.workspace;
    const Dataset& data = workspace.working;
    PointStory story{
        fmt::format("{}, {}", capitalised(nameOfRow(workspace, point)), classOf(data, point))};
    addRemoval(result, point, story);
    addOffspring(result, point, story);
    story.neighbours = nearestNeighbours(data.points, {point}, data.allRows(), 5)[0];
    const std::vector<std::string> names =
        transformed(story.neighbours, [&](Index row) { return nameOfRow(workspace, row); });
    const Index others = std::ranges::count_if(story.neighbours, [&](Index row) {
        return data.keepsClassesApart() ? data.labels[row] != data.labels[point]
                                        : !data.isMinority(row);
    });
    story.facts.emplace_back(
        result.resampling.made() > 0 ? "Real neighbours" : "Neighbours",
        fmt::format("{} ({} of them {})", joined(names), others,
                    data.keepsClassesApart() ? "of another class" : "majority"));
    addQuantities(result, point, story);
    addScore(result, data.points.row(point), threshold, story);
    story.facts.emplace_back("Row", rowOf(workspace, point));
    return story;
}

} // namespace

std::string nameOfRow(const Workspace& workspace, Index row) {
    if (const Index real = workspace.working.points.rows(); row >= real) {
        return fmt::format("synthetic point {}", row - real + 1);
    }
    const Table& table = *workspace.table;
    const Index own = workspace.selection.rows[row];
    const bool fromFile = own < table.rows() && table.format != Table::generated;
    return fromFile ? fmt::format("line {}", table.lines[own]) : fmt::format("point {}", own + 1);
}

RowBesideParents rowBesideParents(const PanelResult& result, Index point) {
    constexpr Index mostParents = 3;
    const RowCells cells(*result.workspace, result.resampling);
    RowBesideParents rows{{"Synthetic"},
                          transformed(result.workspace->selection.columns, &ColumnUse::name),
                          {transformed(cells[result.resampling.realRows + point], readableCell)}};
    std::vector<Parent> parents = result.resampling.parentsOf(point);
    // The parent that gave the categories may be a light one.
    const auto donor = std::ranges::find(parents, cells.synthetic().sourceOf(point), &Parent::row);
    if (donor != parents.end() && donor - parents.begin() >= mostParents) {
        std::iter_swap(donor, parents.begin() + mostParents - 1);
    }
    parents.resize(std::min(std::ssize(parents), mostParents));
    for (const Parent& parent : parents) {
        rows.headings.push_back(
            fmt::format("{} ({})", nameOfRow(*result.workspace, parent.row),
                        result.resampling.stepOf(point).lineage.kinship == Kinship::Generated
                            ? "nearest"
                            : formatPercent(parent.weight)));
        rows.cells.push_back(transformed(cells[parent.row], readableCell));
    }
    return rows;
}

PointId pointAtRow(const PanelResult& result, Index row) {
    const Index real = result.resampling.realRows;
    return {row >= real, row >= real ? row - real : row};
}

Index rowOfPoint(const PanelResult& result, PointId point) {
    return point.index + (point.synthetic ? result.resampling.realRows : 0);
}

bool hasPoint(const PanelResult& result, PointId point) {
    return point.index >= 0 &&
           point.index < (point.synthetic ? result.resampling.made()
                                          : result.workspace->working.points.rows());
}

PointStory tellStory(const PanelResult& result, PointId point, FixedThreshold threshold) {
    return (point.synthetic ? syntheticStory : realStory)(result, point.index, threshold);
}

} // namespace ballast
