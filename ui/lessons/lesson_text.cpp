#include "ui/lessons/lesson_text.h"

#include "ui/figure/canvas/maths.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/maths_html.h"
#include "ui/look/theme.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextList>

namespace ballast {
namespace {

QString escapedLines(const QString& text) {
    return text.toHtmlEscaped().replace('\n', "<br>").replace(QChar::LineSeparator, "<br>");
}

QString fragmentHtml(const QTextFragment& fragment) {
    const QTextCharFormat format = fragment.charFormat();
    QString text = format.isImageFormat() ? format.toImageFormat().name() : fragment.text();
    if (format.anchorHref().startsWith('@')) {
        return QString("<b style='color: %1'>%2&nbsp;□</b>")
            .arg(screenStyle().colour(Ink::Blue).name(), escapedLines(text));
    }
    if (format.isAnchor() && format.anchorHref() != text) {
        text += " (" + format.anchorHref() + ')';
    }
    QString html = escapedLines(text);
    const auto wrap = [&](bool wanted, const QString& tag) {
        html = wanted ? '<' + tag + '>' + html + "</" + tag + '>' : html;
    };
    if (format.fontFixedPitch()) {
        html = "<span style=\"font-family: 'DejaVu Sans Mono', monospace\">" + html + "</span>";
    }
    wrap(format.fontItalic(), "i");
    wrap(format.fontWeight() > QFont::Normal, "b");
    return html;
}

/// No text from a file has this letter, and Markdown leaves it alone.
constexpr QChar formulaStandIn(0xfdd2);

/// Takes the mathematics out of the text, and returns it. As in Pandoc, a $ opens it before a
/// letter, and closes it after one unless a digit follows, so that "$5 or $10" stays as it is.
QStringList takeFormulas(QString& text) {
    static const QRegularExpression part(
        R"(\\.|`[^`]*`|\$(?=\S)((?:\\.|[^$`\\\n]){1,300}?)(?<=\S)\$(?!\d))");
    QStringList formulas;
    QString rest;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        if (match.hasCaptured(1) && withMaths(match.captured())) {
            rest += text.mid(done, match.capturedStart() - done) + formulaStandIn;
            done = match.capturedEnd();
            formulas << match.captured(1);
        }
    }
    text = rest + text.mid(done);
    return formulas;
}

QString paragraphHtml(const QString& content, bool isFirst, bool isItem = false) {
    return QString("<p style='margin: %1px 0 0 %2px; text-indent: -%2px'>")
               .arg(isFirst ? 0 : 5)
               .arg(isItem ? 12 : 0) +
           content + "</p>";
}

} // namespace

QString lessonHtml(const std::string& text, bool isMarkdown) {
    return lessonHtml({}, text, isMarkdown);
}

QString lessonHtml(const QString& lead, const std::string& text, bool isMarkdown) {
    QString content = lead.isEmpty() ? QString() : "<b>" + lead.toHtmlEscaped() + ":</b> ";
    if (!isMarkdown || text.empty()) {
        return paragraphHtml(content + escapedLines(qt(text)), true);
    }
    QString source = qt(text);
    const QStringList formulas = takeFormulas(source);
    QTextDocument parsed;
    // Two spaces keep a line break that was typed.
    parsed.setMarkdown(source.replace('\n', "  \n"), QTextDocument::MarkdownNoHTML);
    QString html;
    for (QTextBlock block = parsed.begin(); block.isValid(); block = block.next()) {
        const QTextList* const list = block.textList();
        if (list) {
            content +=
                (list->format().style() == QTextListFormat::ListDecimal ? list->itemText(block)
                                                                        : "•") +
                "&nbsp;";
        }
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            content += fragmentHtml(part.fragment());
        }
        html += paragraphHtml(std::exchange(content, {}), html.isEmpty(), list != nullptr);
    }
    const QStringList pieces = html.split(formulaStandIn);
    html = pieces[0];
    for (qsizetype i = 1; i < pieces.size(); ++i) {
        html += mathsHtml(formulas.value(i - 1)) + pieces[i];
    }
    return html;
}

QLabel* lessonLabel(const QString& name, bool inBox) {
    auto* const label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::NoTextInteraction);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    if (inBox) {
        label->setMargin(7);
        label->setAutoFillBackground(true);
        label->setBackgroundRole(QPalette::AlternateBase);
    }
    return label;
}

} // namespace ballast
