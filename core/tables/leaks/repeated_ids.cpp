#include "core/base/lists.h"
#include "core/tables/columns/column_roles.h"
#include "core/tables/leaks/leak_search.h"
#include "core/tables/origins.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace ballast {
namespace {

/// Fewer values are more likely categories than subjects.
constexpr Index fewestSubjects = 8;

/// The end of a cell that tells a subject's rows apart, and the pattern for the part before it.
struct Counter {
    QRegularExpression ending;
    std::string before;
};

/// As in S01_3, img_12_slice3.png and 112A.
const std::array<Counter, 3>& usualCounters() {
    static const std::array<Counter, 3> counters{
        {{QRegularExpression(R"(.[-_./ ][A-Za-z]{0,8}\d{1,3}$)"), "^.*[-_./ ]"},
         {QRegularExpression(R"(.[-_/ ][A-Za-z]{0,8}\d{1,3}\.[A-Za-z.]{2,7}$)"), "^.*[-_/ ]"},
         {QRegularExpression(R"(\d[-_ ]?[A-Za-z]$)"), "^.*[0-9]"}}};
    return counters;
}

bool allMatch(const Cells& cells, const QRegularExpression& counter) {
    for (Index row = 0; row < cells.size(); ++row) {
        if (!isMissing(cells[row]) &&
            !counter.match(QString::fromUtf8(cells[row].data(), std::ssize(cells[row])))
                 .hasMatch()) {
            return false;
        }
    }
    return true;
}

/// How the values of a column repeat. Copies of a row count once.
struct Repeats {
    Index rows = 0;
    Index values = 0;
    /// The rows whose value is also in a row of another group.
    Index straddling = 0;
    /// Of the minority rows that share their value: how many there are, and the mean share of the
    /// minority among the rows that they share it with, from 0 at chance to 1.
    Index minority = 0;
    double agreement = 0;
    /// How often the class changes, from the lowest value to the highest.
    Index changes = 0;

    Repeats(const LeakSearch& search, const Cells& cells) {
        const Dataset& data = search.selection.data;
        const Categories names = categoriesOf(cells);
        std::vector<Indices> members(names.names.size());
        for (const Index point : search.points) {
            if (const Index value = names.ofRow[search.selection.rows[point]];
                value >= 0 && search.twins[point] == point) {
                members[value].push_back(point);
            }
        }
        std::erase(members, Indices());
        values = std::ssize(members);
        for (std::size_t i = 0; i < members.size(); ++i) {
            add(data, members[i]);
            changes +=
                i > 0 && data.labels[members[i][0]] != data.labels[members[i - 1][0]] ? 1 : 0;
        }
        const double chance =
            static_cast<double>(data.minorityCount()) / static_cast<double>(data.points.rows());
        agreement =
            (agreement / static_cast<double>(std::max<Index>(minority, 1)) - chance) / (1 - chance);
    }

    void add(const Dataset& data, const Indices& points) {
        const Index size = std::ssize(points);
        const Index own =
            std::ranges::count_if(points, [&](Index point) { return data.isMinority(point); });
        rows += size;
        if (std::ranges::any_of(points, [&](Index point) {
                return data.origins.groupOf(point) != data.origins.groupOf(points[0]);
            })) {
            straddling += size;
        }
        if (size > 1) {
            minority += own;
            agreement += static_cast<double>(own * (own - 1)) / static_cast<double>(size - 1);
        }
    }

    /// A few values that have nothing to do with the class are sites or topics, and harmless.
    bool matter() const {
        const double byChance =
            3 / std::sqrt(static_cast<double>(std::max<Index>(rows - values, 1)));
        return values >= fewestSubjects && (values >= 20 || agreement > std::max(0.2, byChance));
    }

    /// In the order of the values the classes come in a few runs, as they do along a measurement.
    bool followTheValues() const { return 10 * changes <= values + 5; }

    /// Many small sets of rows, each of one class.
    bool behaveLikeSubjects() const {
        return values >= 2 * fewestSubjects && 2 * values <= rows && minority >= 10 &&
               agreement > 0.95;
    }
};

class IdCheck {
public:
    IdCheck(const LeakSearch& search, Index column)
        : search_(search), column_(column), cells_(search.table.columns[column].cells),
          use_(search.selection.columns[column]) {}

    /// `guesses` allows a column to be taken for an ID by its values alone.
    std::optional<FoundLeak> find(bool guesses) const {
        const bool isId = use_.kind == ColumnKind::Id || isNamedLikeSubject(use_.name) ||
                          (search_.table.format != Table::libsvm && use_.kind != ColumnKind::Date &&
                           whyIdentifier(search_.table, column_));
        if (!isId && !guesses) {
            return std::nullopt;
        }
        const Repeats whole(search_, cells_);
        const bool isFeature = contains(search_.selection.features, column_, &Feature::column);
        if (isId ? whole.matter()
                 : whole.behaveLikeSubjects() && !(isFeature && whole.followTheValues())) {
            if (std::optional<FoundLeak> leak = leakOf(whole, {})) {
                return leak;
            }
        }
        for (const Counter& counter : usualCounters()) {
            if (isId && allMatch(cells_, counter.ending)) {
                const Repeats parts(search_, groupNamesIn(search_.table, column_, counter.before));
                return parts.matter() && 3 * parts.values <= 2 * parts.rows && parts.agreement > 0.5
                           ? leakOf(parts, counter)
                           : std::nullopt;
            }
        }
        return std::nullopt;
    }

private:
    /// The scored test rows whose value the training file has too.
    Index countInBothFiles(const Counter& counter) const {
        const std::string& pattern = counter.before;
        const Index own = search_.test->columns[column_];
        if (own < 0 || !allMatch(search_.testTable->columns[own].cells, counter.ending)) {
            return 0;
        }
        const Cells names = groupNamesIn(search_.table, column_, pattern);
        const Cells tested = groupNamesIn(*search_.testTable, own, pattern);
        std::set<std::string_view> trained;
        for (const Index point : search_.points) {
            trained.insert(names[search_.selection.rows[point]]);
        }
        return std::ranges::count_if(search_.test->data.scoredRows(), [&](Index point) {
            const std::string_view name = tested[search_.test->rows[point]];
            return !isMissing(name) && trained.contains(name);
        });
    }

    std::optional<FoundLeak> leakOf(const Repeats& repeats, const Counter& counter) const {
        const std::string& pattern = counter.before;
        // Each file may count its rows from 1.
        const bool countsRows = repeats.values == repeats.rows && parseNumber(cells_[0]);
        const Index affected =
            !search_.test ? repeats.straddling : (countsRows ? 0 : countInBothFiles(counter));
        const Index among = search_.test ? std::ssize(search_.test->rows) : repeats.rows;
        if (affected < 4 || 50 * affected < among) {
            return std::nullopt;
        }
        FoundLeak leak{{{}, {}, "Group by " + inQuotes(use_.name), search_.reading},
                       FoundLeak::Kind::RepeatedId,
                       {column_}};
        leak.mended.grouping.groups = search_.table.columns[column_].name;
        leak.mended.grouping.pattern = pattern;
        leak.finding = fmt::format(
            "{}column {} looks like an ID, and repeats ({})",
            pattern.empty() ? "" : "the start of ", inQuotes(use_.name),
            search_.test
                ? fmt::format("{} of {} test rows have a training row's value", affected, among)
                : fmt::format("{} values in {} distinct rows", repeats.values, repeats.rows));
        leak.advice = fmt::format("one subject's rows are both trained on and tested, and --groups "
                                  "{}{} keeps them on one side",
                                  search_.typed(column_),
                                  pattern.empty() ? "" : " --group-pattern " + forShell(pattern));
        return leak;
    }

    const LeakSearch& search_;
    Index column_;
    const Cells& cells_;
    const ColumnUse& use_;
};

} // namespace

std::vector<FoundLeak> findRepeatedIds(const LeakSearch& search) {
    std::vector<FoundLeak> leaks;
    // IDs stand among the first columns, and a table may have thousands of counts.
    Index guessesLeft = 12;
    for (Index column = 0; column < std::ssize(search.table.columns) && leaks.size() < 2;
         ++column) {
        throwIfCancelled(search.stop);
        const ColumnUse& use = search.selection.columns[column];
        if (column == search.selection.labelColumn || use.kind <= ColumnKind::Continuous) {
            continue;
        }
        const bool guesses = (use.kind == ColumnKind::Whole || use.kind == ColumnKind::Nominal ||
                              use.kind == ColumnKind::Text) &&
                             guessesLeft-- > 0;
        if (const std::optional<FoundLeak> leak = IdCheck(search, column).find(guesses)) {
            leaks.push_back(*leak);
        }
    }
    return leaks;
}

} // namespace ballast
