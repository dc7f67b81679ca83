// Highway includes this file once for each instruction set, and picks one at run time.
#include "core/transport/kernels.h"

#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/transport/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ballast::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, 8>;
using Pack = hn::Vec<Tag>;

HWY_INLINE Index lanes() {
    return static_cast<Index>(hn::Lanes(Tag()));
}
HWY_INLINE Pack all(double value) {
    return hn::Set(Tag(), value);
}
HWY_INLINE Pack load(const double* from) {
    return hn::LoadU(Tag(), from);
}
HWY_INLINE void store(Pack values, double* to) {
    hn::StoreU(values, Tag(), to);
}
HWY_INLINE double total(Pack values) {
    return hn::GetLane(hn::SumOfLanes(Tag(), values));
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

Moments softmax(const double* logits, const double* step, const double* scores, double tilt,
                double* weights, Index width) {
    // Weights stop at e⁻⁸⁰ of their row's largest. Smaller ones change no sum, and their products
    // would be denormal, which is a hundred times slower.
    const Pack lowest = all(-80);
    Pack top = all(-HUGE_VAL);
    for (Index j = 0; j < width; j += lanes()) {
        const Pack move =
            scores ? hn::NegMulAdd(all(tilt), load(scores + j), load(step + j)) : load(step + j);
        const Pack logit = hn::Add(load(logits + j), move);
        store(logit, weights + j);
        top = hn::Max(top, logit);
    }
    top = hn::MaxOfLanes(Tag(), top);

    Pack sums = all(0);
    Pack scored = all(0);
    for (Index j = 0; j < width; j += lanes()) {
        const Pack weight = exponential(hn::Max(hn::Sub(load(weights + j), top), lowest));
        store(weight, weights + j);
        // Memory would idle during the arithmetic, so it fetches the next row.
        hwy::Prefetch(logits + width + j);
        hwy::Prefetch(weights + width + j);
        sums = hn::Add(sums, weight);
        scored = scores ? hn::MulAdd(weight, load(scores + j), scored) : scored;
    }
    const double sum = total(sums);
    const double mean = total(scored) / sum;

    const Pack share = all(1 / sum);
    Pack squares = all(0);
    for (Index j = 0; j < width; j += lanes()) {
        const Pack weight = hn::Mul(load(weights + j), share);
        store(weight, weights + j);
        if (scores) {
            const Pack offset = hn::Sub(load(scores + j), all(mean));
            squares = hn::MulAdd(hn::Mul(weight, offset), offset, squares);
        }
    }
    return {hn::GetLane(top) + std::log(sum), mean, total(squares)};
}

Moments softmaxNear(const double* logits, const double* step, const double* scores, double tilt,
                    double guess, double* weights, Index width) {
    constexpr double reach = 250;
    Pack sums = all(0);
    Pack scored = all(0);
    Pack squares = all(0);
    for (Index j = 0; j < width; j += lanes()) {
        const Pack score = scores ? load(scores + j) : all(0);
        const Pack logit = hn::Add(hn::Sub(load(logits + j), all(guess)),
                                   hn::NegMulAdd(all(tilt), score, load(step + j)));
        const Pack weight = exponential(hn::Min(hn::Max(logit, all(-reach)), all(reach)));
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
    return {std::abs(excess) < reach - 80 ? guess + excess : NAN, mean,
            std::fmax(total(squares) / sum - mean * mean, 0)};
}

/// Eight rows of the result, one vector wide. Eight sums hide the latency of a multiply-add.
HWY_INLINE void multiplyTile(const double* left, Index rank, const double* right, double* result,
                             Index width) {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array would drop the vectors' attributes.
    Pack sums[8];
#pragma GCC unroll 8
    for (Pack& sum : sums) {
        sum = all(0);
    }
    for (Index k = 0; k < rank; ++k) {
        const Pack factors = load(right + k * width);
#pragma GCC unroll 8
        for (Index i = 0; i < 8; ++i) {
            sums[i] = hn::MulAdd(all(left[i * rank + k]), factors, sums[i]);
        }
    }
#pragma GCC unroll 8
    for (Index i = 0; i < 8; ++i) {
        store(sums[i], result + i * width);
    }
}

void multiply(const double* left, Index rows, Index rank, const double* right, double* result,
              Index width) {
    const Index tiled = rows - rows % 8;
    for (Index j = 0; j < width; j += lanes()) {
        for (Index i = 0; i < tiled; i += 8) {
            multiplyTile(left + i * rank, rank, right + j, result + i * width + j, width);
        }
        for (Index i = tiled; i < rows; ++i) {
            Pack sum = all(0);
            for (Index k = 0; k < rank; ++k) {
                sum = hn::MulAdd(all(left[i * rank + k]), load(right + k * width + j), sum);
            }
            store(sum, result + i * width + j);
        }
    }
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

void accumulateTilted(const double* weights, const double* scores, double level, double slope,
                      double* sum, Index width) {
    for (Index j = 0; j < width; j += lanes()) {
        const Pack factor = hn::MulAdd(all(slope), load(scores + j), all(level));
        store(hn::MulAdd(load(weights + j), factor, load(sum + j)), sum + j);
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

HWY_EXPORT(softmax);
HWY_EXPORT(softmaxNear);
HWY_EXPORT(multiply);
HWY_EXPORT(shift);
HWY_EXPORT(accumulate);
HWY_EXPORT(accumulateTilted);
HWY_EXPORT(bend);
HWY_EXPORT(negativeEntropy);
HWY_EXPORT(instructionSet);

Moments softmax(const double* logits, const double* step, const double* scores, double tilt,
                double* weights, Index width) {
    return HWY_DYNAMIC_DISPATCH(softmax)(logits, step, scores, tilt, weights, width);
}

void shift(double* logits, const double* step, const double* scores, double tilt, double offset,
           Index width) {
    HWY_DYNAMIC_DISPATCH(shift)(logits, step, scores, tilt, offset, width);
}

void accumulate(const double* row, double* sum, Index width) {
    HWY_DYNAMIC_DISPATCH(accumulate)(row, sum, width);
}

Moments softmaxNear(const double* logits, const double* step, const double* scores, double tilt,
                    double guess, double* weights, Index width) {
    return HWY_DYNAMIC_DISPATCH(softmaxNear)(logits, step, scores, tilt, guess, weights, width);
}

void multiply(const double* left, Index rows, Index rank, const double* right, double* result,
              Index width) {
    HWY_DYNAMIC_DISPATCH(multiply)(left, rows, rank, right, result, width);
}

void accumulateTilted(const double* weights, const double* scores, double level, double slope,
                      double* sum, Index width) {
    HWY_DYNAMIC_DISPATCH(accumulateTilted)(weights, scores, level, slope, sum, width);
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
