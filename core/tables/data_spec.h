#pragma once

#include "core/base/component.h"
#include "core/data/plane_kind.h"
#include "core/data/scale_kind.h"
#include "core/io/table.h"
#include "core/tables/edits.h"
#include "core/tables/reading.h"
#include "core/tables/toys/toy_generators.h"

#include <memory>
#include <variant>

namespace ballast {

/// Two features and no rows, to paint on.
struct BlankCanvas {
    bool operator==(const BlankCanvas&) const = default;
};

/// Shared and never changed, so that a Scene is cheap to copy.
using SharedTable = std::shared_ptr<const Table>;

enum class Space { Plane, Full };
inline constexpr std::array spaceChoices{Named<Space>{Space::Plane, "plane", "The plane"},
                                         Named<Space>{Space::Full, "full", "The full space"}};

/// Where the points come from, and how they are prepared.
struct DataSpec {
    /// A toy, a table, or nothing.
    std::variant<Component, SharedTable, BlankCanvas> source{};
    Reading reading{};
    Edits edits{};
    ScaleKind scale = ScaleKind::None;
    /// Where methods and the classifier work, if there are more than two features.
    Space space = Space::Plane;
    /// The two features to show. Empty means the plane of the kind below.
    std::vector<std::string> axes{};
    PlaneKind plane = PlaneKind::Principal;
    /// If set, scores are taken on its rows, after training on all the others.
    SharedTable testTable{};
    /// Other programs' rows, for the step `given`. One that no panel takes is null.
    std::vector<SharedTable> givenTables{};

    /// Null unless the source is a toy.
    const Component* toy() const { return std::get_if<Component>(&source); }
    bool operator==(const DataSpec&) const = default;
};

/// Throws InputError if there is no such toy.
DataSpec toyData(Component toy);
/// None unless the data is a toy with some noise, neither painted nor read in another way.
std::optional<ToyDensity> densityOf(const DataSpec& spec);
/// What the window opens on, as for DATA: classes that overlap, so that there is a problem to cure.
inline constexpr const char* firstToy = "toy:clouds:minority=16,majority=320";
/// The OTOS paper's toy.
DataSpec defaultData();
DataSpec tableData(SharedTable table, Reading reading = {});

} // namespace ballast
