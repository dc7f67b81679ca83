#include "core/tables/class_counts.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/io/categories.h"

#include <cmath>

namespace ballast {
namespace {

/// The classes that a count is for.
Indices classesCalled(const std::string& name, const Selection& selection) {
    const Dataset& data = selection.data;
    const Indices inUse = keptIf(indexRange(0, std::ssize(selection.classes)),
                                 [&](Index label) { return selection.classes[label].takesPart; });
    const auto onSide = [&](bool minority) {
        return keptIf(inUse, [&](Index label) { return data.minorityClasses[label] == minority; });
    };
    if (name.empty() && data.keepsClassesApart()) {
        throw InputError("with several classes, --count names them, as in {}=100",
                         data.apart.back().name);
    }
    if (name.empty()) {
        return onSide(true);
    }
    Categories known;
    known.names = transformed(selection.classes, &ClassSummary::name);
    const Index label = known.find(name);
    if (!contains(inUse, label)) {
        throw InputError("--count names the class {}, and the classes in use are {}",
                         inQuotes(name),
                         listed(transformed(inUse, [&](Index i) { return known.names[i]; }), 16));
    }
    if (!data.keepsClassesApart() && onSide(data.minorityClasses[label]).size() > 1) {
        throw InputError("class {} is resampled together with others, so it has no count of its "
                         "own; --classes all keeps them apart",
                         inQuotes(name));
    }
    return {label};
}

} // namespace

ClassCounts parseCounts(const std::vector<std::string>& items) {
    ClassCounts counts;
    for (const std::string& item : items) {
        const std::size_t sign = item.rfind('=');
        const double count = parseNumber(trimmed(item.substr(sign + 1))).value_or(0);
        const std::string name(
            sign == std::string::npos ? "" : trimmed(std::string_view(item).substr(0, sign)));
        if (count < 1 || count > limits::rows || count != std::floor(count)) {
            throw InputError(
                "a count is a whole number from 1 to {}, alone or as in CLASS=500; not {}",
                limits::rows, inQuotes(item));
        }
        counts[name] = static_cast<Index>(count);
    }
    return counts;
}

std::vector<std::string> formatCounts(const ClassCounts& counts) {
    return transformed(counts, [](const auto& entry) {
        return entry.first + (entry.first.empty() ? "" : "=") + std::to_string(entry.second);
    });
}

void applyCounts(const ClassCounts& counts, Selection& selection) {
    Dataset& data = selection.data;
    for (const auto& [name, count] : counts) {
        const Indices labels = classesCalled(name, selection);
        const Index rows = std::ranges::count_if(
            data.labels, [&](Index label) { return contains(labels, label); });
        for (const Index label : labels) {
            data.growth[label] =
                static_cast<double>(count) / static_cast<double>(std::max<Index>(rows, 1));
        }
    }
}

} // namespace ballast
