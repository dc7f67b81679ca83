#pragma once

#include "core/base/note.h"
#include "core/base/parameter.h"
#include "core/classify/plane_scores.h"
#include "core/data/plane.h"

#include <memory>
#include <stop_token>
#include <string>

namespace ballast {

struct LinearModel;
class OneVsRest;

/// A trained classifier.
struct Model : std::enable_shared_from_this<Model> {
    /// False if training stopped well short of the optimum.
    bool converged = true;
    /// What the user should know of the training.
    Notes notes;
    /// What each automatic parameter comes to on this data, even if it was given.
    Settings automatic;

    virtual ~Model() = default;

    /// Positive is minority.
    virtual Vector scores(const Matrix& points, const std::stop_token& stop = {}) const = 0;
    /// Null unless the boundary is flat.
    virtual const LinearModel* hyperplane() const { return nullptr; }
    /// Null unless it keeps more than two classes apart.
    virtual const OneVsRest* byClass() const { return nullptr; }

    /// Unless a model knows better, this calls `scores` on the points that the tracer asks for.
    virtual SharedPlaneScores onPlane(const Plane& plane) const;
};

using SharedModel = std::shared_ptr<const Model>;

/// Scores a point x as w·x + b.
struct LinearModel final : Model {
    Vector w;
    double b;

    LinearModel(Vector weights, double bias) : w(std::move(weights)), b(bias) {}

    Vector scores(const Matrix& points, const std::stop_token& stop = {}) const override;
    const LinearModel* hyperplane() const override { return this; }
};

/// Whether the model scores all the points nearly alike, so that it has no boundary to speak of.
bool isFlat(const LinearModel& model, const Matrix& points);
/// The same, from its scores.
bool isFlat(const Vector& scores);

/// A model of x, from one that was trained on the points map·x.
SharedModel throughMap(const SharedModel& model, const Matrix& map);

} // namespace ballast
