#include "core/tables/columns/free_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <unordered_map>

namespace ballast {
namespace {

bool isNamedLikeText(const std::string& name) {
    static const QRegularExpression wordBreak("(?<=[a-z])(?=[A-Z])|[_.-]");
    static const QRegularExpression text(
        R"(^name$|\b((first|last|full|given|family|maiden|patient|customer|client|user|contact) ?name|)"
        R"(surname|forename|e ?mail|(tele)?phone|address|street|url|)"
        R"((comment|note|remark|message|description)s?|feedback|narrative|text)( ?\d+)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(name).replace(wordBreak, " ").contains(text);
}

bool isEmailAddress(std::string_view cell) {
    const std::size_t sign = cell.find('@');
    return sign > 0 && cell.find('.', sign) != std::string_view::npos &&
           cell.find(' ') == std::string_view::npos;
}

} // namespace

bool isFreeText(const Column& column) {
    std::unordered_map<std::string_view, Index> counts;
    Index present = 0;
    for (Index row = 0; row < column.cells.size(); row += 1 + column.cells.size() / 20'000) {
        if (!isMissing(column.cells[row])) {
            ++counts[column.cells[row]];
            ++present;
        }
    }
    const bool many = counts.size() > 10;
    Index singles = 0;
    Index rarePhrases = 0;
    Index addresses = 0;
    for (const auto& [value, count] : counts) {
        singles += count == 1 ? 1 : 0;
        rarePhrases += std::ranges::count(value, ' ') >= 2 && count < (many ? 5 : 2) ? 1 : 0;
        addresses += isEmailAddress(value) ? 1 : 0;
    }
    const auto areMostValues = [&](Index some) { return 2 * some > std::ssize(counts); };
    // The share of rows with a value of their own is the chance that the next has a new one.
    const bool keepsGrowing = singles >= 8 && 2 * singles > present;
    const bool namesFewRowsEach = counts.size() >= 30 && 3 * std::ssize(counts) > present;
    return keepsGrowing || namesFewRowsEach || areMostValues(addresses) ||
           areMostValues(rarePhrases) || ((many || singles > 0) && isNamedLikeText(column.name));
}

} // namespace ballast
