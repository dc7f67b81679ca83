#include "core/tables/columns/column_encoder.h"

#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/features/feature_encoding.h"
#include "core/features/filling.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// Among other codes of two capitals, NA is North America or Namibia.
bool isNaACode(const Categories& others) {
    return others.names.size() > 1 &&
           std::ranges::all_of(others.names,
                               [](const std::string& name) {
                                   return name.size() == 2 && std::ranges::all_of(name, [](char c) {
                                              return c >= 'A' && c <= 'Z';
                                          });
                               }) &&
           others.find("NO") < 0;
}

bool holdsOneValue(const Cells& cells, const ParsedColumn& parsed) {
    if (!parsed.isNumeric()) {
        return categoriesOf(cells).names.size() == 1;
    }
    const double first =
        *std::ranges::find_if(parsed.values, [](double x) { return !std::isnan(x); });
    return std::ranges::count(parsed.values, first) == parsed.numbers;
}

} // namespace

ColumnEncoder::ColumnEncoder(const Table& table, Index column, ParsedColumn parsed,
                             FeatureColumns& result)
    : table_(table), column_(column), cells_(table.columns[column].cells),
      parsed_(std::move(parsed)), result_(result), use_(result.columns[column]) {}

void ColumnEncoder::leaveOut(std::string reason) {
    result_.ignored.push_back({column_, std::move(reason)});
}

std::string ColumnEncoder::describeStrayText() const {
    return fmt::format("line {} holds {}, which is not a number", table_.lines[parsed_.firstText],
                       inQuotes(cells_[parsed_.firstText]));
}

void ColumnEncoder::noteWords() {
    if (parsed_.bounds > 0) {
        result_.notes.push_back(
            Note::info("in column {}, a bound such as <0.01 stands for its number, in {}",
                       inQuotes(use_.name), counted(parsed_.bounds, "cell")));
    }
    if (parsed_.strays > 0) {
        result_.notes.push_back(Note::warning(
            "in column {}, text among the numbers is taken as a gap, in {} from line {} on; if "
            "they are all codes, make it nominal (--kind)",
            inQuotes(use_.name), counted(parsed_.strays, "cell"), table_.lines[parsed_.firstText]));
    }
}

void ColumnEncoder::addNumbers() {
    std::vector<double>& values = parsed_.values;
    const auto huge =
        std::ranges::find_if(values, [](double x) { return std::abs(x) > limits::magnitude; });
    if (huge != values.end()) {
        const Index row = huge - values.begin();
        throw InputError("line {}, column {}: {} is too large to compute with; the limit is {}",
                         table_.lines[row], inQuotes(use_.name), inQuotes(cells_[row]),
                         formatBrief(limits::magnitude));
    }
    noteWords();
    addNumberFeatures(column_, std::move(values), result_);
}

void ColumnEncoder::addCategories() {
    Categories categories = categoriesOf(cells_);
    if (isNaACode(categories)) {
        categories = categoriesOf(cells_, true);
        if (const Index na = categories.find("NA"); na >= 0) {
            use_.missing -= categories.counts[na];
            result_.notes.push_back(Note::info(
                "in column {}, NA is taken as a category like the other codes, and not as a gap",
                inQuotes(use_.name)));
        }
    }
    const Index count = std::ssize(categories.names);
    if (count == 0 || count > mostCategories) {
        leaveOut(fmt::format("it has {} values, and a column of categories may have 1 to {}", count,
                             mostCategories));
        return;
    }
    addCategoryFeatures(column_, categories.ofRow, categories.spellings, result_);
}

/// The values of a flag or an ordinal as 0, 1, …
void ColumnEncoder::addLevels(const std::vector<std::string>& order) {
    const Categories categories = categoriesOf(cells_);
    const std::size_t most = use_.kind == ColumnKind::Flag ? 2 : mostCategories;
    if (categories.names.size() > most) {
        throw InputError("column {} cannot be of the kind {}: it has {} values ({})",
                         inQuotes(use_.name), idOf(kindChoices, use_.kind), categories.names.size(),
                         listed(categories.names, 4));
    }
    std::vector<std::string> levels;
    std::vector<double> ranks(categories.names.size(), noValue);
    for (const std::string& name : order.empty() ? inNaturalOrder(categories.names) : order) {
        const Index found = categories.find(name);
        if (found >= 0) {
            ranks[found] = static_cast<double>(levels.size());
        }
        levels.push_back(found < 0 ? name : categories.names[found]);
    }
    if (const auto lost = std::ranges::find_if(ranks, [](double x) { return std::isnan(x); });
        lost != ranks.end()) {
        throw InputError("the order given for column {} lacks {}", inQuotes(use_.name),
                         inQuotes(categories.names[lost - ranks.begin()]));
    }
    if (use_.kind == ColumnKind::Ordinal) {
        use_.order = levels;
        result_.notes.push_back(
            Note::info("column {} is ordered {}", inQuotes(use_.name), joined(levels, " < ")));
    }
    std::vector<double> values =
        transformed(categories.ofRow, [&](Index own) { return own < 0 ? noValue : ranks[own]; });
    addLevelFeature(column_, std::move(values), std::move(levels), result_);
}

std::optional<std::string> ColumnEncoder::whyTooLittle(bool flagsGaps) const {
    if (5 * use_.missing > 4 * table_.rows() && (!flagsGaps || table_.rows() - use_.missing < 20)) {
        return fmt::format("it is nearly empty, with {} of {} cells missing", use_.missing,
                           table_.rows());
    }
    if (table_.format != Table::generated && (!flagsGaps || use_.missing < fewestFlaggedGaps) &&
        use_.missing < table_.rows() && holdsOneValue(cells_, parsed_)) {
        return "it has only one value";
    }
    return std::nullopt;
}

void ColumnEncoder::encode(const ColumnChoice& choice, const Reading& reading) {
    const bool isDeclared = table_.columns[column_].declared == Column::Declared::Nominal;
    const bool needsNumbers = use_.kind <= ColumnKind::Whole || !use_.codes.empty();
    const std::optional<std::string> tooLittle =
        choice.kind ? std::nullopt : whyTooLittle(reading.missing == MissingCells::Flag);
    if (use_.missing == table_.rows()) {
        leaveOut("it is empty");
    } else if (needsNumbers && !parsed_.isNumeric()) {
        if (choice.kind || choice.codes) {
            throw InputError("column {} must hold numbers for that, but {}", inQuotes(use_.name),
                             describeStrayText());
        }
        leaveOut(describeStrayText());
    } else if (!choice.kind && reading.categories == TextColumns::Ignore &&
               (isDeclared || !parsed_.isNumeric())) {
        const std::string found = isDeclared ? "it is declared nominal" : "it holds text";
        leaveOut(!isDeclared && parsed_.hasStrayText() ? describeStrayText()
                                                       : found + ", and --categories is ignore");
    } else if (tooLittle) {
        leaveOut(*tooLittle);
    } else if (use_.kind == ColumnKind::Nominal) {
        use_.codes.clear();
        addCategories();
    } else if (!parsed_.isNumeric() || !choice.order.empty() ||
               (use_.kind == ColumnKind::Flag && use_.codes.empty() &&
                kindOfNumbers(parsed_.values) != ColumnKind::Flag)) {
        addLevels(choice.order);
    } else {
        addNumbers();
    }
}

} // namespace ballast
