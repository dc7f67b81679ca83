#pragma once

#include "core/base/index.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <numeric>
#include <set>
#include <vector>

// Range algorithms that return their result, so that it can be const or go straight into a call.
namespace ballast {

/// first, first + 1, … end − 1.
inline Indices indexRange(Index first, Index end) {
    Indices numbers(end - first);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

/// What `convert` gives for each item. It is called in the items' order.
template <typename Items, typename Convert>
auto transformed(const Items& items, Convert convert) {
    std::vector<std::decay_t<std::invoke_result_t<Convert&, decltype(*std::begin(items))>>> results;
    results.reserve(std::size(items));
    for (const auto& item : items) {
        results.push_back(std::invoke(convert, item));
    }
    return results;
}

template <typename Item, typename Test>
std::vector<Item> keptIf(std::vector<Item> items, Test test) {
    std::erase_if(items, std::not_fn(test));
    return items;
}

template <typename Items, typename Wanted, typename Projection = std::identity>
bool contains(const Items& items, const Wanted& wanted, Projection projection = {}) {
    return std::ranges::find(items, wanted, projection) != std::end(items);
}

/// How many of the rising items are below the value, which is its place if it is among them.
template <typename Item>
Index placeIn(const std::vector<Item>& rising, Item value) {
    return std::ranges::lower_bound(rising, value) - rising.begin();
}

/// Each row that is in any of the lists, once and rising.
inline Indices unionOf(const std::vector<Indices>& lists) {
    std::set<Index> rows;
    for (const Indices& list : lists) {
        rows.insert(list.begin(), list.end());
    }
    return {rows.begin(), rows.end()};
}

/// The rows that are not among `others`. Both lists must rise.
inline Indices allBut(const Indices& rows, const Indices& others) {
    Indices rest;
    std::ranges::set_difference(rows, others, std::back_inserter(rest));
    return rest;
}

} // namespace ballast
