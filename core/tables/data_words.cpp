#include "core/tables/data_words.h"

#include "core/base/lists.h"
#include "core/tables/class_counts.h"
#include "core/tables/columns/column_kinds.h"
#include "core/tables/workspace.h"

#include <algorithm>

namespace ballast {
namespace {

std::string inQuotesEach(const std::vector<std::string>& names) {
    return listed(transformed(names, inQuotes), 12);
}

void describeClassChoices(const Workspace& workspace, const Reading& usual,
                          std::vector<std::string>& choices) {
    const Reading& reading = workspace.spec.reading;
    const Selection& selection = workspace.selection;
    if (reading.label != usual.label) {
        choices.push_back("label " + inQuotes(selection.columns[selection.labelColumn].name));
    }
    if (reading.minority != usual.minority && !reading.minority.empty()) {
        choices.push_back("minority " + inQuotesEach(reading.minority));
    }
    if (reading.classes && reading.classes != usual.classes) {
        choices.push_back(reading.classes->empty()
                              ? "all classes"
                              : "only the classes " + inQuotesEach(*reading.classes));
    }
}

void describeColumnChoices(const Workspace& workspace, std::vector<std::string>& choices) {
    const Reading& reading = workspace.spec.reading;
    const auto nameOf = [&](const std::string& column) {
        return workspace.selection.columns[workspace.table->findColumn(column)].name;
    };
    std::vector<std::string> without;
    std::map<ColumnKind, std::vector<std::string>> byKind;
    for (const auto& [column, choice] : reading.columns) {
        if (choice.kind && !makesFeatures(*choice.kind)) {
            without.push_back(column);
        } else if (choice.kind) {
            byKind[*choice.kind].push_back(nameOf(column));
        }
        if (choice.codes) {
            choices.push_back(
                (choice.codes->empty() ? "no codes" : "the codes " + formatCodes(*choice.codes)) +
                " in " + inQuotes(nameOf(column)));
        }
    }
    for (const auto& [kind, names] : byKind) {
        const bool isAll = names.size() == workspace.selection.features.size() && names.size() > 2;
        choices.push_back((isAll ? "every feature" : inQuotesEach(names)) + " as " +
                          idOf(kindChoices, kind));
    }
    if (!without.empty()) {
        choices.push_back("without " + inQuotesEach(transformed(without, nameOf)));
    }
    for (const std::vector<std::string>& group : reading.dummies) {
        choices.push_back("the dummies " + inQuotesEach(group));
    }
}

} // namespace

std::vector<std::string> titlesOf(const std::vector<SharedWorkspace>& workspaces) {
    const auto plainTitle = [](const SharedWorkspace& workspace) {
        const Component* const toy = workspace->spec.toy();
        return toy ? "toy:" + formatComponent(*toy) : workspace->table->name;
    };
    const auto withClasses = [&](const SharedWorkspace& workspace) {
        const Selection& selection = workspace->selection;
        return fmt::format("{} ({} = {})", plainTitle(workspace),
                           selection.columns[selection.labelColumn].name,
                           listed(selection.classNames(true), 3));
    };
    std::vector<std::string> titles;
    for (const SharedWorkspace& workspace : workspaces) {
        const bool classesDiffer =
            std::ranges::count(workspaces, plainTitle(workspace), plainTitle) >
            std::ranges::count(workspaces, withClasses(workspace), withClasses);
        const std::string own = classesDiffer ? withClasses(workspace) : plainTitle(workspace);
        titles.push_back(numberedApart(own, titles));
    }
    return titles;
}

std::vector<std::string> describeChoices(const Workspace& workspace) {
    const DataSpec& spec = workspace.spec;
    const DataSpec plain = spec.toy() ? toyData(*spec.toy()) : tableData(workspace.table);
    std::vector<std::string> choices;
    describeClassChoices(workspace, plain.reading, choices);
    if (spec.reading.categories == TextColumns::Ignore) {
        choices.emplace_back("text columns left out");
    }
    if (spec.reading.missing == MissingCells::Drop) {
        choices.emplace_back("rows with gaps dropped");
    }
    if (spec.reading.missing == MissingCells::Median && !workspace.selection.filled.empty()) {
        choices.emplace_back("gaps filled, with no flags");
    }
    if (!spec.reading.counts.empty()) {
        choices.push_back("the counts " + joined(formatCounts(spec.reading.counts)));
    }
    for (const Leak& leak : workspace.closedLeaks) {
        if (!leak.brief.empty()) {
            choices.push_back(leak.brief);
        }
    }
    describeColumnChoices(workspace, choices);
    if (!spec.edits.empty()) {
        choices.emplace_back("with painted points");
    }
    if (spec.scale != plain.scale) {
        choices.push_back("scaling " + idOf(scaleChoices, spec.scale));
    }
    if (workspace.worksInPlane() && (!spec.axes.empty() || spec.plane == PlaneKind::Discriminant)) {
        choices.push_back("the plane of " +
                          (spec.axes.empty() ? "the discriminant" : inQuotesEach(spec.axes)));
    }
    return choices;
}

std::string describeForPaper(const Workspace& workspace) {
    const Selection& selection = workspace.selection;
    const Dataset& data = selection.data;
    const std::string classes =
        data.keepsClassesApart()
            ? joined(transformed(data.apart,
                                 [&](const NamedClass& one) {
                                     return fmt::format("{} of class {}", data.countOf(one.label),
                                                        inQuotes(one.name));
                                 }))
            : fmt::format("{} of the minority ({}) and {} of the majority", data.minorityCount(),
                          inQuotesEach(selection.classNames(true)), data.majorityCount());
    const Component* const toy = workspace.spec.toy();
    constexpr std::array scalings{Named<ScaleKind>{ScaleKind::None, "left unscaled", ""},
                                  Named<ScaleKind>{ScaleKind::MinMax, "scaled to [0, 1]", ""},
                                  Named<ScaleKind>{ScaleKind::Symmetric, "scaled to [−1, 1]", ""},
                                  Named<ScaleKind>{ScaleKind::Standard, "standardised", ""}};
    std::string text = fmt::format(
        "The data, {}, had {} labelled by {}: {}. Its {} were {}{}.",
        toy ? "toy:" + formatComponent(*toy) : workspace.table->name,
        counted(data.points.rows(), "row"), inQuotes(selection.columns[selection.labelColumn].name),
        classes, counted(std::ssize(selection.features), "feature"),
        idOf(scalings, workspace.spec.scale),
        workspace.isProjected() && workspace.worksInPlane() ? ", and projected on a plane" : "");
    if (contains(selection.columns, ColumnKind::Nominal, [&](const ColumnUse& use) {
            return &use == &selection.columns[selection.labelColumn] ? ColumnKind::Unused
                                                                     : use.kind;
        })) {
        text += " Categories were one-hot encoded.";
    }
    if (!selection.filled.empty()) {
        text +=
            std::string(" Missing values were filled with the median or the commonest category") +
            (std::ranges::any_of(selection.features, &Feature::flagsGaps) ? ", and flagged." : ".");
    }
    if (const Index lost = workspace.totalRows() - data.points.rows(); lost > 0) {
        text += fmt::format(" Not used: {} of the table.", counted(lost, "row"));
    }
    if (!selection.ignored.empty()) {
        const auto describe = [&](const IgnoredColumn& one) {
            return fmt::format("{} ({})", inQuotes(selection.columns[one.column].name), one.reason);
        };
        text +=
            " Left out as features: " + listed(transformed(selection.ignored, describe), 20) + '.';
    }
    return text + fmt::format(" Random draws had the seed {}.", workspace.seed);
}

} // namespace ballast
