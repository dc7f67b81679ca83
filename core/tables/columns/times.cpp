#include "core/tables/columns/times.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/tables/columns/column_kinds.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

constexpr double secondsInDay = 86400;

std::optional<double> secondsOfDay(const QString& clock) {
    const QDateTime iso = QDateTime::fromString("1970-01-01T" + clock, Qt::ISODateWithMs);
    if (iso.isValid() && iso.timeSpec() != Qt::LocalTime) {
        return static_cast<double>(iso.toMSecsSinceEpoch()) / 1000;
    }
    for (const char* const format : {"H:mm", "H:mm:ss", "h:mm AP", "h:mm:ss AP"}) {
        if (const QTime time = QLocale::c().toTime(clock, format); time.isValid()) {
            return time.msecsSinceStartOfDay() / 1000.0;
        }
    }
    return iso.isValid() ? std::optional(iso.time().msecsSinceStartOfDay() / 1000.0) : std::nullopt;
}

/// A date in that format, and perhaps a time of day.
std::optional<double> secondsOf(const std::string& cell, const QString& format) {
    static const QRegularExpression clockStart(R"((^|[ T])(?=\d\d?:\d\d))");
    // A spreadsheet takes the 0 off 01032020.
    const QString text =
        QString::fromStdString(cell.size() == 7 && format.contains("dd") ? '0' + cell : cell);
    const QRegularExpressionMatch clock = clockStart.match(text);
    const QString day = text.left(clock.capturedStart());
    QDate date = QLocale::c().toDate(day, format);
    // As in POSIX, a year of two digits is from 1969 to 2068.
    date = !format.contains("yyyy") && date.year() < 1969 ? date.addYears(100) : date;
    const std::optional<double> time =
        clock.hasMatch() ? secondsOfDay(text.mid(clock.capturedEnd())) : 0;
    if (!time || (format.isEmpty() ? !day.isEmpty() : !date.isValid())) {
        return std::nullopt;
    }
    return (format.isEmpty() ? 0 : static_cast<double>(date.toJulianDay()) * secondsInDay) + *time;
}

QStringList dateFormats() {
    QStringList formats{"",          "yyyy-M",   "MMM d, yyyy", "MMMM d, yyyy", "MMM yyyy",
                        "MMMM yyyy", "dMMMyyyy", "ddMMyyyy",    "MMddyyyy"};
    for (const char* const parts : {"yyyy M d", "M yyyy", "d M yyyy", "M d yyyy", "d M yy",
                                    "M d yy", "d MMM yyyy", "d MMMM yyyy", "d MMM yy"}) {
        for (const char separator : {'-', '/', '.', ' '}) {
            formats << QString(parts).replace(' ', separator);
        }
    }
    return formats;
}

/// Numbers such as 24032020 or 07.2019, which end in their year, and so do not rise with time.
bool areDatesAsNumbers(const Cells& cells) {
    static const QRegularExpression yearLast(R"(^([0-3]?\d[0-3]\d|[01]?\d\.)(19|20)\d\d$)");
    for (Index row = 0; row < cells.size(); ++row) {
        if (!isMissingNumber(cells[row]) &&
            !yearLast.match(QString::fromUtf8(cells[row].data(), std::ssize(cells[row])))
                 .hasMatch()) {
            return false;
        }
    }
    return true;
}

Indices risingOrder(const std::vector<double>& values) {
    Indices order = indexRange(0, std::ssize(values));
    std::ranges::stable_sort(order, {}, [&](Index i) { return values[i]; });
    return order;
}

/// The time in seconds that each name spells, in the one date format that reads them all.
std::vector<double> datesOf(const std::vector<std::string>& names, const std::string& column) {
    std::vector<double> found;
    std::size_t furthest = 0;
    for (const QString& format : dateFormats()) {
        std::vector<double> times;
        for (const std::string& name : names) {
            const std::optional<double> time = secondsOf(name, format);
            if (!time) {
                break;
            }
            times.push_back(*time);
        }
        furthest = std::max(furthest, times.size());
        if (times.size() < names.size()) {
            continue;
        }
        if (!found.empty() && risingOrder(found) != risingOrder(times)) {
            throw InputError("the dates in column {}, such as {}, could have the day or the month "
                             "first; write them like 2024-12-31",
                             inQuotes(column), inQuotes(names.back()));
        }
        found = std::move(times);
    }
    if (furthest < names.size()) {
        throw InputError("column {} cannot order the rows: {} is no number, and no date like the "
                         "others; for words, give their order (--kind COLUMN=ordinal:A,B,…)",
                         inQuotes(column), inQuotes(names[furthest]));
    }
    return found;
}

std::vector<double> ranksOf(const Categories& values, const std::vector<std::string>& order) {
    std::vector<double> ranks(values.names.size(), std::nan(""));
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        if (const Index found = values.find(order[rank]); found >= 0) {
            ranks[found] = static_cast<double>(rank);
        }
    }
    return ranks;
}

} // namespace

std::vector<double> timesIn(const Table& table, Index column, const ColumnChoice& choice) {
    const Column& own = table.columns[column];
    ParsedColumn parsed(own.cells);
    if (parsed.texts == 0 && choice.order.empty() && !areDatesAsNumbers(own.cells)) {
        return std::move(parsed.values);
    }
    if (parsed.hasStrayText() && choice.order.empty()) {
        throw InputError("column {} cannot order the rows: line {} holds {}, which is not a number",
                         inQuotes(own.name), table.lines[parsed.firstText],
                         inQuotes(own.cells[parsed.firstText]));
    }
    const Categories values = categoriesOf(own.cells);
    const std::vector<double> byValue =
        choice.order.empty() ? datesOf(values.spellings, own.name) : ranksOf(values, choice.order);
    return transformed(values.ofRow,
                       [&](Index value) { return value < 0 ? std::nan("") : byValue[value]; });
}

} // namespace ballast
