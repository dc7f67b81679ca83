#include "core/base/lists.h"
#include "core/base/parameter_makers.h"
#include "core/numeric/neighbours.h"
#include "core/samplers/generative/drawing.h"
#include "core/samplers/smote/interpolation.h"

namespace ballast {
namespace {

enum class SurfacePoint { Combined, Minority, Majority };
constexpr std::array surfaceChoices{
    Named<SurfacePoint>{SurfacePoint::Combined, "combined", "The nearer of the two"},
    Named<SurfacePoint>{SurfacePoint::Minority, "minority", "A minority neighbour"},
    Named<SurfacePoint>{SurfacePoint::Majority, "majority", "The nearest majority"}};
constexpr ChoiceKey<SurfacePoint> surfaceKey{"selection", surfaceChoices};
constexpr Key<double> truncationKey{"truncation"};
constexpr Key<double> deformationKey{"deformation"};

/// A ball about `centre` that reaches to centre + way, cut off behind and pressed toward that line.
struct Spheroid {
    RowVector centre;
    RowVector way;
    double truncation;
    double deformation;

    /// The unit vector toward the side that is kept.
    RowVector axis() const { return (truncation < 0 ? -1 : 1) * way.normalized(); }
    /// How far along the axis the cut lies.
    double cut() const { return std::abs(truncation) - 1; }

    RowVector place(double along, const RowVector& across) const {
        return centre + way.norm() * (along * axis() + (1 - deformation) * across);
    }

    RowVector draw(Random& random) const {
        RowVector inBall(centre.size());
        fillNormal(inBall, random);
        inBall *=
            std::pow(random.uniform(), 1 / static_cast<double>(centre.size())) / inBall.norm();
        const double along = inBall.dot(axis());
        return place(along < cut() ? -along : along, inBall - along * axis());
    }

    /// The spheroid's furthest point in that direction.
    RowVector operator()(const RowVector& direction) const {
        const double pull = direction.dot(axis());
        const RowVector across = direction - pull * axis();
        const double length = std::hypot(pull, (1 - deformation) * across.norm());
        const double along = std::max(length > 0 ? pull / length : 0, cut());
        return place(along, std::sqrt(1 - along * along) * across.normalized());
    }
};

SamplerOutput drawGeometric(const SamplerInput& input) {
    SamplerOutput result;
    const SurfacePoint selection = input.arguments[surfaceKey];
    const bool usesMinority = selection != SurfacePoint::Majority;
    if (usesMinority && !hasTwoParents(input, result)) {
        return result;
    }
    const Matrix& points = input.data.points;
    const Indices minority = input.data.minorityRows();
    const std::vector<Indices>& partners = neighboursOfMinority(
        input, Among::Minority, usesMinority ? partnerCount(input, result) : 0);
    const std::vector<Indices> foes =
        nearestNeighbours(points, minority, input.data.majorityRows(),
                          selection == SurfacePoint::Minority ? 0 : 1, input.stop);
    result.shapes.resize(std::min({3 * mostShapes, std::ssize(minority), input.count}));
    const Spheroid usual{{}, {}, input.arguments[truncationKey], input.arguments[deformationKey]};
    drawAround(input, result,
               [&](Index number, Index row, Random& random, Eigen::Ref<RowVector> point) {
                   Indices surface = foes[placeIn(minority, row)];
                   if (usesMinority) {
                       surface.push_back(pickOne(partners[row], random));
                   }
                   Spheroid region = usual;
                   region.centre = points.row(row);
                   const auto distance = [&](Index other) {
                       return (points.row(other) - region.centre).squaredNorm();
                   };
                   region.way = points.row(std::ranges::min(surface, {}, distance)) - region.centre;
                   if (number < std::ssize(result.shapes)) {
                       result.shapes[number] = {"Region drawn from", {}, region};
                   }
                   point = region.draw(random);
               });
    return result;
}

} // namespace

Sampler geometricSmote() {
    Parameter partners = partnersParameter();
    partners.exceptWhen = chosen(surfaceKey, SurfacePoint::Majority);
    return {
        {"geometric-smote",
         "Geometric SMOTE",
         "Draws in a sphere about a minority point that stops short of the majority.",
         {"Geometric SMOTE is a variant of SMOTE (synthetic minority oversampling technique) that "
          "draws each new point in a sphere around a minority point, and not on a line. The sphere "
          "reaches to a minority neighbour or to the nearest majority point, whichever is nearer. "
          "It can be cut in half (truncated) and flattened (deformed).",
          "new point = x + |z − x|·u, then truncated and deformed\n"
          "x: a minority point. z: the point that the sphere reaches to. u: uniform in the unit "
          "ball.",
          "Where the classes overlap the spheres are tiny, and the new points are nearly copies. "
          "With many features nearly all of a sphere is close to its surface.",
          "Douzas and Bacao, Geometric SMOTE, Information Sciences 2019."},
         {choiceParameter(surfaceKey, "Reach to",
                          "The point z on the sphere's surface: one of the k minority neighbours, "
                          "the nearest majority point, or the nearer of those two."),
          partners,
          linearParameter(
              truncationKey, "Truncation",
              "0 keeps the whole sphere, 1 the half toward z, and −1 the half away from it.", 1,
              {-1, 1}, {-1, 1}),
          withFairGrid(linearParameter(deformationKey, "Deformation",
                                       "Flattens the sphere toward the line through x and z. At 1 "
                                       "only that line is left.",
                                       0, {0, 1}, {0, 1}),
                       {0, 0.5}),
          ratioParameter()}},
        drawGeometric,
        {.family = Family::Generative, .shortName = "Geometric", .staysInHull = false}};
}

} // namespace ballast
