#include "core/samplers/cleaning/editing.h"

#include "core/base/lists.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace ballast {
namespace {

constexpr std::array editingRuleChoices{
    Named<EditingRule>{EditingRule::Any, "all", "All must agree"},
    Named<EditingRule>{EditingRule::Outvoted, "mode", "Most must agree"}};
constexpr ChoiceKey<EditingRule> editingRuleKey{"rule", editingRuleChoices};

enum class EditingStop { AtBalance, Never };
constexpr std::array editingStopChoices{
    Named<EditingStop>{EditingStop::AtBalance, "balance", "At balance"},
    Named<EditingStop>{EditingStop::Never, "never", "Never"}};
constexpr ChoiceKey<EditingStop> editingStopKey{"stop", editingStopChoices};

std::string describeVote(Index against, Index k) {
    return k == 1 ? "its nearest neighbour was of another class"
                  : fmt::format("{} of its {} nearest neighbours {} of another class", against, k,
                                against == 1 ? "was" : "were");
}

} // namespace

Parameter editorsParameter() {
    return ownNeighbourCount(
        "How many of a point's nearest neighbours vote on it. A high k clears a wider strip.", 3.0);
}

Parameters editingParameters() {
    return {editorsParameter(),
            choiceParameter(editingRuleKey, "To stay",
                            "A point stays only if all its neighbours are of its class, as in "
                            "imbalanced-learn, or if most are, as in Wilson's paper."),
            cleanedClassesParameter()};
}

Parameters roundsOfEditingParameters() {
    Parameters all = editingParameters();
    all.push_back(choiceParameter(
        editingStopKey, "Stop early",
        "At balance, no further round starts once the majority is smaller than the minority was."));
    return all;
}

EditingRule editingRuleOf(const Arguments& arguments) {
    return arguments[editingRuleKey];
}

Editor::Editor(const SamplerInput& input, EditingRule rule, SamplerOutput& result)
    : input_(input), rule_(rule), result_(result), classes_(input.whole),
      allClasses_(cleansAllClasses(input, result)),
      voters_(lowerToAvailable(neighboursKey, input.arguments[neighboursKey],
                               std::ssize(classes_.of), "point", true, result)),
      index_(input.data.points, input.data.allRows(), std::ssize(classes_.of)),
      gone_(classes_.of.size()), neighbours_(classes_.of.size()) {}

/// Only a row that has lost a neighbour has new ones.
void Editor::findStaleNeighbours() {
    const auto isGone = [this](Index row) -> bool { return gone_[row]; };
    const Indices stale = keptIf(input_.data.allRows(), [&](Index row) {
        return !gone_[row] && judges(row) &&
               (rounds_ == 0 || std::ranges::any_of(neighbours_[row], isGone));
    });
    std::vector<Indices> found =
        index_.nearestTo(stale, voters_, input_.stop, rounds_ == 0 ? nullptr : &gone_);
    for (std::size_t i = 0; i < stale.size(); ++i) {
        neighbours_[stale[i]] = std::move(found[i]);
    }
}

Index Editor::edit(Index k, const std::string& when) {
    findStaleNeighbours();
    ++rounds_;
    std::map<std::string, Indices> byReason;
    for (Index row = 0; row < std::ssize(gone_); ++row) {
        const auto first = neighbours_[row].begin();
        const auto last = first + std::min(k, std::ssize(neighbours_[row]));
        const auto differs = [&](Index other) { return classes_.of[other] != classes_.of[row]; };
        const Index against = gone_[row] ? 0 : std::count_if(first, last, differs);
        if (against > 0 && (rule_ == EditingRule::Any ||
                            classes_.commonestAmong({first, last}) != classes_.of[row])) {
            byReason[describeVote(against, last - first)].push_back(row);
            for (auto other = std::find_if(first, last, differs); other != last;
                 other = std::find_if(other + 1, last, differs)) {
                result_.votes.push_back({row, *other});
            }
        }
    }
    const Index before = std::ssize(result_.removed);
    for (const auto& [why, rows] : byReason) {
        std::ranges::for_each(rows, [this](Index row) { gone_[row] = true; });
        result_.remove(rows, why + when);
    }
    return std::ssize(result_.removed) - before;
}

bool Editor::mayGoOn() {
    Indices before(classes_.count);
    Indices left(classes_.count);
    for (std::size_t row = 0; row < gone_.size(); ++row) {
        ++before[classes_.of[row]];
        left[classes_.of[row]] += gone_[row] ? 0 : 1;
    }
    for (Index place = 0; place < classes_.count; ++place) {
        if (before[place] > 0 && left[place] == 0) {
            return false;
        }
        if (before[place] > 0 && place != classes_.rarest &&
            left[place] < before[classes_.rarest] &&
            input_.arguments[editingStopKey] == EditingStop::AtBalance) {
            result_.notes.push_back(Note::info(
                "stopped after {}, since {}", counted(rounds_, "round"),
                classes_.count > 2 ? "a class is now smaller than the smallest was"
                                   : "the majority is now smaller than the minority was"));
            result_.notes.back().remedies = {
                {"Go on", {{editingStopKey, idOf(editingStopChoices, EditingStop::Never)}}}};
            return false;
        }
    }
    return true;
}

void Editor::noteIfIdle() {
    if (result_.removed.empty()) {
        result_.notes.push_back(
            Note::info("nothing to remove: no point is voted out by its neighbours"));
    }
}

} // namespace ballast
