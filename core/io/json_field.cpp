#include "core/io/json_field.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/io/parse_setting.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace ballast {

void JsonField::fail(std::string_view expected) const {
    if (isAbsent()) {
        throw InputError("{} is missing", path_);
    }
    throw InputError("{} must be {}", path_, expected);
}

JsonField JsonField::operator[](const std::string& key) const {
    return {object().value(QString::fromStdString(key)), path_.empty() ? key : path_ + "." + key};
}

bool JsonField::flag() const {
    if (!value_.isBool()) {
        fail("true or false");
    }
    return value_.toBool();
}

std::string JsonField::text() const {
    if (!value_.isString()) {
        fail("text");
    }
    return value_.toString().toStdString();
}

double JsonField::number(Range valid) const {
    const double value = value_.toDouble();
    if (!value_.isDouble() || value < valid.low || value > valid.high) {
        fail(fmt::format("a number from {} to {}", valid.low, valid.high));
    }
    return value;
}

Index JsonField::whole(Index least, Index most) const {
    const double value = number({static_cast<double>(least), static_cast<double>(most)});
    if (value != std::floor(value)) {
        fail("a whole number");
    }
    return static_cast<Index>(value);
}

QJsonArray JsonField::array() const {
    if (!value_.isArray()) {
        fail("a list");
    }
    return value_.toArray();
}

std::vector<JsonField> JsonField::items() const {
    std::vector<JsonField> fields;
    for (const auto& item : array()) {
        fields.emplace_back(item, fmt::format("{}[{}]", path_, fields.size()));
    }
    return fields;
}

std::vector<std::string> JsonField::texts() const {
    return transformed(items(), &JsonField::text);
}

QJsonObject JsonField::object() const {
    if (!value_.isObject()) {
        fail("an object");
    }
    return value_.toObject();
}

std::vector<std::string> JsonField::keys() const {
    return transformed(object().keys(), &QString::toStdString);
}

Settings JsonField::settings(const Parameters& parameters) const {
    Settings values;
    for (const std::string& key : keys()) {
        const JsonField field = (*this)[key];
        assign(values, parameters, path_, key,
               field.value_.isDouble() ? formatExact(field.value_.toDouble()) : field.text());
    }
    return values;
}

} // namespace ballast
