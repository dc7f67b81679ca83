#include "core/tables/columns/column_encoder.h"

#include "core/base/limits.h"
#include "core/base/lists.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace ballast {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();
constexpr Index mostCategories = 200;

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

/// The greatest common divisor of the differences, in units of the last decimal.
void setStep(const std::vector<double>& values, Field& field) {
    const double power = std::pow(10, *field.decimals);
    Index divisor = 0;
    for (const double value : values) {
        if (std::abs(value) * power > 1e15 || divisor == 1) {
            return;
        }
        divisor = std::gcd(divisor, std::llround((value - values[0]) * power));
    }
    // A few values may share a divisor by chance.
    if (divisor > 1 && std::set(values.begin(), values.end()).size() >= 8) {
        field.step = static_cast<double>(divisor) / power;
        field.origin = values[0];
    }
}

/// Zero stands apart if it is far commoner than any other value, or far below them all.
void setHabits(const std::vector<double>& all, Field& field) {
    const std::vector<double> values =
        transformed(evenSample(std::ssize(all), 2000), [&](Index i) { return all[i]; });
    const Index fractions =
        std::ranges::count_if(values, [](double x) { return x != std::floor(x); });
    field.isMostlyWhole = fractions > 0 && 20 * fractions < std::ssize(values);
    const Index zeros = std::ranges::count(values, 0);
    if (zeros < 5 || zeros == std::ssize(values) || std::ranges::min(all) < 0) {
        return;
    }
    std::map<double, Index> counts;
    Index commonest = 0;
    for (const double value : values) {
        commonest = std::max(commonest, value > 0 ? ++counts[value] : 0);
    }
    if (zeros > 3 * commonest || 10 * counts.begin()->first > counts.rbegin()->first) {
        field.leastAboveZero = std::ranges::min(keptIf(all, [](double x) { return x > 0; }));
    }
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

Index ColumnEncoder::addFeature(Feature feature, std::vector<double> values) {
    result_.features.push_back(std::move(feature));
    result_.values.push_back(std::move(values));
    return std::ssize(result_.features) - 1;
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
    Field field{use_.name, use_.kind};
    if (field.isEnforced()) {
        field.decimals = field.kind == ColumnKind::Whole ? 0 : decimalsOf(values);
    }
    if (field.kind == ColumnKind::Number) {
        field.wholeAbove = wholeAboveOf(values);
    }
    if (field.isEnforced() && !field.isDiscrete()) {
        const std::vector<double> quantities =
            keptIf(values, [this](double x) { return !std::isnan(x) && !contains(use_.codes, x); });
        setHabits(quantities, field);
        if (field.decimals) {
            setStep(quantities, field);
        }
    }
    noteWords();
    field.features = {addFeature({use_.name, column_}, std::move(values))};
    const auto place = std::ssize(result_.fields);
    addCodes(use_.codes, field);
    result_.fields.insert(result_.fields.begin() + place, std::move(field));
}

/// Each code gets a flag, and leaves a gap among the quantities.
void ColumnEncoder::addCodes(const std::vector<double>& codes, Field& field) {
    for (const double code : codes) {
        std::vector<double> flags;
        for (double& value : result_.values[field.features[0]]) {
            flags.push_back(value == code ? 1 : 0);
            value = value == code ? noValue : value;
        }
        const std::string name = use_.name + "=" + formatExact(code);
        field.codes.push_back(addFeature({name, column_, formatExact(code)}, std::move(flags)));
        result_.fields.push_back({name, ColumnKind::Flag, {field.codes.back()}, 0});
    }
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
    limits::checkTable(table_.rows(), std::ssize(result_.features) + count);
    Field field{use_.name, ColumnKind::Nominal, {}, 0};
    for (Index category = 0; category < count; ++category) {
        std::vector<double> flags = transformed(categories.ofRow, [&](Index own) {
            return own < 0 ? noValue : static_cast<double>(own == category);
        });
        const std::string& name = categories.spellings[category];
        field.features.push_back(
            addFeature({use_.name + "=" + name, column_, name}, std::move(flags)));
    }
    result_.fields.push_back(std::move(field));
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
    const Index feature =
        addFeature({use_.name, column_, {}, std::move(levels)}, std::move(values));
    result_.fields.push_back({use_.name, use_.kind, {feature}, 0});
}

std::optional<std::string> ColumnEncoder::whyTooLittle(bool flagsGaps) const {
    if (5 * use_.missing > 4 * table_.rows() && (!flagsGaps || table_.rows() - use_.missing < 20)) {
        return fmt::format("it is nearly empty, with {} of {} cells missing", use_.missing,
                           table_.rows());
    }
    if (table_.format != Table::generated && (!flagsGaps || use_.missing < 5) &&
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
