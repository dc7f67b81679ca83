// The same painting as for every other format, written as TikZ so that LaTeX sets the text.
#include "core/report/tex_text.h"
#include "ui/figure/canvas/maths.h"
#include "ui/figure/export/formats.h"
#include "ui/figure/export/page_device.h"

#include <QPainter>

#include <cmath>

namespace ballast {
namespace {

std::string nodeText(const QString& marked) {
    QString tex;
    const QStringList pieces = textAndMaths(marked);
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        // LaTeX takes its own two from a font that may exist only as bitmaps.
        tex += i % 2 == 1 ? mathsForTex(pieces[i])
                          : textForTex(pieces[i])
                                .replace("\\$", "{\\char36}")
                                .replace("\\textbackslash{}", "$\\backslash$");
    }
    return tex.toStdString();
}

class TikzDevice : public PageDevice {
public:
    std::string body() const { return colours_ + body_; }

    void setText(QPainter& painter, const QString& text, const QLineF& baseline,
                 Anchor anchor) override {
        constexpr std::array sides{" west", "", " east"};
        const QLineF placed = painter.combinedTransform().map(baseline);
        const double size = painter.font().pixelSize() / unitsPerPoint;
        body_ += fmt::format(
            "\\node[anchor=base{},rotate={:.0f},text={},font=\\fontsize{{{:g}}}{{{:g}}}"
            "\\selectfont{}] at {} {{{}}};\n",
            sides.at(static_cast<std::size_t>(anchor)), placed.angle(),
            colourOf(painter.pen().color()), size, size, painter.font().bold() ? "\\bfseries" : "",
            coordinate(placed.pointAt(static_cast<int>(anchor) / 2.0)), nodeText(text));
    }

protected:
    /// As one of PDF's inline images, so that the file needs no other beside it.
    void drawImage(const QRectF& to, const QImage& image, const QRectF& /*from*/,
                   Qt::ImageConversionFlags /*flags*/) override {
        const QImage indexed = image.convertToFormat(QImage::Format_Indexed8);
        QByteArray table;
        for (const QRgb entry : indexed.colorTable()) {
            table +=
                blend(Qt::white, QColor(entry), qAlpha(entry) / 255.0).name().mid(1).toLatin1();
        }
        QByteArray pixels;
        for (int y = 0; y < indexed.height(); ++y) {
            pixels.append(reinterpret_cast<const char*>(indexed.constScanLine(y)), indexed.width());
        }
        // Qt puts the length in front of zlib's stream.
        const QByteArray hex = qCompress(pixels, 9).mid(4).toHex();
        const QRectF rect = painter()->combinedTransform().mapRect(to);
        body_ += fmt::format(
            "\\node at {} {{\\csname pgfsys@invoke\\endcsname{{q {:.2f} 0 0 {:.2f} 0 0 cm\n"
            "BI /W {} /H {} /BPC 8 /CS [/I /RGB {} <{}>] /F [/AHx /Fl] ID\n",
            coordinate(rect.bottomLeft()), rect.width() / unitsPerPoint,
            rect.height() / unitsPerPoint, indexed.width(), indexed.height(),
            indexed.colorCount() - 1, table.toStdString());
        for (qsizetype start = 0; start < hex.size(); start += 120) {
            body_ += hex.mid(start, 120).toStdString() + '\n';
        }
        body_ += "> EI Q}};\n";
    }

private:
    static std::string coordinate(QPointF point) {
        return fmt::format("({:.2f},{:.2f})", point.x() / unitsPerPoint, point.y() / unitsPerPoint);
    }

    std::string colourOf(const QColor& colour) {
        const std::string hex = colour.name().mid(1).toUpper().toStdString();
        if (colours_.find(hex) == std::string::npos) {
            colours_ += fmt::format("\\definecolor{{c{0}}}{{HTML}}{{{0}}}\n", hex);
        }
        return 'c' + hex;
    }

    std::vector<std::string> optionsFor(const QPen& pen, const QBrush& brush) {
        std::vector<std::string> options;
        if (brush.style() != Qt::NoBrush) {
            options.push_back("fill=" + colourOf(brush.color()));
            if (brush.color().alpha() < 255) {
                options.push_back(fmt::format("fill opacity={:.3f}", brush.color().alphaF()));
            }
        }
        if (pen.style() != Qt::NoPen) {
            const double width = pen.widthF() / unitsPerPoint;
            options.push_back(
                fmt::format("draw={},line width={:.2f}bp", colourOf(pen.color()), width));
            if (pen.color().alpha() < 255) {
                options.push_back(fmt::format("draw opacity={:.3f}", pen.color().alphaF()));
            }
            if (const QList<double> dashes = pen.dashPattern(); dashes.size() == 2) {
                options.push_back(fmt::format("dash pattern=on {:.2f}bp off {:.2f}bp",
                                              dashes[0] * width, dashes[1] * width));
            }
        }
        return options;
    }

    void addPath(const QPainterPath& path, const QBrush& brush) override {
        const QPainterPath placed = painter()->combinedTransform().map(path);
        body_ += "\\path[" + joined(optionsFor(painter()->pen(), brush), ",") + ']';
        for (int i = 0; i < placed.elementCount(); ++i) {
            const QPainterPath::Element element = placed.elementAt(i);
            if (element.isCurveTo()) {
                body_ += fmt::format("..controls{}and{}..{}", coordinate(element),
                                     coordinate(placed.elementAt(i + 1)),
                                     coordinate(placed.elementAt(i + 2)));
                i += 2;
            } else {
                body_ += (element.isLineTo() ? "--" : "") + coordinate(element);
            }
        }
        const bool closed =
            placed.elementCount() > 2 && placed.currentPosition() == placed.elementAt(0);
        body_ += closed ? "--cycle;\n" : ";\n";
    }

    std::string colours_;
    std::string body_;
};

// LaTeX makes \@nodocument harmless at \begin{document}, which tells \input from a run on its own.
constexpr std::string_view wrapper =
    R"(% Use it with \usepackage{{tikz}} and \input, or run pdflatex on this file alone.
\def\ballastbegin{{\documentclass{{article}}\usepackage{{tikz,amsmath,amssymb}}\begin{{document}}%
\pdfpagewidth={0}mm \pdfpageheight={1}mm \hoffset=-1in \voffset=-1in \setbox0\hbox\bgroup}}%
\def\ballastend{{\egroup\shipout\box0 \end{{document}}}}%
\expandafter\ifx\csname @nodocument\endcsname\relax\let\ballastbegin\relax\let\ballastend\relax\fi
\ballastbegin
\begin{{tikzpicture}}[x=1bp,y=-1bp,inner sep=0pt,line join=round]
\useasboundingbox (0,0) rectangle ({0}mm,-{1}mm);
% These stand in where the paper has not loaded amsmath and amssymb.
\providecommand\mathbb{{\mathbf}}\providecommand\text{{\mbox}}\providecommand\operatorname{{\mathrm}}%
{2}\end{{tikzpicture}}%
\ballastend
)";

} // namespace

QByteArray toTikz(const Page& page, const QString& metadata, const PaintOptions& options) {
    TikzDevice device;
    paintOn(device, page, options);
    return ("% " + QString(metadata).replace('\n', "\n% ") + '\n').toUtf8() +
           QByteArray::fromStdString(fmt::format(wrapper, page.millimetres.width(),
                                                 page.millimetres.height(), device.body()));
}

} // namespace ballast
