#include "core/tables/columns/features.h"

#include "core/base/lists.h"
#include "core/base/parallel.h"
#include "core/features/sums.h"
#include "core/tables/columns/column_encoder.h"
#include "core/tables/columns/column_roles.h"
#include "core/tables/columns/dummies.h"
#include "core/tables/columns/free_text.h"
#include "core/tables/origins.h"

#include <algorithm>
#include <set>

namespace ballast {
namespace {

std::string describeCodes(const std::vector<double>& codes, std::string_view conjunction) {
    const bool one = codes.size() == 1;
    return fmt::format("{} {}, {} {}", formatCodes(codes),
                       one ? "looks like a code" : "look like codes", conjunction,
                       one ? "is" : "are");
}

std::vector<ParsedColumn> parseColumns(const Table& table, Index first, Index count) {
    std::vector<ParsedColumn> parsed(count, ParsedColumn(Cells()));
    RowBlocks(count, 20 * table.rows()).run([&](Index /*block*/, Index start, Index end) {
        for (Index i = start; i < end; ++i) {
            parsed[i] = ParsedColumn(table.columns[first + i].cells);
        }
    });
    return parsed;
}

constexpr const char* namesGroups = "it names the groups";

class FeatureExtractor {
public:
    FeatureExtractor(const Table& table, const Reading& reading, Index label,
                     const std::set<Index>& leaking)
        : table_(table), reading_(reading), label_(label),
          choices_(choicesByColumn(table, reading)) {
        for (const std::vector<std::string>& group : reading.dummies) {
            for (const std::string& name : group) {
                choices_[table.findColumn(name)].kind = ColumnKind::Flag;
            }
        }
        if (const std::optional<ColumnKind> kind = choices_[label].kind;
            kind && !makesFeatures(*kind)) {
            throw InputError("column {} is the label, so it cannot be left out",
                             inQuotes(table.columns[label].name));
        }
        for (const Index column : leaking) {
            roles_[column] = "it would leak the label";
        }
        setAside(reading.grouping.groupColumn(), namesGroups);
        setAside(reading.grouping.order, "it orders the rows");
        if (const Grouping& grouping = reading.grouping; !grouping.groupColumn().empty()) {
            groups_ = groupNamesIn(table, table.findColumn(grouping.groups), grouping.pattern);
        }
    }

    FeatureColumns extract(const Progress& progress) {
        nameColumns();
        constexpr Index batch = 16;
        const Index columns = std::ssize(table_.columns);
        for (Index first = 0; first < columns; first += batch) {
            progress.report(first, columns);
            std::vector<ParsedColumn> parsed =
                parseColumns(table_, first, std::min(batch, columns - first));
            for (Index i = 0; i < std::ssize(parsed); ++i) {
                throwIfCancelled(progress.stop);
                addColumn(first + i, std::move(parsed[i]));
            }
        }
        groupDummies(table_, reading_, result_);
        addSums(result_);
        return std::move(result_);
    }

private:
    /// A column that decides how rows are held out is a feature only if it is given a kind.
    void setAside(const std::string& name, const std::string& role) {
        if (name.empty()) {
            return;
        }
        const Index column = table_.findColumn(name);
        if (column == label_) {
            throw InputError("column {} is the label, so it cannot group or order the rows",
                             inQuotes(table_.columns[column].name));
        }
        if (!choices_[column].kind) {
            roles_[column] = role;
        }
    }

    void nameColumns() {
        std::set<std::string> names;
        for (std::size_t i = 0; i < choices_.size(); ++i) {
            const std::string& name =
                choices_[i].name.empty() ? table_.columns[i].name : choices_[i].name;
            if (!names.insert(name).second && !reading_.columns.empty()) {
                throw InputError("two columns would be called {}", inQuotes(name));
            }
            result_.columns.push_back({name});
        }
    }

    /// Sets the column's kind, its count of missing cells and its special codes.
    void describe(Index column, const ParsedColumn& parsed) {
        const ColumnChoice& choice = choices_[column];
        const Cells& cells = table_.columns[column].cells;
        ColumnUse& use = result_.columns[column];
        use.kind = choice.kind ? *choice.kind : guessKind(table_.columns[column], parsed);
        if (!choice.kind && table_.format == Table::generated && column != label_) {
            use.kind = ColumnKind::Continuous;
        }
        // A LIBSVM file holds features and nothing else.
        if (!choice.kind && parsed.isNumeric() && !makesFeatures(use.kind) &&
            table_.format == Table::libsvm) {
            use.kind = ColumnKind::Whole;
        }
        for (Index row = 0; parsed.numbers < cells.size() && row < cells.size(); ++row) {
            use.missing += (parsed.isNumeric() ? isMissingNumber : isMissing)(cells[row]) ? 1 : 0;
        }
        use.missing += parsed.strays;
        if (column == label_) {
            use.kind = use.kind == ColumnKind::Flag ? use.kind : ColumnKind::Nominal;
        } else if (choice.codes) {
            use.codes = *choice.codes;
            std::erase_if(use.codes, [&](double code) { return isAbsent(code, parsed, use.name); });
        }
        const bool wantsNone = choice.codes && choice.codes->empty();
        if (!wantsNone && parsed.isNumeric() && use.kind != ColumnKind::Nominal &&
            use.kind != ColumnKind::Continuous && makesFeatures(use.kind) &&
            table_.format != Table::generated) {
            guessCodesOf(use, parsed, !choice.codes);
        }
        if (!choice.kind && !use.codes.empty() && parsed.isNumeric()) {
            use.kind = kindOfNumbers(
                keptIf(parsed.values, [&](double value) { return !contains(use.codes, value); }));
        }
    }

    bool isAbsent(double code, const ParsedColumn& parsed, const std::string& name) {
        const bool absent = parsed.isNumeric() && !contains(parsed.values, code);
        if (absent) {
            result_.notes.push_back(Note::warning("column {} never holds the code {}",
                                                  inQuotes(name), formatExact(code)));
        }
        return absent;
    }

    /// Codes that the user gave are not added to.
    void guessCodesOf(ColumnUse& use, const ParsedColumn& parsed, bool adopts) {
        std::vector<double> codes = guessCodes(parsed.values);
        std::erase_if(codes, [&](double code) { return contains(use.codes, code); });
        if (!codes.empty() && adopts) {
            use.codes = codes;
            codeNote_ = Note::info("in column {}, {} never averaged with a quantity",
                                   inQuotes(use.name), describeCodes(codes, "and"));
        } else if (!codes.empty()) {
            codeNote_ = Note::warning(
                "in column {}, {} averaged as a quantity; --special {}={} prevents that",
                inQuotes(use.name), describeCodes(codes, "but"), use.name, formatCodes(codes));
        }
    }

    std::optional<std::string> whyGuessedId(Index column) const {
        return table_.format == Table::libsvm || choices_[column].kind
                   ? std::nullopt
                   : whyIdentifier(table_, column);
    }

    /// None if the column is to be a feature.
    std::optional<std::string> whyLeftOut(Index column) {
        const ColumnChoice& choice = choices_[column];
        ColumnUse& use = result_.columns[column];
        std::optional<std::string> identifier = whyGuessedId(column);
        if (roles_.contains(column)) {
            const bool isId = identifier || roles_.at(column) == namesGroups;
            use.kind =
                !makesFeatures(use.kind) ? use.kind : (isId ? ColumnKind::Id : ColumnKind::Unused);
            return roles_.at(column);
        }
        if (identifier && use.kind != ColumnKind::Date) {
            use.kind = ColumnKind::Id;
            return identifier;
        }
        if (choice.kind == ColumnKind::Unused) {
            return "you left it out";
        }
        if (!choice.kind && table_.columns[column].declared == Column::Declared::Unused) {
            use.kind = ColumnKind::Unused;
            return "the file says it is no feature";
        }
        if (use.kind == ColumnKind::Date) {
            return "it holds dates or times";
        }
        // No test row has such a category, since its group was not trained on.
        if (!choice.kind && use.kind == ColumnKind::Nominal &&
            isParticularTo(groups_, table_.columns[column])) {
            use.kind = ColumnKind::Text;
        }
        if (use.kind == ColumnKind::Text) {
            return "it holds free text or personal details, and no categories";
        }
        if (use.kind == ColumnKind::Id) {
            return choice.kind ? "it is an ID"
                               : "its values mark it as an ID, since they hardly ever repeat";
        }
        return std::nullopt;
    }

    void addColumn(Index column, ParsedColumn parsed) {
        codeNote_.reset();
        describe(column, parsed);
        if (column == label_) {
            return;
        }
        if (const std::optional<std::string> reason = whyLeftOut(column)) {
            result_.ignored.push_back({column, *reason});
            return;
        }
        const std::size_t before = result_.features.size();
        ColumnEncoder encoder(table_, column, std::move(parsed), result_);
        encoder.encode(choices_[column], reading_);
        if (codeNote_ && result_.features.size() > before) {
            result_.notes.push_back(*codeNote_);
        }
    }

    const Table& table_;
    const Reading& reading_;
    Index label_;
    std::vector<ColumnChoice> choices_;
    /// By row. Empty if no column names the groups.
    Cells groups_;
    std::map<Index, std::string> roles_;
    FeatureColumns result_;
    /// On the codes of the column being added. It is shown only if the column becomes a feature.
    std::optional<Note> codeNote_;
};

} // namespace

FeatureColumns extractFeatures(const Table& table, const Reading& reading, Index labelColumn,
                               const Progress& progress, const std::set<Index>& leaking) {
    return FeatureExtractor(table, reading, labelColumn, leaking).extract(progress);
}

} // namespace ballast
