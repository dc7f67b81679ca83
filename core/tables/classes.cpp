#include "core/tables/classes.h"

#include "core/base/lists.h"
#include "core/io/case_folding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ballast {
namespace {

void checkIsLabel(const Column& label, const Categories& labels, const Reading& reading) {
    const Index count = std::ssize(labels.names);
    if (count < 2) {
        const std::string only =
            labels.merged.empty() ? inQuotes(joined(labels.names)) : "spelt " + labels.merged[0];
        throw InputError("the label column {} has {}, and two classes are needed; choose another "
                         "column (--label)",
                         inQuotes(label.name),
                         count == 0 ? "no values" : "only one class, " + only);
    }
    const Index rows = std::accumulate(labels.counts.begin(), labels.counts.end(), Index{0});
    const bool hasFractions = std::ranges::any_of(labels.names, [](const std::string& name) {
        return std::fmod(parseNumber(name).value_or(0), 1) != 0;
    });
    // Naming the minority makes two sides of any column.
    if (reading.minority.empty() && count > 30 && (2 * count > rows || hasFractions)) {
        throw InputError(
            "column {} is no class label: it has {} different values in {} rows. Choose "
            "another (--label), or cut its values into classes first",
            inQuotes(label.name), count, rows);
    }
}

Index findClass(const Categories& labels, const std::string& name) {
    const Index found = labels.find(name);
    if (found < 0) {
        throw InputError("there is no class {}; the classes are {}", inQuotes(name),
                         listed(labels.names, 16));
    }
    return found;
}

/// A few rows whose label says that it is not known are no class, unless they are named as one.
void passOverUnknown(const Categories& labels, ClassChoice& choice) {
    constexpr std::array words{"unknown",
                               "unk",
                               "not known",
                               "undefined",
                               "undetermined",
                               "unlabelled",
                               "unlabeled",
                               "missing",
                               "not available",
                               "not recorded",
                               "pending",
                               "tbd",
                               "n.d.",
                               "-",
                               "--"};
    const Index rows = std::accumulate(labels.counts.begin(), labels.counts.end(), Index{0});
    Index left = std::ssize(choice.classes);
    for (ClassSummary& one : choice.classes) {
        if (left > 2 && !one.minority && 10 * one.rows <= rows &&
            contains(words, folded(one.name))) {
            one.takesPart = false;
            --left;
            choice.notes.push_back(
                Note::info("left out {} labelled {}; --classes names the classes to use",
                           counted(one.rows, "row"), inQuotes(one.name)));
        }
    }
}

void chooseMinority(const Indices& bySize, bool apart, ClassChoice& choice) {
    if (apart && std::ssize(bySize) > mostClassesApart) {
        throw InputError(
            "{} classes are more than the {} that can be kept apart; name some (--classes A,B,…)",
            bySize.size(), mostClassesApart);
    }
    if (apart && bySize.size() > 2) {
        choice.apart = bySize;
        for (const Index label : bySize) {
            choice.classes[label].minority = label != bySize.front();
        }
        return;
    }
    ClassSummary& smallest = choice.classes[bySize.back()];
    smallest.minority = true;
    if (bySize.size() > 2) {
        choice.notes.push_back(Note::info("the minority is {}, the smallest of {} classes, "
                                          "against the rest; --classes all keeps them apart",
                                          inQuotes(smallest.name), bySize.size()));
    }
}

} // namespace

ClassChoice chooseClasses(const Column& label, const Categories& labels, const Reading& reading,
                          const std::vector<bool>& synthetic) {
    checkIsLabel(label, labels, reading);
    ClassChoice choice;
    for (std::size_t i = 0; i < std::min<std::size_t>(labels.merged.size(), 5); ++i) {
        choice.notes.push_back(
            Note::info("the labels {} are taken as one class", labels.merged[i]));
    }
    const std::vector<std::string> named = reading.classes.value_or(std::vector<std::string>());
    for (std::size_t i = 0; i < labels.names.size(); ++i) {
        choice.classes.push_back({labels.names[i], labels.counts[i], false, named.empty()});
    }
    for (const std::string& name : named) {
        choice.classes[findClass(labels, name)].takesPart = true;
    }
    for (const std::string& name : reading.minority) {
        ClassSummary& summary = choice.classes[findClass(labels, name)];
        summary.minority = summary.takesPart = true;
    }
    if (named.empty()) {
        passOverUnknown(labels, choice);
    }
    Indices bySize = keptIf(indexRange(0, std::ssize(labels.names)),
                            [&](Index i) { return choice.classes[i].takesPart; });
    if (bySize.size() < 2) {
        throw InputError("only one class is chosen, and two are needed");
    }
    Indices sizes = labels.counts;
    for (std::size_t row = 0; row < synthetic.size(); ++row) {
        if (synthetic[row] && labels.ofRow[row] >= 0) {
            --sizes[labels.ofRow[row]];
        }
    }
    // Of equal classes the last is the smallest, so that 1 is the minority and not 0 or −1.
    std::ranges::stable_sort(bySize, std::greater(), [&](Index i) { return sizes[i]; });
    if (reading.minority.empty()) {
        chooseMinority(bySize, reading.classes.has_value(), choice);
    }
    if (std::ranges::all_of(bySize, [&](Index i) { return choice.classes[i].minority; })) {
        throw InputError("every class is chosen as the minority, so there is no majority");
    }
    return choice;
}

} // namespace ballast
