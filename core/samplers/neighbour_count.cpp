#include "core/samplers/neighbour_count.h"

#include "core/base/parameter_makers.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace ballast {

Parameter neighbourCountParameter(Key<Index> key, std::string label, std::string help,
                                  std::optional<double> usual) {
    Parameter count =
        linearParameter(key, std::move(label), std::move(help), usual, {1, 30}, {1, 1e6});
    if (usual) {
        count.fairGrid = {*usual, std::round(0.6 * *usual), 2 * *usual};
    }
    return count;
}

Parameter neighboursParameter(std::string help, std::optional<double> usual) {
    return neighbourCountParameter(neighboursKey, "k  neighbours", std::move(help), usual);
}

Parameter ownNeighbourCount(std::string help, std::optional<double> usual) {
    return ownParameter(withFixedSlider(neighboursParameter(std::move(help), usual)));
}

Index lowerToAvailable(Key<Index> key, Index wanted, Index points, std::string_view kind,
                       bool includesSelf, SamplerOutput& result) {
    const Index available = includesSelf ? points - 1 : points;
    if (wanted <= available) {
        return wanted;
    }
    result.adjusted[key] = static_cast<double>(available);
    result.notes.push_back(Note::info("{} lowered to {}: there {} {}", key.name, available,
                                      points == 1 ? "is" : "are", counted(points, kind)));
    return available;
}

} // namespace ballast
