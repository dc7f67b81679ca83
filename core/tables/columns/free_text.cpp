#include "core/tables/columns/free_text.h"

#include "core/io/case_folding.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace ballast {
namespace {

/// More values than most lists of categories have.
constexpr std::size_t manyValues = 10;

bool isNamedLikeText(const std::string& name) {
    static const QRegularExpression text(
        R"(^(name|patient|customer|client|gp|doctor|physician|surgeon)$|\b()"
        R"((first|last|full|given|family|maiden|patient|customer|client|user|contact|doctor) ?name|)"
        R"(surname|forename|kin|e ?mail|address|street|url|post(al)? ?code|zip( ?code)?|)"
        R"(((tele|cell)?phone|mobile|tel|fax|ssn|passport)( ?(number|no))?|)"
        R"((comment|note|remark|message|description)s?|feedback|narrative|text)( ?\d+)?$)");
    return QString::fromStdString(inWords(name)).contains(text);
}

/// An e-mail address, or a telephone number as in +44 7700 900123, 07700900123 and 555-010-0123.
bool isContact(std::string_view cell) {
    static const QRegularExpression contact(
        R"(^(\S+@\S+\.\S+|(\+|\(?0)\d[\d ()./-]{7,}|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4})$)");
    return QString::fromUtf8(cell.data(), std::ssize(cell)).contains(contact);
}

/// Of a sample of the rows.
std::unordered_map<std::string_view, Index> countValues(const Cells& cells) {
    std::unordered_map<std::string_view, Index> counts;
    for (Index row = 0; row < cells.size(); row += 1 + cells.size() / 20'000) {
        if (!isMissing(cells[row])) {
            ++counts[cells[row]];
        }
    }
    return counts;
}

} // namespace

bool isFreeText(const Column& column) {
    const std::unordered_map<std::string_view, Index> counts = countValues(column.cells);
    const bool many = counts.size() > manyValues;
    Index present = 0;
    Index singles = 0;
    Index phrases = 0;
    Index rarePhrases = 0;
    Index contacts = 0;
    for (const auto& [value, count] : counts) {
        const bool isPhrase = std::ranges::count(value, ' ') >= 2;
        present += count;
        singles += count == 1 ? 1 : 0;
        phrases += isPhrase ? 1 : 0;
        rarePhrases += isPhrase && count < (many ? 5 : 2) ? 1 : 0;
        contacts += isContact(value) ? 1 : 0;
    }
    const auto areMostValues = [&](Index some) { return 2 * some > std::ssize(counts); };
    // The share of rows with a value of their own is the chance that the next has a new one.
    const bool keepsGrowing = singles >= 8 && 2 * singles > present;
    const bool namesFewRowsEach = counts.size() >= 30 && 3 * std::ssize(counts) > present;
    return keepsGrowing || namesFewRowsEach || areMostValues(contacts) ||
           areMostValues(rarePhrases) ||
           ((many || singles > 0 || areMostValues(phrases)) && isNamedLikeText(column.name));
}

bool holdsPersonalNumbers(const Column& column) {
    if (!isNamedLikeText(column.name)) {
        return false;
    }
    // Short numbers are quantities, such as the years at an address.
    const std::unordered_map<std::string_view, Index> counts = countValues(column.cells);
    const Index longOnes =
        std::ranges::count_if(counts, [](const auto& entry) { return entry.first.size() >= 5; });
    return counts.size() > manyValues && 10 * longOnes >= 8 * std::ssize(counts);
}

bool isParticularTo(const Cells& groups, const Column& column) {
    // By value: its group, or none once it has been seen in two.
    std::unordered_map<std::string_view, std::optional<std::string_view>> owners;
    for (Index row = 0; row < groups.size(); ++row) {
        if (!isMissing(column.cells[row]) && !isMissing(groups[row])) {
            auto& owner = owners.try_emplace(column.cells[row], groups[row]).first->second;
            owner = owner == groups[row] ? owner : std::nullopt;
        }
    }
    const Index owned =
        std::ranges::count_if(owners, [](const auto& entry) { return entry.second.has_value(); });
    return owners.size() > manyValues && 10 * owned >= 8 * std::ssize(owners);
}

} // namespace ballast
