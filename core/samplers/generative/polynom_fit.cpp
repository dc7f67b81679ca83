#include "core/base/errors.h"
#include "core/numeric/products.h"
#include "core/samplers/generative/drawing.h"
#include "core/samplers/smote/interpolation.h"

#include <numbers>

namespace ballast {
namespace {

enum class Topology { Star, Bus, Mesh, Curve };
constexpr std::array topologyChoices{Named<Topology>{Topology::Star, "star", "Star"},
                                     Named<Topology>{Topology::Bus, "bus", "Bus"},
                                     Named<Topology>{Topology::Mesh, "mesh", "Mesh"},
                                     Named<Topology>{Topology::Curve, "poly", "Polynomial"}};
constexpr ChoiceKey<Topology> topologyKey{"topology", topologyChoices};
constexpr Key<Index> degreeKey{"degree"};

/// ½, ¼, ¾, ⅛, ⅝ …: nearly even however many are taken, so that one more moves none.
double nestedFraction(Index round) {
    double fraction = 0;
    double unit = 0.5;
    for (Index bits = round + 1; bits > 0; bits /= 2, unit /= 2) {
        fraction += static_cast<double>(bits % 2) * unit;
    }
    return fraction;
}

void drawStar(const SamplerInput& input, const Indices& minority, SamplerOutput& result) {
    const Matrix& points = input.data.points;
    const RowVector hub = meanRow(selectRows(points, minority));
    drawAround(input, result,
               [&](Index number, Index row, Random& /*random*/, Eigen::Ref<RowVector> point) {
                   point = points.row(row) +
                           nestedFraction(number / std::ssize(minority)) * (hub - points.row(row));
               });
    for (Index i = 0; i < std::min(input.count, std::min(std::ssize(minority), 5 * mostShapes));
         ++i) {
        const RowVector tip = points.row(result.lineage.heaviestParent(i));
        result.shapes.push_back({"Spoke to the mean", {}, [tip, hub](const RowVector& direction) {
                                     return direction.dot(tip - hub) > 0 ? tip : hub;
                                 }});
    }
}

/// The bus joins each row to the next, and the mesh to another that is drawn once.
void drawOnEdges(const SamplerInput& input, const Indices& minority, bool isBus,
                 SamplerOutput& result) {
    std::map<Index, Index> ends;
    for (std::size_t i = 0; i + (isBus ? 1 : 0) < minority.size(); ++i) {
        Random random(input.seed, "mesh", minority[i]);
        ends[minority[i]] = isBus ? minority[i + 1] : pickAnother(minority, minority[i], random);
    }
    const Indices turns =
        shuffled({minority.begin(), minority.begin() + std::ssize(ends)}, input.seed, "turns");
    interpolate(input, result, [&](Index point, Random& /*random*/) {
        const Index from = turns[point % std::ssize(turns)];
        const double gap = nestedFraction(point / std::ssize(turns));
        return Segment{from, ends.at(from), gap, gap};
    });
}

/// Chebyshev's polynomials at places from 0 to 1, which keep the fit well conditioned.
Matrix polynomialsAt(const Vector& places, Index degree) {
    return Matrix::NullaryExpr(places.size(), degree + 1, [&](Index i, Index j) {
        return std::cos(static_cast<double>(j) *
                        std::acos(std::clamp(2 * places(i) - 1, -1.0, 1.0)));
    });
}

void drawOnCurve(const SamplerInput& input, Indices minority, SamplerOutput& result) {
    std::ranges::stable_sort(minority, {},
                             [&](Index row) { return input.data.points.row(row).sum(); });
    const Index n = std::ssize(minority);
    const Index degree =
        lowerToAvailable(degreeKey, input.arguments[degreeKey], n, "minority point", true, result);
    const Matrix basis = polynomialsAt(Vector::LinSpaced(n, 0, 1), degree);
    const Matrix gram = transposedProduct(basis, basis);
    Matrix coefficients = transposedProduct(basis, selectRows(input.data.points, minority));
    for (Index feature = 0; feature < coefficients.cols(); ++feature) {
        Vector column = coefficients.col(feature);
        if (!solveByCholesky(gram, column)) {
            throw InputError("the polynomial cannot be fitted; lower its degree");
        }
        coefficients.col(feature) = column;
    }
    adoptGenerated(
        input,
        product(
            polynomialsAt(Vector::NullaryExpr(input.count, std::function(nestedFraction)), degree),
            coefficients),
        result);
    const Vector ranks = Vector::LinSpaced(n, 1, static_cast<double>(n)).array().round();
    result.quantities.push_back(
        {Quantity::Kind::Count, "rank", minority, {ranks.begin(), ranks.end()}});
}

SamplerOutput drawPolynomFit(const SamplerInput& input) {
    SamplerOutput result;
    const Indices minority = input.data.minorityRows();
    if (const Topology topology = input.arguments[topologyKey]; topology == Topology::Star) {
        drawStar(input, minority, result);
    } else if (topology == Topology::Curve) {
        drawOnCurve(input, minority, result);
    } else {
        drawOnEdges(input, minority, topology == Topology::Bus, result);
    }
    return result;
}

} // namespace

Sampler polynomFit() {
    return {
        {"polynom-fit",
         "Polynom-fit",
         "Spaces points evenly along a star, a chain, a mesh or a curve through the minority.",
         {"Polynom-fit (polynomial fitting) spaces new points along lines through the minority, "
          "and needs no neighbours. The star joins every minority point to the minority's mean, "
          "the bus joins each row to the next, and the mesh joins random pairs. The polynomial is "
          "one curve fitted to them all.",
          "star: new point = x + g·(mean − x)\n"
          "x: a minority point. g: ½, ¼, ¾, ⅛ … in turn.",
          "It assumes that the minority is one round cloud. On a ring or on separate clusters its "
          "lines run straight through the majority. The bus depends on the order of the rows.",
          "Gazzah and Ben Amara, New Oversampling Approaches Based on Polynomial Fitting for "
          "Imbalanced Data Sets, DAS 2008."},
         {choiceParameter(topologyKey, "Topology", "Which lines the new points lie on."),
          {.key = degreeKey,
           .label = "Degree",
           .help = "Each feature is fitted as a polynomial of this degree in the rows' rank by "
                   "mean value.",
           .defaultValue = 2.0,
           .whole = true,
           .slider = {1, 10},
           .valid = {1, 10},
           .onlyWhen = chosen(topologyKey, Topology::Curve)},
          ratioParameter()}},
        withTwoParents<drawPolynomFit>,
        {Family::Generative}};
}

} // namespace ballast
