#include "core/scene/files/figure_json.h"

#include "core/base/lists.h"
#include "core/io/files.h"
#include "core/io/json.h"

namespace ballast {
namespace {

constexpr int styleFormat = 1;

std::string fieldName(std::string option) {
    std::ranges::replace(option, '-', '_');
    return option;
}

QJsonObject looksToJson(const LayerLooks& looks) {
    QJsonObject json;
    for (const auto& [key, look] : looks) {
        std::map<std::string, std::string> texts;
        for (const LookField& field : lookFields()) {
            if (const std::optional<std::string> text = field.write(look)) {
                texts[fieldName(field.id)] = *text;
            }
        }
        if (!texts.empty()) {
            json[QString::fromStdString(key)] = toJson(texts);
        }
    }
    return json;
}

LayerLooks looksFromJson(const JsonField& json) {
    LayerLooks looks;
    for (const std::string& key : json.keys()) {
        for (const LookField& field : lookFields()) {
            if (const JsonField text = json[key][fieldName(field.id)]; text.isGiven()) {
                setLook(looks, key, field,
                        text.isNumber() ? formatExact(text.number({0, 1})) : text.text());
            }
        }
    }
    return looks;
}

TableSettings tableSettingsFromJson(const JsonField& json) {
    TableSettings table{{}, json["label"].text(), json["caption"].text()};
    checkTableLabel(table.label);
    for (const std::string& id : json["columns"].texts()) {
        table.scores.push_back(findById(scoreChoices, id, "score").value);
    }
    return table;
}

const Parameters& styleParameters() {
    static const Parameters parameters = [] {
        Parameters list = colourParameters();
        std::ranges::copy(wordingParameters(), std::back_inserter(list));
        std::erase_if(list, [](const Parameter& one) { return one.key == scoresKey.name; });
        for (const Key<double> key : {fontSizeKey, markerSizeKey, lineWidthKey}) {
            list.push_back(*findParameter(pageParameters(), key.name));
        }
        return list;
    }();
    return parameters;
}

bool isOfStyle(const Settings::value_type& setting) {
    return findParameter(styleParameters(), setting.first) != nullptr;
}

/// A name belongs to one figure's data. That a layer is left out of the legend is a matter of
/// style.
LayerLooks withNamesOf(const LayerLooks& named, LayerLooks looks) {
    for (auto& [key, look] : looks) {
        look.name = look.name == "" ? look.name : std::nullopt;
    }
    for (const auto& [key, look] : named) {
        if (look.name && !look.name->empty()) {
            looks[key].name = look.name;
        }
    }
    std::erase_if(looks, [](const auto& entry) { return entry.second == LayerLook(); });
    return looks;
}

void applyStyle(const std::string& bytes, FigureSettings& figure) {
    const JsonField json(QJsonDocument::fromJson(QByteArray::fromStdString(bytes)).object(), "");
    if (json["ballast_style"].isAbsent()) {
        throw InputError("this is no Ballast style, or is damaged; --save-style writes one");
    }
    if (json["ballast_style"].whole(1, 1'000'000) > styleFormat) {
        throw InputError("the style is from a newer Ballast");
    }
    FigureSettings styled = figure;
    std::erase_if(styled.values, isOfStyle);
    styled.values.merge(json["parameters"].settings(styleParameters()));
    styled.font = json["font"].text();
    styled.looks = withNamesOf(figure.looks, looksFromJson(json["looks"]));
    figure = styled;
}

} // namespace

QJsonObject figureToJson(const FigureSettings& figure, KnownTables& known) {
    const TableSettings& table = figure.table;
    QJsonObject json{
        {"parameters", settingsToJson(figureParameters(), figure.values)},
        {"animate", toJson(figure.animate)},
        {"looks", looksToJson(figure.looks)},
        {"notes", toJsonArray(transformed(figure.notes, formatAnnotation))},
        {"inset", figure.inset ? toJson(formatInset(*figure.inset)) : QJsonValue()},
        {"layout", toJson(formatLayout(figure.layout))},
        {"more_data", toJsonArray(figure.moreData,
                                  [&](const DataSpec& data) { return dataToJson(data, known); })},
        {"row_headings", toJsonArray(figure.rowHeadings)},
        {"column_headings", toJsonArray(figure.columnHeadings)},
        {"table", QJsonObject{{"columns", toJsonArray(idsOf(scoreChoices, table.scores))},
                              {"label", toJson(table.label)},
                              {"caption", toJson(table.caption)}}}};
    for (const FigureText& text : figureTexts()) {
        json[QString::fromStdString(fieldName(text.id))] = toJson(figure.*text.field);
    }
    return json;
}

FigureSettings figureFromJson(const JsonField& json, KnownTables& known) {
    FigureSettings figure;
    if (json.isAbsent()) {
        return figure;
    }
    figure.values = json["parameters"].settings(figureParameters());
    figure.animate = json["animate"].text();
    for (const FigureText& text : figureTexts()) {
        figure.*text.field = json[fieldName(text.id)].orElse(toJson(figure.*text.field)).text();
    }
    const QJsonArray none;
    figure.looks = looksFromJson(json["looks"].orElse(QJsonObject()));
    figure.notes = transformed(json["notes"].orElse(none).texts(), parseAnnotation);
    if (json["inset"].isGiven()) {
        figure.inset = parseInset(json["inset"].text());
    }
    figure.layout = parseLayout(json["layout"].orElse("auto").text());
    for (const JsonField& data : json["more_data"].orElse(none).items()) {
        figure.moreData.push_back(dataFromJson(data, known));
    }
    figure.rowHeadings = json["row_headings"].orElse(none).texts();
    figure.columnHeadings = json["column_headings"].orElse(none).texts();
    if (json["table"].isGiven()) {
        figure.table = tableSettingsFromJson(json["table"]);
    }
    return figure;
}

std::string writeStyle(const FigureSettings& figure) {
    Settings values = figure.values;
    std::erase_if(values, std::not_fn(isOfStyle));
    return toText({{"ballast_style", styleFormat},
                   {"parameters", settingsToJson(styleParameters(), values)},
                   {"font", toJson(figure.font)},
                   {"looks", looksToJson(withNamesOf({}, figure.looks))}});
}

void applyStyleFile(const std::string& path, FigureSettings& figure) {
    try {
        applyStyle(readFile(path, 1 << 20), figure);
    } catch (const InputError& error) {
        throw InputError("{}: {}", path, error.what());
    }
}

} // namespace ballast
