#include "core/base/limits.h"

#include "core/base/errors.h"
#include "core/base/memory.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace ballast::limits {
namespace {

double workingBytes() {
    return std::min(8e9, memoryBudget());
}

} // namespace

void checkTable(Index rowCount, Index columnCount) {
    if (rowCount > rows) {
        throw InputError("{} rows are more than the limit of {}", rowCount, rows);
    }
    if (columnCount > columns) {
        throw InputError("{} columns are more than the limit of {}", columnCount, columns);
    }
    if (rowCount * columnCount > cells) {
        throw InputError("{} rows of {} columns are more than the limit of {} cells", rowCount,
                         columnCount, cells);
    }
}

void checkUnpacked(Index bytes) {
    if (bytes > fileBytes) {
        throw InputError("the file unpacks to more than the limit of {} MiB", fileBytes >> 20);
    }
}

void checkText(Index bytes) {
    if (bytes > fileBytes) {
        throw InputError("the table holds more text than the limit of {} MiB", fileBytes >> 20);
    }
}

bool fitsInMemory(double doubles) {
    return doubles * sizeof(double) <= workingBytes();
}

void checkMemory(double doubles, std::string_view what, std::string_view remedy) {
    if (!fitsInMemory(doubles)) {
        throw InputError("{} would take {:.1f} GB, and the limit here is {:.1f} GB: {}", what,
                         doubles * sizeof(double) / 1e9, workingBytes() / 1e9, remedy);
    }
}

// An entry takes an exponential, which costs as much as the products of about 30 features.
void checkPlan(Index rowCount, Index columnCount, Index featureCount) {
    const double entries = static_cast<double>(rowCount) * static_cast<double>(columnCount);
    if (entries * static_cast<double>(featureCount + 30) > 1e11) {
        checkMemory(2 * entries, "the transport plan",
                    "lower the amount (ratio), or use fewer rows");
    }
}

// LIBSVM's time grows with the features and the square of the rows.
void checkKernel(Index rowCount, Index featureCount, std::string_view remedy) {
    const Index most =
        std::min<Index>(25'000, std::lround(std::sqrt(2.5e10 / static_cast<double>(featureCount))));
    if (rowCount > most) {
        throw InputError(
            "the RBF SVM takes at most {} rows of {}, and there are {} to train on; {}", most,
            counted(featureCount, "feature"), rowCount, remedy);
    }
}

} // namespace ballast::limits
