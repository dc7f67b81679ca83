// Highway includes this file once for each instruction set, and picks one at run time.
#include "core/transport/kernels.h"

#include <cmath>
#include <numbers>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/transport/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ballast::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
template <typename Real>
using TagOf = hn::CappedTag<Real, 64 / sizeof(Real)>;
using Tag = TagOf<double>;
using Pack = hn::Vec<Tag>;

template <typename Real = double>
HWY_INLINE Index lanes() {
    return static_cast<Index>(hn::Lanes(TagOf<Real>()));
}
template <typename Real = double>
HWY_INLINE hn::Vec<TagOf<Real>> all(double value) {
    return hn::Set(TagOf<Real>(), static_cast<Real>(value));
}
template <typename Real>
HWY_INLINE hn::Vec<TagOf<Real>> load(const Real* from) {
    return hn::LoadU(TagOf<Real>(), from);
}
template <typename Real>
HWY_INLINE void store(hn::Vec<TagOf<Real>> values, Real* to) {
    hn::StoreU(values, TagOf<Real>(), to);
}
template <typename Values>
HWY_INLINE double total(Values values) {
    return hn::GetLane(hn::SumOfLanes(hn::DFromV<Values>(), values));
}

/// eˣ for |x| < 700, to within 1e-15 of itself. Highway's own handles every x, and is slower.
HWY_INLINE Pack exponential(Pack x) {
    // x = k·ln 2 + r, with |r| ≤ ½·ln 2. Adding 1.5·2⁵² rounds k, and leaves it in the low bits.
    const Pack rounder = all(0x1.8p52);
    const Pack shifted = hn::MulAdd(x, all(std::numbers::log2e), rounder);
    const Pack k = hn::Sub(shifted, rounder);
    const Pack r =
        hn::NegMulAdd(k, all(0x1.a39ef35793c76p-33), hn::NegMulAdd(k, all(0x1.62e42feep-1), x));
    // Taylor's series to r¹², in three chains that do not wait for each other.
    const Pack r2 = hn::Mul(r, r);
    const Pack r4 = hn::Mul(r2, r2);
    const Pack high = hn::MulAdd(hn::MulAdd(r, all(1.0 / 39916800), all(1.0 / 3628800)), r2,
                                 hn::MulAdd(r, all(1.0 / 362880), all(1.0 / 40320)));
    const Pack middle = hn::MulAdd(hn::MulAdd(r, all(1.0 / 5040), all(1.0 / 720)), r2,
                                   hn::MulAdd(r, all(1.0 / 120), all(1.0 / 24)));
    const Pack low = hn::MulAdd(hn::MulAdd(r, all(1.0 / 6), all(0.5)), r2, hn::Add(r, all(1)));
    const Pack series =
        hn::MulAdd(hn::MulAdd(hn::MulAdd(r4, all(1.0 / 479001600), high), r4, middle), r4, low);
    const hn::RebindToSigned<Tag> bits;
    return hn::BitCast(
        Tag(), hn::Add(hn::BitCast(bits, series), hn::ShiftLeft<52>(hn::BitCast(bits, shifted))));
}

/// The same for |x| < 80, to within 3e-7.
HWY_INLINE hn::Vec<TagOf<float>> exponential(hn::Vec<TagOf<float>> x) {
    const auto rounder = all<float>(0x1.8p23);
    const auto shifted = hn::MulAdd(x, all<float>(std::numbers::log2e), rounder);
    const auto k = hn::Sub(shifted, rounder);
    const auto r = hn::NegMulAdd(k, all<float>(std::numbers::ln2 - 0x1.63p-1),
                                 hn::NegMulAdd(k, all<float>(0x1.63p-1), x));
    auto series = all<float>(1.0 / 720);
#pragma GCC unroll 6
    for (const double term : {1.0 / 120, 1.0 / 24, 1.0 / 6, 0.5, 1.0, 1.0}) {
        series = hn::MulAdd(series, r, all<float>(term));
    }
    const hn::RebindToSigned<TagOf<float>> bits;
    return hn::BitCast(TagOf<float>(), hn::Add(hn::BitCast(bits, series),
                                               hn::ShiftLeft<23>(hn::BitCast(bits, shifted))));
}

/// Weights stop at e^−depth of their row's largest. Smaller ones change no sum, and their products
/// would be denormal, which is a hundred times slower.
template <typename Real>
constexpr double depth = sizeof(Real) == sizeof(double) ? 80 : 30;

template <typename Real>
Moments softmax(const Real* logits, const Real* step, const Real* scores, double tilt,
                Real* weights, Index width) {
    const auto lowest = all<Real>(-depth<Real>);
    auto top = all<Real>(-HUGE_VAL);
    for (Index j = 0; j < width; j += lanes<Real>()) {
        const auto move = scores ? hn::NegMulAdd(all<Real>(tilt), load(scores + j), load(step + j))
                                 : load(step + j);
        const auto logit = hn::Add(load(logits + j), move);
        store(logit, weights + j);
        top = hn::Max(top, logit);
    }
    top = hn::MaxOfLanes(TagOf<Real>(), top);

    auto sums = all<Real>(0);
    auto scored = all<Real>(0);
    for (Index j = 0; j < width; j += lanes<Real>()) {
        const auto weight = exponential(hn::Max(hn::Sub(load(weights + j), top), lowest));
        store(weight, weights + j);
        // Memory would idle during the arithmetic, so it fetches the next row.
        hwy::Prefetch(logits + width + j);
        hwy::Prefetch(weights + width + j);
        sums = hn::Add(sums, weight);
        scored = scores ? hn::MulAdd(weight, load(scores + j), scored) : scored;
    }
    const double sum = total(sums);
    const double mean = total(scored) / sum;

    const auto share = all<Real>(1 / sum);
    auto squares = all<Real>(0);
    for (Index j = 0; j < width; j += lanes<Real>()) {
        const auto weight = hn::Mul(load(weights + j), share);
        store(weight, weights + j);
        if (scores) {
            const auto offset = hn::Sub(load(scores + j), all<Real>(mean));
            squares = hn::MulAdd(hn::Mul(weight, offset), offset, squares);
        }
    }
    return {hn::GetLane(top) + std::log(sum), mean, total(squares)};
}

template <typename Real>
Moments softmaxNear(const Real* logits, const Real* step, const Real* scores, double tilt,
                    double guess, Real* weights, Index width) {
    constexpr double reach = sizeof(Real) == sizeof(double) ? 250 : 50;
    auto sums = all<Real>(0);
    auto scored = all<Real>(0);
    auto squares = all<Real>(0);
    for (Index j = 0; j < width; j += lanes<Real>()) {
        const auto score = scores ? load(scores + j) : all<Real>(0);
        const auto logit = hn::Add(hn::Sub(load(logits + j), all<Real>(guess)),
                                   hn::NegMulAdd(all<Real>(tilt), score, load(step + j)));
        const auto weight =
            exponential(hn::Min(hn::Max(logit, all<Real>(-reach)), all<Real>(reach)));
        store(weight, weights + j);
        sums = hn::Add(sums, weight);
        if (scores) {
            scored = hn::MulAdd(weight, score, scored);
            squares = hn::MulAdd(hn::Mul(weight, score), score, squares);
        }
    }
    const double sum = total(sums);
    const double mean = total(scored) / sum;
    const double excess = std::log(sum);
    return {std::abs(excess) < reach - depth<Real> ? guess + excess : NAN, mean,
            std::fmax(total(squares) / sum - mean * mean, 0)};
}

/// Eight rows of the result, one vector wide. Eight sums hide the latency of a multiply-add.
template <typename Real>
HWY_INLINE void multiplyTile(const Real* left, Index stride, Index rank, const Real* right,
                             Real* result, Index width) {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array would drop the vectors' attributes.
    hn::Vec<TagOf<Real>> sums[8];
#pragma GCC unroll 8
    for (auto& sum : sums) {
        sum = all<Real>(0);
    }
    for (Index k = 0; k < rank; ++k) {
        const auto factors = load(right + k * width);
#pragma GCC unroll 8
        for (Index i = 0; i < 8; ++i) {
            sums[i] = hn::MulAdd(all<Real>(left[i * stride + k]), factors, sums[i]);
        }
    }
#pragma GCC unroll 8
    for (Index i = 0; i < 8; ++i) {
        store(sums[i], result + i * width);
    }
}

template <typename Real>
void multiply(const Real* left, Index stride, Index rows, Index rank, const Real* right,
              Real* result, Index width) {
    const Index tiled = rows - rows % 8;
    for (Index j = 0; j < width; j += lanes<Real>()) {
        for (Index i = 0; i < tiled; i += 8) {
            multiplyTile(left + i * stride, stride, rank, right + j, result + i * width + j, width);
        }
        for (Index i = tiled; i < rows; ++i) {
            auto sum = all<Real>(0);
            for (Index k = 0; k < rank; ++k) {
                sum = hn::MulAdd(all<Real>(left[i * stride + k]), load(right + k * width + j), sum);
            }
            store(sum, result + i * width + j);
        }
    }
}

template <typename Real>
void accumulateTilted(const Real* weights, const Real* scores, double level, double slope,
                      Real* sum, Index width) {
    for (Index j = 0; j < width; j += lanes<Real>()) {
        const auto factor = hn::MulAdd(all<Real>(slope), load(scores + j), all<Real>(level));
        store(hn::MulAdd(load(weights + j), factor, load(sum + j)), sum + j);
    }
}

template <typename Real>
Loops<Real> loopsIn() {
    return {softmax<Real>, softmaxNear<Real>, multiply<Real>, accumulateTilted<Real>};
}

std::pair<Loops<float>, Loops<double>> bothLoops() {
    return {loopsIn<float>(), loopsIn<double>()};
}

void shift(double* logits, const double* step, const double* scores, double tilt, double offset,
           Index width) {
    for (Index j = 0; j < width; j += lanes()) {
        const Pack move =
            scores ? hn::NegMulAdd(all(tilt), load(scores + j), load(step + j)) : load(step + j);
        store(hn::Sub(hn::Add(load(logits + j), move), all(offset)), logits + j);
    }
}

void accumulate(const double* row, double* sum, Index width) {
    for (Index j = 0; j < width; j += lanes()) {
        store(hn::Add(load(sum + j), load(row + j)), sum + j);
    }
}

void bend(const double* p, const double* v, const double* scores, double mean, double stiffness,
          double* sum, Index width) {
    Pack plain = all(0);
    Pack scored = all(0);
    for (Index j = 0; j < width; j += lanes()) {
        const Pack term = hn::Mul(load(p + j), load(v + j));
        plain = hn::Add(plain, term);
        scored = scores ? hn::MulAdd(term, hn::Sub(load(scores + j), all(mean)), scored) : scored;
    }
    const Pack level = all(total(plain));
    const Pack slope = all(scores ? total(scored) / stiffness : 0);
    for (Index j = 0; j < width; j += lanes()) {
        const Pack factor =
            scores ? hn::MulAdd(slope, hn::Sub(load(scores + j), all(mean)), level) : level;
        store(hn::MulAdd(load(p + j), factor, load(sum + j)), sum + j);
        hwy::Prefetch(p + 2 * width + j);
    }
}

double negativeEntropy(const double* p, Index count) {
    constexpr double tiny = 1e-300;
    Pack sums = all(0);
    Index j = 0;
    for (; j + lanes() <= count; j += lanes()) {
        sums = hn::MulAdd(load(p + j), hn::Log(Tag(), hn::Max(load(p + j), all(tiny))), sums);
    }
    double sum = total(sums);
    for (; j < count; ++j) {
        sum += p[j] * std::log(std::fmax(p[j], tiny));
    }
    return sum;
}

const char* instructionSet() {
    return hwy::TargetName(HWY_TARGET);
}

} // namespace ballast::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ballast::kernels {

HWY_EXPORT(bothLoops);
HWY_EXPORT(shift);
HWY_EXPORT(accumulate);
HWY_EXPORT(bend);
HWY_EXPORT(negativeEntropy);
HWY_EXPORT(instructionSet);

template <typename Real>
const Loops<Real>& loops() {
    static const Loops<Real> chosen = std::get<Loops<Real>>(HWY_DYNAMIC_DISPATCH(bothLoops)());
    return chosen;
}
template const Loops<float>& loops();
template const Loops<double>& loops();

void shift(double* logits, const double* step, const double* scores, double tilt, double offset,
           Index width) {
    HWY_DYNAMIC_DISPATCH(shift)(logits, step, scores, tilt, offset, width);
}

void accumulate(const double* row, double* sum, Index width) {
    HWY_DYNAMIC_DISPATCH(accumulate)(row, sum, width);
}

void bend(const double* p, const double* v, const double* scores, double mean, double stiffness,
          double* sum, Index width) {
    HWY_DYNAMIC_DISPATCH(bend)(p, v, scores, mean, stiffness, sum, width);
}

double negativeEntropy(const double* p, Index count) {
    return HWY_DYNAMIC_DISPATCH(negativeEntropy)(p, count);
}

const char* instructionSet() {
    return HWY_DYNAMIC_DISPATCH(instructionSet)();
}

} // namespace ballast::kernels
#endif
