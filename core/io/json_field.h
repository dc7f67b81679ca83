#pragma once

#include "core/base/parameter.h"

#include <QJsonValue>

namespace ballast {

/// A value in a JSON file that may be damaged. Every reader throws InputError with the path of
/// the field, such as "panels[0].method", if the value is not what is asked for.
class JsonField {
public:
    JsonField(QJsonValue value, std::string path)
        : value_(std::move(value)), path_(std::move(path)) {}

    JsonField operator[](const std::string& key) const;
    bool isNull() const { return value_.isNull(); }
    bool isAbsent() const { return value_.isUndefined(); }
    bool isGiven() const { return !isNull() && !isAbsent(); }
    bool isNumber() const { return value_.isDouble(); }
    /// For an optional field: this one, or if it is null or absent, its default.
    JsonField orElse(const QJsonValue& usual) const { return {isGiven() ? value_ : usual, path_}; }

    bool flag() const;
    std::string text() const;
    double number(Range valid) const;
    Index whole(Index least, Index most) const;
    std::vector<JsonField> items() const;
    std::vector<std::string> texts() const;
    std::vector<std::string> keys() const;
    /// Checked against the descriptions, as typed values are.
    Settings settings(const Parameters& parameters) const;
    /// For arrays too long to wrap item by item.
    QJsonArray array() const;

    QJsonObject object() const;

    [[noreturn]] void fail(std::string_view expected) const;

private:
    QJsonValue value_;
    std::string path_;
};

} // namespace ballast
