#include "core/report/tex_text.h"

#include "core/report/tex_symbols.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace ballast {
namespace {

/// "\alpha", "^{2}" or "-". Empty for a letter that is no symbol of mathematics.
QString mathsSpelling(QChar letter) {
    if (const qsizetype digit = superscripts.indexOf(letter); digit >= 0) {
        return QString("^{%1}").arg(QLatin1Char("0123456789-"[digit]));
    }
    const std::span<const TexSymbol> symbols = texSymbols();
    const auto symbol = std::ranges::find(symbols, letter.unicode(), &TexSymbol::letter);
    if (symbol != symbols.end()) {
        return '\\' + QString::fromStdString(symbol->name);
    }
    static const QHash<QChar, QString> others{{u'−', "-"}, {u'◦', "\\circ"}, {u'°', "^{\\circ}"}};
    return others.value(letter);
}

/// Empty for a letter that stands for itself.
QString textSpelling(QChar letter) {
    static const QHash<QChar, QString> spellings{{u'\\', "\\textbackslash{}"},
                                                 {u'~', "\\~{}"},
                                                 {u'^', "\\^{}"},
                                                 {u'[', "{[}"},
                                                 {u'*', "{*}"},
                                                 {u'"', "''"},
                                                 {u'`', "\\`{}"},
                                                 {u'“', "``"},
                                                 {u'”', "''"},
                                                 {u'‘', "`"},
                                                 {u'’', "'"},
                                                 {u'–', "--"},
                                                 {u'—', "---"},
                                                 {u'…', "\\dots{}"},
                                                 {u'<', "$<$"},
                                                 {u'>', "$>$"},
                                                 {u'|', "$|$"},
                                                 {u'\u00a0', "~"}};
    if (spellings.contains(letter)) {
        return spellings[letter];
    }
    if (letter.category() == QChar::Other_Control || letter.isSpace()) {
        return " ";
    }
    if (QStringView(u"#$%&_{}").contains(letter)) {
        return QString('\\') + letter;
    }
    const QString maths = mathsSpelling(letter);
    return maths.isEmpty() ? maths : '$' + maths + '$';
}

/// Whether pdflatex, with no packages, can set the letter or its spelling.
bool texHas(char32_t code) {
    if (code > 0xffff) {
        return false;
    }
    const QChar letter(static_cast<char16_t>(code));
    // The default fonts have accents for all the other European Latin letters.
    const bool accented = (letter.unicode() < 0x180 || QStringView(u"ȘșȚț").contains(letter)) &&
                          letter.isLetter() &&
                          !QStringView(u"ÐðÞþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ").contains(letter);
    return letter.unicode() < 0x7f || accented || !textSpelling(letter).isEmpty();
}

QString withLettersOfTex(const QString& text) {
    QString kept;
    for (const char32_t letter : text.normalized(QString::NormalizationForm_C).toUcs4()) {
        kept += texHas(letter) ? QChar(static_cast<char16_t>(letter)) : QChar('?');
    }
    return kept;
}

} // namespace

QString textForTex(const QString& text) {
    QString tex;
    for (const QChar letter : withLettersOfTex(text)) {
        // TeX would join two hyphens into a dash.
        tex += letter == '-' && tex.endsWith('-') ? "{}" : "";
        const QString spelling = textSpelling(letter);
        tex += spelling.isEmpty() ? QString(letter) : spelling;
    }
    return tex.replace("}$$^{", "");
}

Notes warningsOnTex(const QString& text) {
    QList<char32_t> lacking;
    for (const char32_t letter : text.normalized(QString::NormalizationForm_C).toUcs4()) {
        if (!texHas(letter) && lacking.size() < 20 && !lacking.contains(letter)) {
            lacking << letter;
        }
    }
    if (lacking.isEmpty()) {
        return {};
    }
    return {Note::warning("pdflatex cannot set these letters, so they become question marks: {}",
                          QString::fromUcs4(lacking.constData(), lacking.size()).toStdString())};
}

QString mathsForTex(const QString& source) {
    QString tex;
    for (const QChar letter : withLettersOfTex(source)) {
        const QString spelling = mathsSpelling(letter);
        // A bare % would take the rest of the line with it.
        tex += QStringView(u"%#&").contains(letter) && !tex.endsWith('\\') ? "\\" : "";
        tex += spelling.isEmpty() ? QString(letter) : spelling + ' ';
    }
    return '$' + tex.replace("} ^{", "").simplified() + '$';
}

std::optional<QStringList> splitAtMaths(const QString& text) {
    static const QRegularExpression token(R"(\\[\\${}]|.)",
                                          QRegularExpression::DotMatchesEverythingOption);
    QStringList pieces{QString()};
    int depth = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const QString part = match.captured();
        const bool inMaths = pieces.size() % 2 == 0;
        depth += inMaths ? static_cast<int>(part == "{") - static_cast<int>(part == "}") : 0;
        if (depth < 0 || (part == "$" && depth > 0)) {
            return std::nullopt;
        }
        if (part == "$") {
            pieces.emplace_back();
        } else {
            pieces.back() += !inMaths && part == "\\$" ? "$" : part;
        }
    }
    return pieces.size() % 2 == 1 ? std::optional(pieces) : std::nullopt;
}

} // namespace ballast
