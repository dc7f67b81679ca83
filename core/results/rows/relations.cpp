#include "core/results/rows/relations.h"

#include "core/base/lists.h"
#include "core/base/text.h"

#include <cmath>

namespace ballast {
namespace {

/// The work grows with the cube of the columns.
constexpr std::size_t mostColumns = 30;
constexpr Index mostRows = 1000;
constexpr double tolerance = 0.25;

/// NaN where a cell is missing or is a special code.
Eigen::ArrayXXd quantitiesIn(const Matrix& rows, const std::vector<const Field*>& fields) {
    Eigen::ArrayXXd values(rows.rows(), fields.size());
    for (Index j = 0; j < std::ssize(fields); ++j) {
        const Eigen::ArrayXd isCoded = rows(Eigen::indexing::all, fields[j]->codes).rowwise().sum();
        values.col(j) = (isCoded > 0.5).select(NAN, rows.col(fields[j]->features[0]).array());
    }
    return values;
}

/// Among those that are numbers. 0 if there are few.
double shareAbove(const Eigen::ArrayXd& values, double limit) {
    const Index known = values.size() - values.isNaN().count();
    return known < 30 ? 0
                      : static_cast<double>((values > limit).count()) / static_cast<double>(known);
}

/// How far each lies from the median of the first, as a share of it.
std::pair<Eigen::ArrayXd, Eigen::ArrayXd> offMedian(const Eigen::ArrayXd& real,
                                                    const Eigen::ArrayXd& made) {
    std::vector<double> known =
        keptIf(std::vector(real.begin(), real.end()), [](double x) { return std::isfinite(x); });
    if (known.empty()) {
        return {real, made};
    }
    const auto median = known.begin() + std::ssize(known) / 2;
    std::ranges::nth_element(known, median);
    if (*median == 0) {
        return {real * NAN, made * NAN};
    }
    return {(real / *median - 1).abs(), (made / *median - 1).abs()};
}

class RelationSearch {
public:
    RelationSearch(const Selection& selection, const Matrix& synthetic) {
        for (const Field& field : selection.data.schema->fields) {
            if (!field.isDiscrete() && fields_.size() < mostColumns) {
                fields_.push_back(&field);
            }
        }
        const Matrix& points = selection.data.points;
        real_ = quantitiesIn(selectRows(points, evenSample(points.rows(), mostRows)), fields_);
        made_ =
            quantitiesIn(selectRows(synthetic, evenSample(synthetic.rows(), mostRows)), fields_);
    }

    std::string worst() {
        for (Index total = 0; total < real_.cols(); ++total) {
            for (Index a = 0; a < real_.cols(); ++a) {
                if (a != total) {
                    weigh(shareAbove(real_.col(total) - real_.col(a), 0),
                          shareAbove(made_.col(total) - made_.col(a), 0), 0,
                          fmt::format("{} is above {}", nameOf(total), nameOf(a)));
                }
                for (Index b = a + 1; a != total && b < real_.cols(); ++b) {
                    weighProduct(total, a, b);
                }
            }
        }
        return finding_;
    }

private:
    std::string nameOf(Index column) const { return inQuotes(fields_[column]->name); }

    void weighProduct(Index total, Index a, Index b) {
        const Eigen::ArrayXd ratios = real_.col(total) / (real_.col(a) * real_.col(b));
        // A product that holds has nearly the same ratio in neighbouring rows, which is quick to
        // see.
        const Index pairs = std::min<Index>(ratios.size() - 1, 60);
        if (b == total ||
            2 * ((ratios.head(pairs) / ratios.segment(1, pairs) - 1).abs() > 2 * tolerance)
                        .count() >
                pairs / 2) {
            return;
        }
        const auto [real, made] =
            offMedian(ratios, made_.col(total) / (made_.col(a) * made_.col(b)));
        weigh(shareAbove(real, tolerance), shareAbove(made, tolerance), 0.03,
              fmt::format("{} is over {} from {} × {}", nameOf(total), formatPercent(tolerance),
                          nameOf(a), nameOf(b)));
    }

    void weigh(double real, double made, double mostReal, const std::string& what) {
        if (real <= mostReal && made > std::max({0.05, 5 * real, worstShare_})) {
            worstShare_ = made;
            finding_ = fmt::format("{} in {} of the synthetic rows, and in {} of the real ones",
                                   what, formatPercent(made), formatPercent(real));
        }
    }

    std::vector<const Field*> fields_;
    Eigen::ArrayXXd real_;
    Eigen::ArrayXXd made_;
    double worstShare_ = 0;
    std::string finding_;
};

} // namespace

std::string findBrokenRelation(const Selection& selection, const Matrix& synthetic) {
    return selection.data.points.rows() < 100 ? "" : RelationSearch(selection, synthetic).worst();
}

} // namespace ballast
