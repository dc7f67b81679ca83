#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/io/readers/cell_grid.h"
#include "core/io/readers/read_table.h"
#include "core/io/zip_archive.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QTimeZone>
#include <QXmlStreamReader>

#include <cmath>
#include <functional>
#include <map>

namespace ballast {
namespace {

/// Calls `onToken` at each start and end of an element of the part.
void parsePart(const ZipArchive& archive, const std::string& part,
               const std::function<void(QXmlStreamReader&)>& onToken, const Progress& progress) {
    const std::string text = archive.read(part, progress.part(0, 0.1));
    // From a device the text is decoded piece by piece.
    QBuffer device;
    device.setData(QByteArray::fromRawData(text.data(), std::ssize(text)));
    device.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&device);
    const Progress parsing = progress.part(0.1, 1);
    for (Index tokens = 0; !xml.atEnd(); ++tokens) {
        xml.readNext();
        if (tokens % 4096 == 0) {
            parsing.report(device.pos(), device.size());
        }
        if (xml.isDTD()) {
            xml.raiseError("it declares entities, which no workbook does");
        } else if (xml.isStartElement() || xml.isEndElement()) {
            onToken(xml);
        }
    }
    if (xml.hasError()) {
        throw InputError("the workbook is damaged in {}: {}", part,
                         xml.errorString().toStdString());
    }
}

bool opens(const QXmlStreamReader& xml, QStringView name) {
    return xml.isStartElement() && xml.name() == name;
}

bool closes(const QXmlStreamReader& xml, QStringView name) {
    return xml.isEndElement() && xml.name() == name;
}

/// By its local name, since the prefix of r:id varies.
QString attribute(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& candidate : xml.attributes()) {
        if (candidate.name() == name) {
            return candidate.value().toString();
        }
    }
    return {};
}

/// "C7" gives 2.
Index columnOf(const QString& reference) {
    Index column = 0;
    for (const QChar letter : reference.left(4)) {
        column = letter.isLetter() ? 26 * column + (letter.toUpper().unicode() - 'A' + 1) : column;
    }
    return column - 1;
}

/// A workbook spells a control character as _x000D_.
QString withoutEscapes(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x")) {
        return text;
    }
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done);
        plain += QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    plain += text.mid(done);
    return plain.remove(u'\r').remove(QChar());
}

enum class NumberStyle { Plain, Date, Duration };

/// [h]:mm counts on past a day, and mm:ss has no hour of the day.
NumberStyle styleOf(const QString& format) {
    static const QRegularExpression literals(R"("[^"]*"|\[(?!(h+|m+|s+)\])[^\]]*\]|[\\_*].)");
    static const QRegularExpression duration(R"(\[|^m+:s)");
    static const QRegularExpression date("[dyhs]|mm");
    const QString code = format.toLower().remove(literals);
    if (code.contains(duration)) {
        return NumberStyle::Duration;
    }
    return code.contains(date) ? NumberStyle::Date : NumberStyle::Plain;
}

/// The parts that one part of a workbook refers to.
struct Relationships {
    std::map<QString, std::string> byId;
    /// By the last word of the type, such as "styles".
    std::map<QString, std::string> byType;

    /// The package itself is the part with no name.
    Relationships(const ZipArchive& archive, const std::string& part) {
        const std::size_t start = part.rfind('/') + 1;
        const std::string folder = part.substr(0, start);
        const std::string list = folder + "_rels/" + part.substr(start) + ".rels";
        const auto onToken = [&](QXmlStreamReader& xml) {
            if (opens(xml, u"Relationship")) {
                const QString target = attribute(xml, u"Target");
                byId[attribute(xml, u"Id")] = byType[attribute(xml, u"Type").section('/', -1)] =
                    QDir::cleanPath(target.startsWith('/')
                                        ? target.mid(1)
                                        : QString::fromStdString(folder) + target)
                        .toStdString();
            }
        };
        if (archive.contains(list)) {
            parsePart(archive, list, onToken, {});
        }
    }

    std::string partOfType(const QString& type, const std::string& usual) const {
        return byType.contains(type) ? byType.at(type) : usual;
    }
};

class Workbook {
public:
    struct Sheet {
        std::string name;
        std::string part;
        bool hidden = false;
    };

    Workbook(std::string_view bytes, const Progress& progress) : archive_(bytes) {
        const std::string main =
            Relationships(archive_, "").partOfType("officeDocument", "xl/workbook.xml");
        if (!archive_.contains(main) || !main.ends_with(".xml")) {
            throw InputError("this is not an .xlsx workbook; save it as .xlsx or CSV");
        }
        const Relationships parts(archive_, main);
        readSheets(main, parts, progress);
        if (const std::string part = parts.partOfType("styles", "xl/styles.xml");
            archive_.contains(part)) {
            readStyles(part, progress);
        }
        if (const std::string part = parts.partOfType("sharedStrings", "xl/sharedStrings.xml");
            archive_.contains(part)) {
            readSharedStrings(part, progress);
        }
    }

    const std::vector<Sheet>& sheets() const { return sheets_; }

    Grid read(const Sheet& sheet, Notes& notes, const Progress& progress) const {
        Grid grid;
        std::vector<std::string> uncomputed;
        bool hasDurations = false;
        Index line = 0;
        Index written = 0;
        Index column = -1;
        QString reference;
        QString type;
        QString value;
        int style = 0;
        bool isFormula = false;
        const auto onToken = [&](QXmlStreamReader& xml) {
            if (opens(xml, u"c")) {
                reference = attribute(xml, u"r");
                column = std::max(columnOf(reference), column + 1);
                isFormula = false;
                type = attribute(xml, u"t");
                style = attribute(xml, u"s").toInt();
                value.clear();
            } else if (opens(xml, u"v") || opens(xml, u"t")) {
                value += xml.readElementText();
            } else if (opens(xml, u"rPh")) {
                xml.skipCurrentElement();
            } else if (opens(xml, u"f")) {
                // A formula may come to an empty text.
                isFormula = type != u"str";
            } else if (closes(xml, u"c") && isFormula && value.isEmpty()) {
                uncomputed.push_back(reference.toStdString());
            } else if (closes(xml, u"c") && !value.isEmpty()) {
                hasDurations = hasDurations || styleAt(style) == NumberStyle::Duration;
                for (; written <= column; ++written) {
                    grid.addCell(written < column ? "" : textOf(value, type, style));
                }
            } else if (opens(xml, u"row")) {
                line = std::max<Index>(attribute(xml, u"r").toInt(), line + 1);
            } else if (closes(xml, u"row")) {
                grid.endRow(line);
                written = 0;
                column = -1;
            }
        };
        parsePart(archive_, sheet.part, onToken, progress);
        if (!uncomputed.empty()) {
            notes.push_back(Note::warning(
                "the formulas in {} have no stored values, so those cells are empty; open the "
                "workbook in a spreadsheet program and save it",
                listed(uncomputed, 3)));
        }
        if (hasDurations) {
            notes.push_back(Note::info("durations are read as numbers of hours"));
        }
        return grid;
    }

private:
    void readSheets(const std::string& part, Relationships parts, const Progress& progress) {
        const auto onSheet = [&](QXmlStreamReader& xml) {
            if (opens(xml, u"workbookPr") &&
                QStringList{"1", "true"}.contains(attribute(xml, u"date1904"))) {
                epoch_ = QDate(1904, 1, 1);
            } else if (opens(xml, u"sheet")) {
                sheets_.push_back({attribute(xml, u"name").toStdString(),
                                   parts.byId[attribute(xml, u"id")],
                                   attribute(xml, u"state").endsWith("idden")});
            }
        };
        parsePart(archive_, part, onSheet, progress);
    }

    /// Dates and durations are stored as counts of days. Only its style tells one from a
    /// measurement.
    void readStyles(const std::string& part, const Progress& progress) {
        // The built-in ones. From 27 to 36, and from 50, they are East Asian.
        std::map<int, NumberStyle> formats{
            {45, NumberStyle::Duration}, {46, NumberStyle::Duration}, {47, NumberStyle::Duration}};
        for (const int id : {14, 15, 16, 17, 18, 19, 20, 21, 22, 27, 28, 29, 30, 31,
                             32, 33, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58}) {
            formats[id] = NumberStyle::Date;
        }
        bool inCellStyles = false;
        const auto onToken = [&](QXmlStreamReader& xml) {
            if (opens(xml, u"numFmt")) {
                formats[attribute(xml, u"numFmtId").toInt()] =
                    styleOf(attribute(xml, u"formatCode"));
            } else if (xml.name() == u"cellXfs") {
                inCellStyles = xml.isStartElement();
            } else if (inCellStyles && opens(xml, u"xf")) {
                styles_.push_back(formats[attribute(xml, u"numFmtId").toInt()]);
            }
        };
        parsePart(archive_, part, onToken, progress);
    }

    void readSharedStrings(const std::string& part, const Progress& progress) {
        QString text;
        const auto onToken = [&](QXmlStreamReader& xml) {
            if (opens(xml, u"t")) {
                text += xml.readElementText();
            } else if (opens(xml, u"rPh")) {
                xml.skipCurrentElement();
            } else if (closes(xml, u"si")) {
                strings_.append(withoutEscapes(std::exchange(text, {})).toStdString());
            }
        };
        parsePart(archive_, part, onToken, progress);
    }

    NumberStyle styleAt(int style) const {
        return style >= 0 && style < std::ssize(styles_) ? styles_[style] : NumberStyle::Plain;
    }

    std::string textOf(const QString& value, const QString& type, int style) const {
        if (type == u"s") {
            const Index index = value.toLongLong();
            if (index < 0 || index >= strings_.size()) {
                throw InputError("the workbook is damaged: it has no text number {}", index);
            }
            return std::string(strings_[index]);
        }
        if (type == u"b") {
            return value == u"0" || value.compare(u"false", Qt::CaseInsensitive) == 0 ? "FALSE"
                                                                                      : "TRUE";
        }
        if (type == u"e") {
            return "#N/A";
        }
        std::string text = withoutEscapes(value).toStdString();
        const std::optional<double> number = parseNumber(text);
        if (!number || (!type.isEmpty() && type != u"n")) {
            return text;
        }
        const NumberStyle shown = styleAt(style);
        if (shown == NumberStyle::Date && std::abs(*number) < 3e6) {
            const bool isTimeOfDay = *number >= 0 && *number < 1;
            return epoch_.startOfDay(QTimeZone::utc())
                .addSecs(qRound64(*number * 86400))
                .toString(isTimeOfDay ? "HH:mm:ss" : "yyyy-MM-dd HH:mm:ss")
                .remove(" 00:00:00")
                .toStdString();
        }
        // To the millisecond, since a day's fraction has noise in its last bits.
        text = formatExact(shown == NumberStyle::Duration
                               ? std::round(*number * 86'400'000) / 3'600'000
                               : *number);
        // A stored number is never ambiguous, so 1.234 must not look as if it could be 1234.
        const std::size_t point = text.find('.');
        const bool couldBeGrouped = point != std::string::npos && text.size() - point == 4;
        return couldBeGrouped && text.find('e') == std::string::npos ? text + "0" : text;
    }

    ZipArchive archive_;
    std::vector<Sheet> sheets_;
    Cells strings_;
    std::vector<NumberStyle> styles_;
    QDate epoch_{1899, 12, 30};
};

/// By its name, or since a row from its middle has a phrase, and at most one number.
bool mayDescribe(const std::string& name, const Grid& grid) {
    static const QRegularExpression about(
        "dict|descr|about|read ?me|note|legend|code ?book|meta|variables|glossary|info",
        QRegularExpression::CaseInsensitiveOption);
    const Index row = grid.rows() / 2;
    Index numbers = 0;
    Index phrases = 0;
    for (Index column = 0; column < grid.width(row); ++column) {
        numbers += parseNumber(grid.at(row, column)) ? 1 : 0;
        phrases += contains(grid.at(row, column), ' ') ? 1 : 0;
    }
    return QString::fromStdString(name).contains(about) || (phrases > 0 && numbers <= 1);
}

} // namespace

Table readXlsx(std::string_view bytes, const Dialect& dialect, const Progress& progress) {
    const Workbook workbook(bytes, progress.part(0, 0.1));
    const std::vector<std::string> names = transformed(workbook.sheets(), &Workbook::Sheet::name);

    // Unless a sheet is named, take the first with more than a cover's few words. One of
    // descriptions gives way to a longer one.
    std::optional<Grid> grid;
    Notes notes;
    std::string chosen;
    for (std::size_t i = 0;
         i < names.size() && (!grid || (!dialect.sheet && mayDescribe(chosen, *grid))); ++i) {
        const Workbook::Sheet& sheet = workbook.sheets()[i];
        const bool named = dialect.sheet && (contains(names, *dialect.sheet)
                                                 ? sheet.name == *dialect.sheet
                                                 : *dialect.sheet == std::to_string(i + 1));
        if (dialect.sheet ? !named : sheet.hidden) {
            continue;
        }
        Notes own;
        Grid read = workbook.read(sheet, own, progress.part(0.1, 0.9));
        if (named ||
            (read.rows() > (grid ? grid->rows() : 2) && read.filled(read.rows() / 2) > 1)) {
            grid = std::move(read);
            notes = own;
            chosen = sheet.name;
        }
    }
    if (!grid) {
        throw dialect.sheet ? InputError("there is no sheet {}; the sheets are {}",
                                         inQuotes(*dialect.sheet), listed(names))
                            : InputError("no sheet of the workbook holds a table");
    }
    Table table = tableFromGrid(*grid, dialect, false, progress.part(0.9, 1));
    table.format = "Excel";
    append(table.notes, notes);
    if (names.size() > 1 && !dialect.sheet) {
        table.notes.push_back(Note::info("sheet {} is read; the sheets are {} (--sheet)",
                                         inQuotes(chosen), listed(names)));
    }
    return table;
}

} // namespace ballast
