#include "core/base/lists.h"
#include "core/tables/leaks/leak_search.h"
#include "core/tables/origins.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

/// How many of these rows a row of their class would equal, if the columns were independent.
double twinsByChance(const Dataset& data, const Indices& points) {
    const Indices sample = picked(points, evenSample(std::ssize(points), 1000));
    auto expected = static_cast<double>(points.size());
    for (const Field& field : data.schema->fields) {
        if (expected < 1e-6) {
            break;
        }
        std::map<Index, double> shares;
        for (const Index first : firstTwins(data.points(sample, field.features))) {
            shares[first] += 1 / static_cast<double>(sample.size());
        }
        double agreeing = 0;
        for (const auto& entry : shares) {
            agreeing += entry.second * entry.second;
        }
        expected *= agreeing;
    }
    return expected;
}

/// Of one side's tested rows: how many there are, and how many have a twin to train on.
struct Shared {
    Index rows = 0;
    Index twinned = 0;
};

/// By side. Values that both sides have tell a model little, and do not count.
std::array<Shared, 2> countShared(const LeakSearch& search) {
    const Dataset& data = search.selection.data;
    const Dataset& tested = search.test ? search.test->data : data;
    const Indices twins =
        search.test ? firstTwins(stacked(data.points, tested.points)) : search.twins;
    const Index offset = search.test ? data.points.rows() : 0;
    constexpr Index none = -1;
    constexpr Index several = -2;
    Indices labels(twins.size(), none);
    Indices groups(twins.size(), none);
    const auto merge = [](Index& known, Index own) {
        known = known == none || known == own ? own : several;
    };
    for (const Index point : search.points) {
        merge(labels[twins[point]], data.labels[point]);
        merge(groups[twins[point]], data.origins.groupOf(point));
    }
    std::array<Shared, 2> sides;
    for (const Index point : search.test ? tested.scoredRows() : search.points) {
        const Index first = twins[offset + point];
        Shared& side = sides.at(tested.isMinority(point) ? 1 : 0);
        ++side.rows;
        side.twinned +=
            labels[first] == tested.labels[point] && (search.test || groups[first] == several) ? 1
                                                                                               : 0;
    }
    return sides;
}

/// Copies share their class. Rows that are equal by coincidence, as where some columns follow from
/// others, are of both sides about as often as any rows would be.
bool twinsMixClasses(const LeakSearch& search) {
    const Dataset& data = search.selection.data;
    std::map<Index, std::array<double, 2>> sets;
    for (const Index point : search.points) {
        ++sets[search.twins[point]].at(data.isMinority(point) ? 1 : 0);
    }
    const double share =
        static_cast<double>(data.minorityCount()) / static_cast<double>(data.points.rows());
    double mixed = 0;
    double byChance = 0;
    for (const auto& [first, sides] : sets) {
        const double size = sides[0] + sides[1];
        mixed += sides[0] > 0 && sides[1] > 0 ? 1 : 0;
        byChance += 1 - std::pow(share, size) - std::pow(1 - share, size);
    }
    return mixed >= 3 && mixed > byChance / 2;
}

} // namespace

std::optional<FoundLeak> findSharedRows(const LeakSearch& search) {
    const Dataset& data = search.selection.data;
    const std::array<Shared, 2> sides = countShared(search);
    const auto matters = [&](bool minority) {
        const Shared side = sides.at(minority ? 1 : 0);
        const double share = static_cast<double>(side.twinned) / static_cast<double>(side.rows);
        const Indices own =
            keptIf(search.points, [&](Index point) { return data.isMinority(point) == minority; });
        return side.twinned >= (search.test ? 2 : 4) && share >= (minority ? 0.05 : 0.1) &&
               share > 10 * twinsByChance(data, own);
    };
    if ((!matters(true) && !matters(false)) || twinsMixClasses(search)) {
        return std::nullopt;
    }
    const std::string counts = fmt::format(
        "{} of the {} {}rows, {} of them minority,", sides[0].twinned + sides[1].twinned,
        sides[0].rows + sides[1].rows, search.test ? "test " : "", sides[1].twinned);
    FoundLeak leak{{counts + (search.test ? " are identical to a training row"
                                          : " are identical to another row"),
                    search.test ? "--group-duplicates leaves them out of the test"
                                : "duplicates are both trained on and tested, and "
                                  "--group-duplicates keeps them in one fold",
                    "Group the duplicates", search.reading},
                   FoundLeak::Kind::Duplicates};
    leak.mended.grouping.duplicates = true;
    return leak;
}

} // namespace ballast
