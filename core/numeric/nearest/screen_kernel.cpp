// Highway includes this file once for each instruction set, and picks one at run time.
#include "core/numeric/nearest/screen_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/nearest/screen_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ballast::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, QueryGroup::mostLanes>;

Index tileLanes() {
    return static_cast<Index>(hn::Lanes(Floats()));
}

// NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array would drop the vectors' attributes.
using Sums = hn::Vec<Floats>[QueryGroup::size];

HWY_INLINE void measureTile(const float* tiles, Index tile, Index features, const QueryGroup& group,
                            Sums& sums) {
    const Floats tag;
    const float* const values = tiles + tile * (features + 1) * tileLanes();
#pragma GCC unroll 8
    for (auto& sum : sums) {
        sum = hn::LoadU(tag, values);
    }
    for (Index k = 0; k < features; ++k) {
        const auto feature = hn::LoadU(tag, values + (k + 1) * tileLanes());
#pragma GCC unroll 8
        for (Index i = 0; i < QueryGroup::size; ++i) {
            sums[i] =
                hn::MulAdd(hn::Set(tag, group.factors[k * QueryGroup::size + i]), feature, sums[i]);
        }
    }
}

void leastOfTiles(const float* tiles, Index first, Index end, Index features, QueryGroup& group) {
    const Floats tag;
    for (Index tile = first; tile < end; ++tile) {
        Sums sums;
        measureTile(tiles, tile, features, group, sums);
#pragma GCC unroll 8
        for (Index i = 0; i < QueryGroup::size; ++i) {
            float* const least = group.found[i].data();
            hn::StoreU(tile == first ? sums[i] : hn::Min(sums[i], hn::LoadU(tag, least)), tag,
                       least);
        }
    }
}

Index firstNearTile(const float* tiles, Index first, Index end, Index features, QueryGroup& group) {
    const Floats tag;
    for (Index tile = first; tile < end; ++tile) {
        Sums sums;
        measureTile(tiles, tile, features, group, sums);
        auto any = hn::FirstN(tag, 0);
#pragma GCC unroll 8
        for (Index i = 0; i < QueryGroup::size; ++i) {
            any = hn::Or(any, hn::Le(sums[i], hn::Set(tag, group.limits[i])));
        }
        if (!hn::AllFalse(tag, any)) {
#pragma GCC unroll 8
            for (Index i = 0; i < QueryGroup::size; ++i) {
                hn::StoreU(sums[i], tag, group.found[i].data());
                hn::StoreMaskBits(tag, hn::Le(sums[i], hn::Set(tag, group.limits[i])),
                                  group.within[i].data());
            }
            return tile;
        }
    }
    return end;
}

} // namespace ballast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ballast {

HWY_EXPORT(tileLanes);
HWY_EXPORT(leastOfTiles);
HWY_EXPORT(firstNearTile);

void leastOfTiles(const float* tiles, Index first, Index end, Index features, QueryGroup& group) {
    HWY_DYNAMIC_DISPATCH(leastOfTiles)(tiles, first, end, features, group);
}

Index tileLanes() {
    return HWY_DYNAMIC_DISPATCH(tileLanes)();
}

Index firstNearTile(const float* tiles, Index first, Index end, Index features, QueryGroup& group) {
    return HWY_DYNAMIC_DISPATCH(firstNearTile)(tiles, first, end, features, group);
}

} // namespace ballast
#endif
