#include "core/data/dataset.h"

#include <numeric>

namespace ballast {

Indices Dataset::allRows() const {
    Indices rows(isMinority.size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

Indices Dataset::minorityRows() const {
    Indices rows = allRows();
    std::erase_if(rows, [this](Index row) { return !isMinority[row]; });
    return rows;
}

Indices Dataset::majorityRows() const {
    Indices rows = allRows();
    std::erase_if(rows, [this](Index row) { return isMinority[row]; });
    return rows;
}

Dataset Dataset::subset(const Indices& rows) const {
    Dataset part{selectRows(points, rows), {}};
    for (const Index row : rows) {
        part.isMinority.push_back(isMinority[row]);
    }
    return part;
}

Dataset Dataset::withMinority(const Matrix& extra) const {
    Dataset grown{Matrix(points.rows() + extra.rows(), points.cols()), isMinority};
    grown.points << points, extra;
    grown.isMinority.resize(grown.points.rows(), true);
    return grown;
}

} // namespace ballast
