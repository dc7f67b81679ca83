#include "ui/figure/canvas/maths.h"

#include "core/report/tex_symbols.h"
#include "core/report/tex_text.h"

#include <QFontMetricsF>
#include <QHash>
#include <QRegularExpression>

namespace ballast {
namespace {

constexpr double scriptScale = 0.7;

/// The commands that choose a face for their argument.
enum class Face { Maths, Upright, Italic, Bold, Words, Blackboard };

const QHash<QString, Face>& faces() {
    static const QHash<QString, Face> all{
        {"\\mathrm", Face::Upright}, {"\\mathsf", Face::Upright}, {"\\operatorname", Face::Upright},
        {"\\mathit", Face::Italic},  {"\\mathcal", Face::Italic}, {"\\mathbf", Face::Bold},
        {"\\text", Face::Words},     {"\\textrm", Face::Words},   {"\\mathbb", Face::Blackboard}};
    return all;
}

/// Each with its combining letter.
const QHash<QString, QChar>& accents() {
    static const QHash<QString, QChar> all{{"\\hat", u'\u0302'},
                                           {"\\tilde", u'\u0303'},
                                           {"\\bar", u'\u0304'},
                                           {"\\dot", u'\u0307'},
                                           {"\\vec", u'\u20d7'}};
    return all;
}

bool takesArgument(const QString& token) {
    return faces().contains(token) || accents().contains(token) ||
           QStringList{"^", "_", "\\frac", "\\sqrt", "\\overline"}.contains(token);
}

/// Reads from left to right, with a stack of the groups that are open.
class MathsSetter {
public:
    explicit MathsSetter(const QFont& font) : font_(font), em_(font.pixelSize()) {}

    SetLine set(const QString& source) {
        static const QRegularExpression tokens(R"(\\[a-zA-Z]+|\\.|.)");
        for (const QRegularExpressionMatch& match : tokens.globalMatch(source)) {
            read(match.captured());
        }
        groups_.front().line.unknown = unknown_;
        return groups_.front().line;
    }

private:
    struct Group {
        Face face = Face::Maths;
        bool inScript = false;
        SetLine line{};
        /// Commands that wait for an argument, the innermost last, and a fraction's first.
        QStringList waiting{};
        std::optional<SetLine> numerator{};
        /// Where the last script began, so that the other can stand above or beneath it.
        std::optional<double> scriptStart{};
        /// Otherwise a minus is a sign, and has no room around it.
        bool afterOperand = false;
    };

    void read(const QString& token) {
        Group& group = groups_.back();
        if (token == "{") {
            groups_.push_back(inner());
        } else if (token == "}" && groups_.size() > 1) {
            const SetLine whole = group.line;
            groups_.pop_back();
            deliver(whole);
        } else if (takesArgument(token)) {
            group.waiting << token;
        } else if (!token[0].isSpace() || group.face == Face::Words) {
            readAtom(token);
        }
    }

    /// The group that the next argument would be.
    Group inner() const {
        Group next{groups_.back().face, groups_.back().inScript};
        for (const QString& command : groups_.back().waiting) {
            next.face = faces().value(command, next.face);
            next.inScript = next.inScript || QStringList{"^", "_", "\\frac"}.contains(command);
        }
        return next;
    }

    SetLine letters(const QString& text, bool italic = false, bool bold = false) const {
        const SetLine::Run run{text, {}, 1, italic, bold};
        return {{run}, {}, QFontMetricsF(fontOf(run, font_)).horizontalAdvance(text)};
    }

    void readAtom(const QString& token) {
        static const QHash<QString, double> spaces{{"\\,", 0.17}, {"\\:", 0.22}, {"\\;", 0.28},
                                                   {"\\ ", 0.33}, {"~", 0.33},   {"\\!", -0.17},
                                                   {"\\quad", 1}, {"\\left", 0}, {"\\right", 0}};
        static const QRegularExpression function(
            R"(^\\(log|ln|exp|min|max|arg|sin|cos|tan|tanh|lim|sup|inf|det|dim|Pr)$)");
        if (spaces.contains(token)) {
            groups_.back().line.width += spaces[token] * em_;
        } else if (token.contains(function)) {
            deliver(letters(token.mid(1)));
            afterFunction_ = true;
        } else {
            readSymbol(symbolOf(token));
        }
    }

    struct Atom {
        QString text;
        TexSymbol::Kind kind;
    };

    Atom symbolOf(const QString& token) {
        using Kind = TexSymbol::Kind;
        const bool named = token.size() > 1 && token[0] == '\\';
        for (const TexSymbol& symbol : texSymbols()) {
            if (named ? token.mid(1).toStdString() == symbol.name : token == QChar(symbol.letter)) {
                return {QChar(symbol.letter), symbol.kind};
            }
        }
        if (named && token[1].isLetter()) {
            unknown_ << token;
            return {token, Kind::Upright};
        }
        static const QHash<QString, Atom> signs{
            {"-", {"−", Kind::Operator}}, {"−", {"−", Kind::Operator}},
            {"+", {"+", Kind::Operator}}, {"*", {"∗", Kind::Operator}},
            {"=", {"=", Kind::Relation}}, {"<", {"<", Kind::Relation}},
            {">", {">", Kind::Relation}}, {":", {":", Kind::Relation}},
            {"'", {"′", Kind::Upright}}};
        const QString text = token.mid(named ? 1 : 0);
        return inner().face != Face::Words && signs.contains(text)
                   ? signs[text]
                   : Atom{text, text[0].isLetter() ? Kind::Italic : Kind::Upright};
    }

    void readSymbol(Atom atom) {
        using Kind = TexSymbol::Kind;
        const Group context = inner();
        if (const qsizetype place = QStringView(u"CENPQRZ").indexOf(atom.text);
            context.face == Face::Blackboard && place >= 0) {
            atom.text = QString("ℂ 𝔼 ℕ ℙ ℚ ℝ ℤ").split(' ')[place];
        }
        Group& group = groups_.back();
        const bool isSign = atom.kind == Kind::Relation || atom.kind == Kind::Operator;
        const bool spaced = !context.inScript && context.face != Face::Words;
        const double room = spaced && isSign && (group.afterOperand || atom.kind == Kind::Relation)
                                ? 0.18 * em_
                                : 0;
        group.line.width +=
            room + (afterFunction_ && spaced && atom.kind == Kind::Italic ? 0.17 * em_ : 0);
        afterFunction_ = afterFunction_ && context.inScript;
        deliver(letters(atom.text,
                        context.face == Face::Italic ||
                            (context.face == Face::Maths && atom.kind == Kind::Italic),
                        context.face == Face::Bold));
        group.line.width += room + (spaced && atom.text == "," ? 0.17 * em_ : 0);
        group.afterOperand = !isSign && !QStringView(u"([{,").contains(atom.text);
    }

    SetLine fraction(const SetLine& above, const SetLine& beneath) const {
        const double width = scriptScale * std::max(above.width, beneath.width) + 0.2 * em_;
        SetLine line{.rules = {{0.05 * em_, -0.31 * em_, width - 0.05 * em_, -0.31 * em_}}};
        line.place(above, {(width - scriptScale * above.width) / 2, -0.48 * em_}, scriptScale);
        line.place(beneath, {(width - scriptScale * beneath.width) / 2, 0.33 * em_}, scriptScale);
        line.width = width;
        return line;
    }

    SetLine adorned(const QString& command, SetLine argument) const {
        if (accents().contains(command) && !argument.runs.empty()) {
            argument.runs.back().text += accents()[command];
        } else if (command == "\\sqrt" || command == "\\overline") {
            SetLine line = command == "\\sqrt" ? letters("√") : SetLine();
            line.rules.emplace_back(line.width, -0.82 * em_, line.width + argument.width,
                                    -0.82 * em_);
            line.place(argument);
            line.width += argument.width;
            return line;
        }
        return argument;
    }

    /// Gives a finished piece to the commands that wait, and then to the line.
    void deliver(SetLine piece) {
        Group& group = groups_.back();
        SetLine& line = group.line;
        while (!group.waiting.isEmpty()) {
            if (group.waiting.back() == "\\frac" && !group.numerator) {
                group.numerator = piece;
                return;
            }
            const QString command = group.waiting.takeLast();
            if (command == "^" || command == "_") {
                const double start = group.scriptStart.value_or(line.width + 0.04 * em_);
                line.place(piece, {start - line.width, (command == "^" ? -0.38 : 0.2) * em_},
                           scriptScale);
                line.width = std::max(line.width, start + scriptScale * piece.width);
                group.scriptStart = start;
                return;
            }
            piece = command == "\\frac" ? fraction(*std::exchange(group.numerator, {}), piece)
                                        : adorned(command, piece);
        }
        line.place(piece);
        line.width += piece.width;
        group.scriptStart.reset();
        group.afterOperand = true;
    }

    QFont font_;
    double em_;
    std::vector<Group> groups_{1};
    QStringList unknown_;
    bool afterFunction_ = false;
};

/// Digits in a row are one run, so that "10" can be found in the file.
void joinDigits(SetLine& line, const QFont& font) {
    std::vector<SetLine::Run> joined;
    for (const SetLine::Run& run : line.runs) {
        SetLine::Run* const last = joined.empty() ? nullptr : &joined.back();
        const bool follows =
            last && last->scale == run.scale && !last->italic && !run.italic &&
            last->bold == run.bold && last->at.y() == run.at.y() &&
            std::abs(last->at.x() +
                     QFontMetricsF(fontOf(*last, font)).horizontalAdvance(last->text) -
                     run.at.x()) < 0.05 * font.pixelSize();
        if (follows) {
            last->text += run.text;
        } else {
            joined.push_back(run);
        }
    }
    line.runs = joined;
}

} // namespace

std::optional<QString> withMaths(const QString& typed) {
    const std::optional<QStringList> pieces = splitAtMaths(typed);
    if (!pieces) {
        return std::nullopt;
    }
    QString marked;
    for (qsizetype i = 0; i < pieces->size(); ++i) {
        const QString& piece = (*pieces)[i];
        marked += i % 2 == 0 || piece.isEmpty() ? piece : mathsOpens + piece + mathsCloses;
    }
    return marked;
}

QStringList textAndMaths(const QString& marked) {
    return QString(marked).replace(mathsCloses, mathsOpens).split(mathsOpens);
}

void SetLine::place(const SetLine& other, QPointF shift, double scale) {
    const QPointF origin = QPointF(width, 0) + shift;
    for (Run run : other.runs) {
        run.at = origin + scale * run.at;
        run.scale *= scale;
        runs.push_back(run);
    }
    for (const QLineF& rule : other.rules) {
        rules.emplace_back(origin + scale * rule.p1(), origin + scale * rule.p2());
    }
    unknown << other.unknown;
}

QString SetLine::flat() const {
    QString text;
    std::ranges::for_each(runs, [&](const Run& run) { text += run.text; });
    return text;
}

SetLine setLine(const QString& marked, const QFont& font) {
    SetLine line;
    const QStringList pieces = textAndMaths(marked);
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        SetLine piece;
        if (i % 2 == 1) {
            piece = MathsSetter(font).set(pieces[i]);
            joinDigits(piece, font);
        } else if (!pieces[i].isEmpty()) {
            piece = {{{.text = pieces[i], .bold = font.bold()}},
                     {},
                     QFontMetricsF(font).horizontalAdvance(pieces[i])};
        }
        line.place(piece);
        line.width += piece.width;
    }
    return line;
}

QFont fontOf(const SetLine::Run& run, QFont font) {
    font.setPixelSize(std::max(1, qRound(run.scale * font.pixelSize())));
    font.setItalic(run.italic);
    font.setBold(run.bold);
    return font;
}

} // namespace ballast
