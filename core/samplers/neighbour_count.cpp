#include "core/samplers/neighbour_count.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace ballast {

Parameter neighbourCountParameter(Key<Index> key, std::string label, std::string help,
                                  std::optional<Value> defaultValue) {
    const double usual = std::get<double>(defaultValue.value_or(0.0));
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .defaultValue = std::move(defaultValue),
            .whole = true,
            .slider = {1, 30},
            .valid = {1, 1e6},
            .fairGrid = usual > 0 ? std::vector{usual, std::round(0.6 * usual), 2 * usual}
                                  : std::vector<double>()};
}

Parameter ownNeighbourCount(std::string help, std::optional<Value> defaultValue) {
    Parameter k = neighbourCountParameter(neighboursKey, "k  neighbours", std::move(help),
                                          std::move(defaultValue));
    k.isPrivate = true;
    k.widens = false;
    return k;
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
