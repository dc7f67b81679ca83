#include "core/evaluate/compare/distributions.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace ballast {
namespace {

/// Where a falling function comes down to `target`.
double whereItFallsTo(double target, const std::function<double(double)>& tailAt) {
    double low = 0;
    double high = 1000;
    while (high - low > 1e-10) {
        const double middle = (low + high) / 2;
        (tailAt(middle) > target ? low : high) = middle;
    }
    return low;
}

double normalBelow(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

} // namespace

// The finite series for whole degrees of freedom: Abramowitz and Stegun, 26.7.3 and 26.7.4.
double twoSidedTail(double t, Index freedom) {
    const double angle = std::atan(std::abs(t) / std::sqrt(freedom));
    const double cosine = std::cos(angle);
    const Index odd = freedom % 2;
    double series = 0;
    double term = odd == 1 ? cosine : 1;
    for (Index power = odd; power <= freedom - 2; power += 2) {
        series += term;
        term *= cosine * cosine * static_cast<double>(power + 1) / static_cast<double>(power + 2);
    }
    series *= std::sin(angle);
    return std::max(0.0, 1 - (odd == 1 ? 2 / std::numbers::pi * (angle + series) : series));
}

double criticalT(double tail, Index freedom) {
    return whereItFallsTo(tail, [freedom](double t) { return twoSidedTail(t, freedom); });
}

// Q(a + 1, y) = Q(a, y) + yᵃ e⁻ʸ / Γ(a + 1), at y = x/2, up from a = 0 or ½.
double chiSquaredTail(double x, Index freedom) {
    const double y = x / 2;
    const Index odd = freedom % 2;
    double tail = odd == 1 ? std::erfc(std::sqrt(y)) : 0;
    double term = std::exp(-y) * (odd == 1 ? 2 * std::sqrt(y / std::numbers::pi) : 1);
    for (Index twiceA = odd; twiceA < freedom; twiceA += 2) {
        tail += term;
        term *= x / static_cast<double>(twiceA + 2);
    }
    return std::min(tail, 1.0);
}

// P(range ≤ w) = k ∫ φ(z) (Φ(z + w) − Φ(z))ᵏ⁻¹ dz, by the trapezoid rule.
double criticalRange(double tail, Index count) {
    return whereItFallsTo(tail, [count](double width) {
        constexpr double step = 0.05;
        double sum = 0;
        for (int i = -200; i <= 200; ++i) {
            const double z = step * i;
            sum +=
                std::exp(-z * z / 2) * std::pow(normalBelow(z + width) - normalBelow(z), count - 1);
        }
        return 1 - static_cast<double>(count) * sum * step / std::sqrt(2 * std::numbers::pi);
    });
}

} // namespace ballast
