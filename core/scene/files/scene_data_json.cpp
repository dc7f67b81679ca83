#include "core/scene/files/scene_data_json.h"

#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/io/json.h"
#include "core/tables/toys/toys.h"

namespace ballast {
namespace {

using Declared = Column::Declared;
constexpr std::array declarations{Named<Declared>{Declared::Nothing, "nothing", ""},
                                  Named<Declared>{Declared::Numeric, "numeric", ""},
                                  Named<Declared>{Declared::Nominal, "nominal", ""},
                                  Named<Declared>{Declared::Label, "label", ""},
                                  Named<Declared>{Declared::Unused, "unused", ""}};
constexpr Index lastRow = 1'000'000'000'000;

QJsonArray notesToJson(Notes notes, Note::Level level) {
    std::erase_if(notes, [level](const Note& note) { return note.level != level; });
    return toJsonArray(textsOf(notes));
}

void addNotesFromJson(const JsonField& json, Note::Level level, Notes& notes) {
    for (const std::string& text : json.orElse(QJsonArray()).texts()) {
        notes.push_back(Note::verbatim(level, text));
    }
}

QJsonObject tableToJson(const Table& table) {
    const auto columnToJson = [](const Column& column) {
        QJsonArray cells;
        for (Index row = 0; row < column.cells.size(); ++row) {
            cells.append(toJson(column.cells[row]));
        }
        return QJsonObject{{"name", toJson(column.name)},
                           {"declared", toJson(idOf(declarations, column.declared))},
                           {"cells", cells}};
    };
    return {{"name", toJson(table.name)},
            {"format", toJson(table.format)},
            {"encoding", toJson(table.encoding)},
            {"notes", notesToJson(table.notes, Note::Level::Info)},
            {"warnings", notesToJson(table.notes, Note::Level::Warning)},
            {"lines", toJsonArray(table.lines)},
            {"columns", toJsonArray(table.columns, columnToJson)}};
}

SharedTable tableFromJson(const JsonField& json) {
    Table table{.name = json["name"].text(),
                .format = json["format"].text(),
                .encoding = json["encoding"].orElse("UTF-8").text()};
    addNotesFromJson(json["warnings"], Note::Level::Warning, table.notes);
    addNotesFromJson(json["notes"], Note::Level::Info, table.notes);
    const std::vector<JsonField> columns = json["columns"].items();
    limits::checkTable(json["lines"].array().size(), std::ssize(columns));
    for (const JsonField& line : json["lines"].items()) {
        table.lines.push_back(line.whole(1, lastRow));
    }
    for (const JsonField& field : columns) {
        Column column{field["name"].text(),
                      findById(declarations, field["declared"].text(), "declaration").value};
        for (const auto& cell : field["cells"].array()) {
            if (!cell.isString()) {
                field["cells"].fail("a list of texts");
            }
            column.cells.append(cell.toString().toStdString());
        }
        if (column.cells.size() != table.rows()) {
            field["cells"].fail(fmt::format("{} long, as the lines are", table.rows()));
        }
        table.columns.push_back(std::move(column));
    }
    table.makeNamesUnique();
    return std::make_shared<const Table>(std::move(table));
}

QJsonValue tableOnceToJson(const SharedTable& table, KnownTables& known) {
    if (const auto found = std::ranges::find(known, table); found != known.end()) {
        return toJson(found - known.begin());
    }
    return tableToJson(*known.emplace_back(table));
}

SharedTable tableOnceFromJson(const JsonField& json, KnownTables& known) {
    return json.isNumber() && !known.empty() ? known[json.whole(0, std::ssize(known) - 1)]
                                             : known.emplace_back(tableFromJson(json));
}

QJsonObject choiceToJson(const std::pair<const std::string, ColumnChoice>& entry) {
    const ColumnChoice& choice = entry.second;
    return {{"column", toJson(entry.first)},
            {"kind", choice.kind ? toJson(idOf(kindChoices, *choice.kind)) : QJsonValue()},
            {"order", toJsonArray(choice.order)},
            {"codes", choice.codes ? toJsonArray(*choice.codes) : QJsonValue()},
            {"name", toJson(choice.name)}};
}

ColumnChoice choiceFromJson(const JsonField& json) {
    ColumnChoice choice{.order = json["order"].texts(), .name = json["name"].text()};
    if (!json["kind"].isNull()) {
        choice.kind = findById(kindChoices, json["kind"].text(), "kind").value;
    }
    if (!json["codes"].isNull()) {
        choice.codes = transformed(json["codes"].items(), [](const JsonField& code) {
            return code.number({-largestNumber, largestNumber});
        });
    }
    return choice;
}

QJsonObject groupingToJson(const Grouping& grouping) {
    return {{"groups", toJson(grouping.groups)},
            {"pattern", toJson(grouping.pattern)},
            {"duplicates", grouping.duplicates},
            {"order", toJson(grouping.order)}};
}

Grouping groupingFromJson(const JsonField& json) {
    if (json.isAbsent()) {
        return {};
    }
    return {json["groups"].text(), json["pattern"].text(), json["duplicates"].flag(),
            json["order"].text()};
}

Reading readingFromJson(const JsonField& json) {
    const QJsonArray none;
    Reading reading{
        .minority = json["minority"].texts(),
        .categories =
            findById(textColumnChoices, json["categories"].text(), "way with categories").value,
        .missing =
            findById(missingCellChoices, json["missing"].text(), "way with missing cells").value,
        .grouping = groupingFromJson(json["grouping"])};
    if (!json["label"].isNull()) {
        reading.label = json["label"].text();
    }
    for (const JsonField& choice : json["columns"].orElse(none).items()) {
        reading.columns[choice["column"].text()] = choiceFromJson(choice);
    }
    reading.dummies = transformed(json["dummies"].orElse(none).items(), &JsonField::texts);
    reading.doubtsInterpolated =
        findById(interpolatedChoices, json["interpolated"].orElse("synthetic").text(),
                 "way with interpolated rows")
            .value;
    for (const std::string& name : json["counts"].orElse(QJsonObject()).keys()) {
        reading.counts[name] = json["counts"][name].whole(1, limits::rows);
    }
    if (json["classes"].isGiven()) {
        reading.classes = json["classes"].texts();
    }
    return reading;
}

QJsonObject editsToJson(const Edits& edits) {
    const auto placed = [](const std::pair<const Index, PlacedPoint>& entry) {
        return QJsonObject{{"row", toJson(entry.first)},
                           {"x", entry.second.x},
                           {"y", entry.second.y},
                           {"label", toJson(entry.second.label)}};
    };
    return {{"placed", toJsonArray(edits.placed, placed)},
            {"erased", toJsonArray(edits.erased)},
            {"columns", toJsonArray(edits.columns)}};
}

Edits editsFromJson(const JsonField& json) {
    constexpr Range coordinates{-limits::magnitude, limits::magnitude};
    Edits edits{.columns = json["columns"].texts()};
    for (const JsonField& point : json["placed"].items()) {
        edits.placed[point["row"].whole(0, lastRow)] = {
            point["x"].number(coordinates), point["y"].number(coordinates), point["label"].text()};
    }
    for (const JsonField& row : json["erased"].items()) {
        edits.erased.insert(row.whole(0, lastRow));
    }
    return edits;
}

} // namespace

QJsonObject readingToJson(const Reading& reading) {
    return {{"label", reading.label ? toJson(*reading.label) : QJsonValue()},
            {"minority", toJsonArray(reading.minority)},
            {"categories", toJson(idOf(textColumnChoices, reading.categories))},
            {"missing", toJson(idOf(missingCellChoices, reading.missing))},
            {"grouping", groupingToJson(reading.grouping)},
            {"interpolated", toJson(idOf(interpolatedChoices, reading.doubtsInterpolated))},
            {"counts", toJson(reading.counts)},
            {"columns", toJsonArray(reading.columns, choiceToJson)},
            {"dummies",
             toJsonArray(reading.dummies, [](const auto& group) { return toJsonArray(group); })},
            {"classes", reading.classes ? toJsonArray(*reading.classes) : QJsonValue()}};
}

QJsonObject settingsToJson(const Parameters& parameters, const Settings& settings) {
    return toJson(Arguments(parameters, settings).values());
}

QJsonObject componentToJson(const ComponentType& type, const Component& component) {
    return {{"id", toJson(type.id)},
            {"parameters", settingsToJson(type.parameters, component.settings)}};
}

Component componentFromJson(const ComponentType& type, const JsonField& json) {
    return {type.id, json["parameters"].settings(type.parameters)};
}

QJsonObject dataToJson(const DataSpec& data, KnownTables& known) {
    QJsonObject json{{"source", "canvas"},
                     {"reading", readingToJson(data.reading)},
                     {"edits", editsToJson(data.edits)},
                     {"scale", toJson(idOf(scaleChoices, data.scale))},
                     {"space", toJson(idOf(spaceChoices, data.space))},
                     {"plane", toJson(idOf(planeChoices, data.plane))},
                     {"axes", toJsonArray(data.axes)}};
    if (const auto* const toy = data.toy()) {
        json["source"] = "toy";
        json["toy"] = componentToJson(findToy(toy->id), *toy);
    } else if (const auto* const table = std::get_if<SharedTable>(&data.source)) {
        json["source"] = "table";
        json["table"] = tableOnceToJson(*table, known);
    }
    if (data.testTable) {
        json["test_table"] = tableOnceToJson(data.testTable, known);
    }
    if (!data.givenTables.empty()) {
        json["given_tables"] = toJsonArray(data.givenTables, [&](const SharedTable& table) {
            return table ? QJsonValue(tableOnceToJson(table, known)) : QJsonValue();
        });
    }
    return json;
}

DataSpec dataFromJson(const JsonField& json, KnownTables& known) {
    DataSpec data{BlankCanvas(),
                  readingFromJson(json["reading"]),
                  editsFromJson(json["edits"]),
                  findById(scaleChoices, json["scale"].text(), "scaling").value,
                  findById(spaceChoices, json["space"].text(), "space").value,
                  json["axes"].texts(),
                  findById(planeChoices, json["plane"].orElse("pca").text(), "plane").value};
    const std::string source = json["source"].text();
    if (source == "toy") {
        data.source = componentFromJson(findToy(json["toy"]["id"].text()), json["toy"]);
    } else if (source == "table") {
        data.source = tableOnceFromJson(json["table"], known);
    } else if (source != "canvas") {
        json["source"].fail("toy, table or canvas");
    }
    if (!json["test_table"].isAbsent()) {
        data.testTable = tableOnceFromJson(json["test_table"], known);
    }
    for (const JsonField& table : json["given_tables"].orElse(QJsonArray()).items()) {
        data.givenTables.push_back(table.isGiven() ? tableOnceFromJson(table, known) : nullptr);
    }
    return data;
}

} // namespace ballast
