#include "core/base/sorting.h"

#include <hwy/contrib/sort/vqsort.h>

namespace ballast {

void sortRising(std::span<double> values) {
    thread_local const hwy::Sorter sort;
    sort(values.data(), values.size(), hwy::SortAscending());
}

} // namespace ballast
