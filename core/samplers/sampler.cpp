#include "core/samplers/sampler.h"
#include "core/base/parameter_makers.h"

#include <algorithm>

namespace ballast {

void SamplerReport::remove(Indices rows, std::string why) {
    if (rows.empty()) {
        return;
    }
    if (!std::ranges::is_sorted(rows)) {
        std::ranges::sort(rows);
    }
    const auto added = removed.insert(removed.end(), rows.begin(), rows.end());
    std::inplace_merge(removed.begin(), added, removed.end());
    removals.push_back({std::move(why), std::move(rows)});
}

void SamplerReport::explainBy(Quantity quantity) {
    explainedBy = quantity.name;
    quantities.push_back(std::move(quantity));
}

void SamplerReport::renumber(const Indices& rows) {
    lineage.renumber(rows);
    removed = picked(rows, std::move(removed));
    for (Removal& removal : removals) {
        removal.rows = picked(rows, std::move(removal.rows));
    }
    for (Vote& vote : votes) {
        vote = {rows[vote.against], rows[vote.voter]};
    }
    for (std::array<Index, 2>& link : links) {
        link = {rows[link[0]], rows[link[1]]};
    }
    for (Quantity& quantity : quantities) {
        quantity.rows = picked(rows, std::move(quantity.rows));
    }
    for (Shape& shape : shapes) {
        shape.rows = picked(rows, std::move(shape.rows));
    }
}

Parameter ratioParameter() {
    return linearParameter(
        ratioKey, "Amount",
        "The ratio of the minority to the majority afterwards. 1 balances the classes.", 1,
        {0.02, 2}, {anyPositive.low, 100});
}

} // namespace ballast
