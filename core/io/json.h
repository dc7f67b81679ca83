#pragma once

#include "core/base/parameter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// Ballast's plain types as JSON.
namespace ballast {

inline QJsonValue toJson(double number) {
    return number;
}

inline QJsonValue toJson(Index number) {
    return static_cast<qint64>(number);
}

inline QJsonValue toJson(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

inline QJsonValue toJson(const std::string& text) {
    return toJson(std::string_view(text));
}

inline QJsonValue toJson(const Value& value) {
    return std::visit([](const auto& held) { return toJson(held); }, value);
}

template <typename Item>
QJsonObject toJson(const std::map<std::string, Item>& map) {
    QJsonObject object;
    for (const auto& entry : map) {
        object[QString::fromStdString(entry.first)] = toJson(entry.second);
    }
    return object;
}

template <typename Items, typename Convert>
QJsonArray toJsonArray(const Items& items, Convert convert) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(convert(item));
    }
    return array;
}

template <typename Items>
QJsonArray toJsonArray(const Items& items) {
    return toJsonArray(items, [](const auto& item) { return toJson(item); });
}

inline std::string toText(const QJsonObject& object) {
    return QJsonDocument(object).toJson().toStdString();
}

} // namespace ballast
