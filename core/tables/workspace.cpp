#include "core/tables/workspace.h"

#include "core/base/lists.h"
#include "core/data/mixed_distance.h"
#include "core/numeric/products.h"
#include "core/tables/given_tables.h"
#include "core/tables/leaks/closing.h"
#include "core/tables/test_rows.h"
#include "core/tables/toys/toys.h"

#include <algorithm>

namespace ballast {
namespace {

SharedTable tableOf(const DataSpec& spec, Seed seed) {
    if (const auto* const table = std::get_if<SharedTable>(&spec.source)) {
        return *table;
    }
    if (const auto* const choice = spec.toy()) {
        const Toy& toy = findToy(choice->id);
        Table table = toy.make(Arguments(toy.parameters, choice->settings), seed);
        table.name = "toy:" + toy.id;
        return std::make_shared<const Table>(std::move(table));
    }
    return std::make_shared<const Table>(
        Table{"canvas", "painted", {{"x1"}, {"x2"}, {"label", Column::Declared::Label}}});
}

Selection blankSelection() {
    return {
        .labelColumn = 2,
        .classes = {{"0", 0, false}, {"1", 0, true}},
        .columns = {{"x1", ColumnKind::Continuous},
                    {"x2", ColumnKind::Continuous},
                    {"label", ColumnKind::Flag}},
        .features = {{"x1", 0}, {"x2", 1}},
        .data = {.points = Matrix(0, 2),
                 .schema = std::make_shared<const Schema>(Schema{
                     {{"x1", ColumnKind::Continuous, {0}}, {"x2", ColumnKind::Continuous, {1}}}})}};
}

Indices chosenAxes(const Workspace& workspace) {
    const std::vector<Feature>& features = workspace.selection.features;
    Indices axes;
    for (const std::string& name : workspace.spec.axes) {
        auto found = std::ranges::find(features, name, &Feature::name);
        if (found == features.end()) {
            found =
                std::ranges::find(features, workspace.table->findColumn(name), &Feature::column);
        }
        if (found == features.end()) {
            throw InputError("column {} is not a feature, so it cannot be an axis", inQuotes(name));
        }
        axes.push_back(found - features.begin());
    }
    if (axes.size() != 2 || axes[0] == axes[1]) {
        throw InputError("the axes must be two different features");
    }
    return axes;
}

/// The rows of each class that is kept apart, or else of the majority and the minority.
std::vector<Indices> rowsByClass(const Dataset& data) {
    if (!data.keepsClassesApart()) {
        return {data.majorityRows(), data.minorityRows()};
    }
    std::vector<Indices> groups(data.apart.size());
    for (const Index row : data.allRows()) {
        groups[data.placeOf(data.labels[row])].push_back(row);
    }
    std::erase(groups, Indices());
    return groups;
}

Plane planeOf(const Workspace& workspace, const Matrix& scaled, const std::stop_token& stop) {
    if (!workspace.spec.axes.empty()) {
        return featurePlane(scaled, chosenAxes(workspace));
    }
    if (workspace.isProjected()) {
        // The plane of a boundary waits for a model.
        return workspace.spec.plane == PlaneKind::Discriminant
                   ? discriminantPlane(scaled, rowsByClass(workspace.selection.data), stop)
                   : principalPlane(scaled);
    }
    return featurePlane(scaled, scaled.cols() == 1 ? Indices{0} : Indices{0, 1});
}

void project(Workspace& workspace, const std::stop_token& stop) {
    Dataset scaled = workspace.selection.data.scaledBy(workspace.scaling);
    workspace.plane = planeOf(workspace, scaled.points, stop);
    // Two columns that are shown as they stand keep their kinds, as they do in an export.
    const bool keepsKinds = !workspace.isProjected() && workspace.plane.axes.isIdentity() &&
                            workspace.plane.origin.isZero();
    workspace.working = workspace.worksInPlane() && !keepsKinds
                            ? scaled.mapped(workspace.plane.project(scaled.points))
                            : std::move(scaled);
    workspace.view = workspace.toView(workspace.working.points);
}

/// For a workspace on those points of the whole one.
void addGivenRows(const Workspace& whole, const Indices& points, Index part, Workspace& workspace) {
    workspace.working.given = transformed(
        whole.given,
        [&](const std::shared_ptr<const GivenTable>& table) -> std::shared_ptr<const GivenRows> {
            const std::shared_ptr<GivenRows> rows =
                table ? compareGiven(*table, part, whole, points) : nullptr;
            if (rows) {
                rows->points = workspace.toWorking(rows->points);
            }
            return rows;
        });
}

void fill(Workspace& workspace, const Progress& progress) {
    if (std::holds_alternative<BlankCanvas>(workspace.spec.source)) {
        workspace.selection = blankSelection();
    }
    readAndCloseLeaks(workspace, progress.part(0, 0.7));
    progress.report(8, 10);
    project(workspace, progress.stop);
    for (const SharedTable& table : workspace.spec.givenTables) {
        workspace.given.push_back(
            table ? std::make_shared<const GivenTable>(readGivenTable(*table, workspace))
                  : nullptr);
    }
    addGivenRows(workspace, workspace.working.allRows(), wholeTable, workspace);
}

} // namespace

Notes Workspace::readingNotes() const {
    Notes all = selection.notes;
    append(all, transformed(closedLeaks, &Leak::note));
    if (test) {
        append(all, test->notes, "in the test file, ");
    }
    for (const std::shared_ptr<const GivenTable>& table : given) {
        if (table) {
            append(all, table->notes, fmt::format("in {}, ", table->name));
        }
    }
    return all;
}

Notes Workspace::leakNotes() const {
    return transformed(leaks, &Leak::note);
}

Notes Workspace::notes() const {
    Notes all = readingNotes();
    append(all, leakNotes());
    return all;
}

Index Workspace::totalRows() const {
    const Edits& edits = spec.edits;
    return table->rows() - std::ssize(edits.erased) +
           std::distance(edits.placed.lower_bound(table->rows()), edits.placed.end());
}

std::string Workspace::summary() const {
    if (working.keepsClassesApart()) {
        return fmt::format("{} of {}, in {} classes, with {}", working.points.rows(),
                           counted(totalRows(), "row"), working.apart.size(),
                           counted(std::ssize(selection.features), "feature"));
    }
    const Index minority = working.minorityCount();
    return fmt::format("{} of {}, {} minority against {} majority, with {}", working.points.rows(),
                       counted(totalRows(), "row"), minority, working.points.rows() - minority,
                       counted(std::ssize(selection.features), "feature"));
}

Matrix Workspace::toWorking(const Matrix& inFileUnits) const {
    const Matrix scaled = scaling.apply(inFileUnits);
    return worksInPlane() ? plane.project(scaled) : scaled;
}

ViewPoints Workspace::toView(const Matrix& workingPoints) const {
    ViewPoints view{Eigen::MatrixX2d::Zero(workingPoints.rows(), 2)};
    if (workingPoints.rows() > 0) {
        view.xy.leftCols(plane.axes.cols()) =
            worksInPlane() ? workingPoints : plane.project(workingPoints);
    }
    return view;
}

Plane Workspace::planeInWorking() const {
    const Index d = plane.axes.cols();
    return worksInPlane() ? Plane{RowVector::Zero(d), Matrix::Identity(d, d), {}} : plane;
}

PlaneMetric Workspace::metricInPlane(const Matrix& map) const {
    const Matrix axes = map * planeInWorking().axes;
    const Index last = axes.cols() - 1;
    return {axes.col(0).squaredNorm(), last > 0 ? axes.col(0).dot(axes.col(1)) : 0,
            axes.col(last).squaredNorm()};
}

RowVector Workspace::toFileUnits(const RowVector& displacement) const {
    const RowVector scaled = worksInPlane() ? displacement * plane.axes.transpose() : displacement;
    return scaled.cwiseProduct(scaling.unit);
}

std::string Workspace::axisLabel(Index axis) const {
    if (axis >= plane.axes.cols()) {
        return "";
    }
    if (!plane.features.empty()) {
        return selection.features[plane.features[axis]].name;
    }
    std::string name = fmt::format("PC {}", axis + 1);
    if (plane.kind == PlaneKind::Boundary) {
        name = axis == 0 ? "Across the boundary" : "Along it";
    } else if (plane.kind == PlaneKind::Discriminant) {
        name = axis == 0 || working.keepsClassesApart() ? fmt::format("Discriminant {}", axis + 1)
                                                        : "PC across it";
    }
    return fmt::format("{} ({} of variance)", name, formatPercent(plane.varianceKept[axis]));
}

Matrix Workspace::loadings() const {
    const auto standardised = [](const Matrix& points) {
        return fitScaling(points, ScaleKind::Standard).apply(points);
    };
    return transposedProduct(standardised(selection.data.points), standardised(view.xy)) /
           view.xy.rows();
}

SharedWorkspace inSpace(const SharedWorkspace& workspace, Space space) {
    if (workspace->spec.space == space) {
        return workspace;
    }
    auto moved = std::make_shared<Workspace>(*workspace);
    moved->spec.space = space;
    const Dataset scaled = moved->selection.data.scaledBy(moved->scaling);
    moved->working =
        space == Space::Plane ? scaled.mapped(moved->plane.project(scaled.points)) : scaled;
    addGivenRows(*workspace, scaled.allRows(), wholeTable, *moved);
    return moved;
}

SharedWorkspace turnedTo(const Workspace& workspace, const Vector& normal) {
    auto turned = std::make_shared<Workspace>(workspace);
    turned->plane = planeAlong(workspace.working.points, normal);
    turned->view = turned->toView(workspace.working.points);
    return turned;
}

SharedWorkspace refitted(const Workspace& whole, const Indices& points,
                         std::optional<Index> givenPart, const std::stop_token& stop) {
    const Selection& all = whole.selection;
    auto part = std::make_shared<Workspace>(
        Workspace{whole.spec,
                  whole.seed,
                  whole.table,
                  {all.labelColumn, all.classes, all.columns, all.features, all.ignored,
                   all.partFilledFrom(points, points)}});
    part->selection.rows = picked(all.rows, points);
    part->scaling = fitScaling(part->selection.data, whole.spec.scale);
    if (whole.worksInPlane()) {
        project(*part, stop);
    } else {
        // Nothing is drawn of it, so it needs no plane.
        part->working = part->selection.data.scaledBy(part->scaling);
    }
    if (givenPart) {
        addGivenRows(whole, points, *givenPart, *part);
    }
    return part;
}

bool isPreparedFor(const Workspace& workspace, const DataSpec& spec, Seed seed) {
    const auto* const toy = spec.toy();
    return workspace.spec == spec &&
           (workspace.seed == seed || !toy || !findToy(toy->id).isGenerated());
}

SharedWorkspace prepare(const DataSpec& spec, Seed seed, const Progress& progress) {
    auto workspace = std::make_shared<Workspace>(Workspace{spec, seed, tableOf(spec, seed)});
    try {
        fill(*workspace, progress);
    } catch (const InputError& error) {
        throw InputError("{}: {}", workspace->table->name, error.what());
    }
    return workspace;
}

} // namespace ballast
