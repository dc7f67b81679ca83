#include "core/scene/files/format3_reading.h"

#include "core/io/json.h"
#include "core/tables/columns/column_kinds.h"
#include "core/tables/columns/column_roles.h"
#include "core/tables/selection.h"
#include "core/tables/toys/toys.h"

#include <algorithm>
#include <set>

namespace ballast {
namespace {

/// The two fields of a reading that format 4 lacks.
struct Format3Reading {
    /// If not, every feature was a plain number.
    bool byKind = false;
    /// The columns that were no features, in place of those that look like IDs.
    std::optional<std::vector<std::string>> ignore{};
};

bool isDeclaredNominal(const Column& column) {
    return column.declared == Column::Declared::Nominal;
}

/// For a column of which the user had said nothing.
bool wasFeature(const Table& table, Index place, const ParsedColumn& parsed,
                const Format3Reading& old, TextColumns text) {
    const Column& column = table.columns[place];
    const bool looksUnused = column.declared == Column::Declared::Unused ||
                             (table.format != Table::libsvm && whyIdentifier(table, place));
    if (old.byKind ? !old.ignore || !looksUnused || !makesFeatures(guessKind(column, parsed))
                   : !old.ignore && looksUnused) {
        return false;
    }
    if (parsed.isNumeric() && !isDeclaredNominal(column)) {
        return true;
    }
    return text == TextColumns::OneHot &&
           (isDeclaredNominal(column) || (parsed.texts > 0 && !parsed.hasStrayText()));
}

ColumnKind plainKindOf(const Column& column, const ParsedColumn& parsed) {
    if (!parsed.isNumeric() || isDeclaredNominal(column)) {
        return ColumnKind::Nominal;
    }
    return decimalsOf(parsed.values) == 0 ? ColumnKind::Whole : ColumnKind::Number;
}

/// Gives a kind to each feature that would now be left out. Painting and chosen axes name their
/// features, so with those each column also keeps the features that it had.
void keepFeatures(const Table& table, const Format3Reading& old, DataSpec& data) {
    Reading& reading = data.reading;
    LabelGuess guess;
    const Index label = labelColumnOf(table, reading, guess);
    for (const std::string& name : old.ignore.value_or(std::vector<std::string>())) {
        const Index place = table.findColumn(name);
        std::optional<ColumnKind>& kind = reading.columns[table.columns[place].name].kind;
        kind = whyIdentifier(table, place) ? ColumnKind::Id : ColumnKind::Unused;
    }
    const std::vector<ColumnChoice> choices = choicesByColumn(table, reading);
    const FeatureColumns now = extractFeatures(table, reading, label);
    const bool isNamed = !old.byKind && (!data.edits.empty() || !data.axes.empty());
    for (Index place = 0; place < std::ssize(table.columns); ++place) {
        const Column& column = table.columns[place];
        const bool isLeftOut = std::ranges::count(now.ignored, place, &IgnoredColumn::column) > 0;
        const bool isOther = isNamed && (now.columns[place].kind > ColumnKind::Whole ||
                                         !now.columns[place].codes.empty());
        const bool holdsOut =
            std::ranges::any_of(std::array{reading.grouping.groups, reading.grouping.order},
                                [&](const std::string& name) {
                                    return !name.empty() && table.findColumn(name) == place;
                                });
        // Free text was wrongly a category, and stays one only for an axis or a painting on it.
        const bool isText = now.columns[place].kind == ColumnKind::Text && data.edits.empty() &&
                            std::ranges::none_of(data.axes, [&](const std::string& axis) {
                                return axis.starts_with(column.name);
                            });
        if (place == label || choices[place].kind || holdsOut || isText ||
            !(isLeftOut || isOther)) {
            continue;
        }
        if (const ParsedColumn parsed(column.cells);
            wasFeature(table, place, parsed, old, reading.categories)) {
            ColumnChoice& choice = reading.columns[column.name];
            choice.kind = old.byKind && now.columns[place].kind != ColumnKind::Text
                              ? guessKind(column, parsed)
                              : plainKindOf(column, parsed);
            if (isOther && !choices[place].codes && !now.columns[place].codes.empty()) {
                choice.codes.emplace();
            }
        }
    }
    if (labelColumnOf(table, reading, guess) != label) {
        reading.label = table.columns[label].name;
    }
}

/// A generated toy is now continuous, and a real one is read by its kinds.
void keepPoints(const Table& table, const Format3Reading& old, Reading& reading) {
    const bool isGenerated = table.format == Table::generated;
    LabelGuess guess;
    const Index label = labelColumnOf(table, reading, guess);
    const std::vector<ColumnChoice> choices = choicesByColumn(table, reading);
    for (Index place = 0; old.byKind == isGenerated && place < std::ssize(choices); ++place) {
        if (place != label && !choices[place].kind && !choices[place].codes) {
            reading.columns[table.columns[place].name].kind =
                isGenerated ? ColumnKind::Number : ColumnKind::Continuous;
        }
    }
}

} // namespace

QJsonObject dataIn4(const JsonField& json, KnownTables& known) {
    DataSpec data = dataFromJson(json, known);
    Format3Reading old{json["reading"]["by_kind"].orElse(false).flag()};
    if (const JsonField ignore = json["reading"]["ignore"]; ignore.isGiven()) {
        old.ignore = ignore.texts();
    }
    if (const auto* const table = std::get_if<SharedTable>(&data.source)) {
        try {
            keepFeatures(**table, old, data);
        } catch (const InputError&) {
            // The reading does not fit the table, which is told when the data is prepared.
        }
    } else {
        // There is no text and no gap, so the ways with them were never a choice.
        data.reading.categories = Reading().categories;
        data.reading.missing = Reading().missing;
    }
    if (const Component* const choice = data.toy()) {
        const Toy& toy = findToy(choice->id);
        const Table table = toy.make(Arguments(toy.parameters, choice->settings), 0);
        for (const std::string& name : old.ignore.value_or(std::vector<std::string>())) {
            data.reading.columns[name].kind = ColumnKind::Unused;
        }
        keepPoints(table, old, data.reading);
    }
    QJsonObject migrated = json.object();
    migrated["reading"] = readingToJson(data.reading);
    return migrated;
}

} // namespace ballast
