#pragma once

#include "core/base/note.h"
#include "core/data/plane.h"
#include "core/data/scaling.h"
#include "core/metric/plane_metric.h"
#include "core/numeric/random.h"
#include "core/tables/data_spec.h"
#include "core/tables/leaks/leak.h"
#include "core/tables/selection.h"
#include "core/tables/shared.h"

namespace ballast {

struct GivenTable;
struct TestRows;

/// Coordinates on the screen's plane. A type of their own, so that no method can be handed them.
struct ViewPoints {
    /// n×2. With a single feature the second column is 0.
    Eigen::MatrixX2d xy{};
};

/// A scene's data, prepared: table → selection → scaling → plane.
struct Workspace {
    DataSpec spec{};
    Seed seed = 0;
    SharedTable table{};
    Selection selection{};
    Scaling scaling{};
    Plane plane{};
    /// What methods and the classifier see: the scaled features, or their projection.
    Dataset working{};
    /// The same points in the picture.
    ViewPoints view{};
    /// Null unless the spec has a test table.
    std::shared_ptr<const TestRows> test{};
    /// Those that are still open.
    std::vector<Leak> leaks{};
    std::vector<Leak> closedLeaks{};
    /// The spec's, with the grouping that has closed a leak.
    Reading reading{};
    /// One for each of the spec's given tables.
    std::vector<std::shared_ptr<const GivenTable>> given{};

    /// Those of the reading, of the training and the test file.
    Notes readingNotes() const;
    Notes leakNotes() const;
    /// The two together.
    Notes notes() const;

    /// The picture shows only two of more dimensions.
    bool isProjected() const { return selection.features.size() > 2; }
    bool worksInPlane() const { return spec.space == Space::Plane; }
    /// The boundary drawn is where the classifier's hyperplane cuts the plane.
    bool showsSlice() const { return isProjected() && !worksInPlane(); }
    /// The table's rows, in use or not, with those painted and without those erased.
    Index totalRows() const;
    /// "683 of 699 rows, 239 minority against 444 majority, with 9 features"
    std::string summary() const;

    /// Scales, and if need be projects, points in the file's units.
    Matrix toWorking(const Matrix& inFileUnits) const;
    ViewPoints toView(const Matrix& workingPoints) const;
    ViewPoints minorityInView() const {
        return {view.xy(working.minorityRows(), Eigen::indexing::all)};
    }
    /// The plane of the picture, as a plane of the working space.
    Plane planeInWorking() const;
    /// The metric |map·(x − y)| of the working space, between points of that plane.
    PlaneMetric metricInPlane(const Matrix& map) const;
    /// A displacement in the working space, in the file's units.
    RowVector toFileUnits(const RowVector& displacement) const;
    std::string axisLabel(Index axis) const;
    /// By feature: its correlation with each axis of the picture.
    Matrix loadings() const;
};

/// A workspace for training on some of the points, with its medians, scaling and plane fitted on
/// them alone. It has given rows only if `givenPart` says which of them were made on these points.
SharedWorkspace refitted(const Workspace& whole, const Indices& points,
                         std::optional<Index> givenPart = {}, const std::stop_token& stop = {});

/// The same data and the same picture, with the work done in another space.
SharedWorkspace inSpace(const SharedWorkspace& workspace, Space space);

/// The same work in the full space, shown on the plane where a hyperplane with this normal is
/// exact.
SharedWorkspace turnedTo(const Workspace& workspace, const Vector& normal);

/// Whether preparing this data gives the workspace there is already.
bool isPreparedFor(const Workspace& workspace, const DataSpec& spec, Seed seed);

/// Throws InputError, with the data's name in front.
SharedWorkspace prepare(const DataSpec& spec, Seed seed, const Progress& progress = {});

/// What a sentence about the picture's model starts with, if it has only two of the features: "in
/// this projection, ".
inline std::string whereItWorks(const Workspace& workspace) {
    return workspace.isProjected() && workspace.worksInPlane() ? "in this projection, " : "";
}

} // namespace ballast
