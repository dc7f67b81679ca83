#include "ui/figure/export/formats.h"

#include "ui/figure/canvas/paint_text.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QtEndian>
#include <zlib.h>

#include <cmath>
#include <mutex>

namespace ballast {
namespace {

/// A figure is still of use with a patch left out, so this is only a warning. It fails the tests.
void expectInQtsOutput(bool found, const QString& what) {
    if (!found) {
        qWarning("Qt %s has written no %s to patch", qVersion(), qUtf8Printable(what));
    }
}

void patch(QString& svg, const QString& pattern, const QString& text) {
    const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
    expectInQtsOutput(svg.contains(expression), pattern);
    svg.replace(expression, text);
}

/// Replaces the first entry from `opening` to `closing`, and mends the PDF's list of where its
/// objects start. Qt writes the entry from version `since` on.
void overwrite(QByteArray& pdf, const QByteArray& opening, char closing, const QByteArray& text,
               int since = 0) {
    const Index start = pdf.indexOf(opening);
    if (start < 0) {
        expectInQtsOutput(QT_VERSION < since, opening);
        return;
    }
    const Index length = pdf.indexOf(closing, start) + 1 - start;
    pdf.replace(start, length, text);
    const Index list = pdf.lastIndexOf("\nxref\n") + 1;
    QList<QByteArray> lines = pdf.mid(list).split('\n');
    for (Index i = 1; i < lines.size(); ++i) {
        if (const Index offset = lines[i].left(10).toLongLong();
            lines[i].endsWith(" n ") && offset > start) {
            lines[i].replace(
                0, 10, QByteArray::number(offset + text.size() - length).rightJustified(10, '0'));
        } else if (lines[i - 1].startsWith("startxref")) {
            lines[i] = QByteArray::number(list);
        }
    }
    pdf = pdf.left(list) + lines.join('\n');
}

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

/// Qt writes the fonts in the order of a hash table, whose seed differs from run to run.
class FixedHashSeed {
public:
    FixedHashSeed() { QHashSeed::setDeterministicGlobalSeed(); }
    FixedHashSeed(const FixedHashSeed&) = delete;
    FixedHashSeed& operator=(const FixedHashSeed&) = delete;
    ~FixedHashSeed() { QHashSeed::resetRandomGlobalSeed(); }

private:
    static inline std::mutex inUse;
    std::scoped_lock<std::mutex> lock_{inUse};
};

/// Qt would write a line in pieces that it has put in order from left to right, and a viewer would
/// turn right-to-left text around again. So Qt writes a stand-in, and each line goes in afterwards.
class SvgDevice : public QSvgGenerator, public TextSetter {
public:
    bool setsMaths() const override { return false; }

    void setText(QPainter& painter, const QString& text, const QLineF& baseline,
                 Anchor /*anchor*/) override {
        painter.drawText(baseline.p1(), "@");
        // An SVG's lines run from left to right, unless they say otherwise.
        const bool mixed =
            text.isRightToLeft() && std::ranges::any_of(text, [](QChar letter) {
                return letter.direction() != QChar::DirR && letter.direction() != QChar::DirAL;
            });
        lines_ << (mixed ? QChar(0x202b) + text + QChar(0x202c) : text);
    }

    QString withLines(const QString& svg) const {
        QStringList pieces = svg.split(">@</text>");
        if (pieces.size() != lines_.size() + 1) {
            throw OutputError(
                "this version of Qt writes text in SVG in a way that Ballast does not know");
        }
        for (qsizetype i = 0; i < lines_.size(); ++i) {
            pieces[i] += '>' + lines_[i].toHtmlEscaped() + "</text>";
        }
        return pieces.join("");
    }

private:
    QStringList lines_;
};

} // namespace

void paintOn(QPaintDevice& device, const Page& page, const PaintOptions& options) {
    QPainter painter(&device);
    paintPage(painter, page, layOutPage(page), options);
}

QByteArray toPdf(const Page& page, const QString& metadata, const PaintOptions& options) {
    const QSizeF exact = page.millimetres * 72 / 25.4;
    const QSizeF whole(std::ceil(exact.width()), std::ceil(exact.height()));
    QByteArray pdf;
    {
        const FixedHashSeed seed;
        QBuffer output(&pdf);
        output.open(QIODevice::WriteOnly);
        QPdfWriter writer(&output);
        writer.setCreator("Ballast " BALLAST_VERSION);
        writer.setDocumentXmpMetadata("<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF "
                                      "xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
                                      "<rdf:Description rdf:about='' "
                                      "xmlns:dc='http://purl.org/dc/elements/1.1/'><dc:source>" +
                                      metadata.toHtmlEscaped().toUtf8() +
                                      "</dc:source></rdf:Description></rdf:RDF></x:xmpmeta>");
        writer.setResolution(unitsPerInch);
        writer.setPageSize(QPageSize(whole, QPageSize::Point, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        paintOn(writer, page, options);
    }
    // Qt rounds the page to whole points, and stamps it with the time and a random name.
    constexpr int newer = QT_VERSION_CHECK(6, 8, 0);
    const QByteArray box = QByteArray::fromStdString(fmt::format("[0 {:.3f} {:.3f} {:.0f}]",
                                                                 whole.height() - exact.height(),
                                                                 exact.width(), whole.height()));
    overwrite(pdf, "/MediaBox [", ']', "/MediaBox " + box);
    overwrite(pdf, "/TrimBox [", ']', "/TrimBox " + box, newer);
    overwrite(pdf, "/CreationDate (", ')', "");
    overwrite(pdf, "/ModDate (", ')', "", newer);
    overwrite(pdf, "/ID [", ']', "", newer);
    return pdf;
}

QByteArray toSvg(const Page& page, const QString& metadata, const PaintOptions& options) {
    QBuffer output;
    SvgDevice generator;
    generator.setOutputDevice(&output);
    generator.setResolution(unitsPerInch);
    generator.setSize(page.size());
    generator.setViewBox(QRect({}, page.size()));
    paintOn(generator, page, options);

    QString svg = QString::fromUtf8(output.data());
    patch(svg, R"(<svg width="[^"]*" height="[^"]*")",
          QString(R"(<svg width="%1mm" height="%2mm")")
              .arg(page.millimetres.width())
              .arg(page.millimetres.height()));
    patch(svg, "<title>.*?</desc>", "");
    // Empty groups.
    patch(svg, R"(<g [^>]*>\s*</g>\s*)", "");
    // Each group names the painter's font, which depends on the desktop, though only text uses one.
    patch(svg, R"((<g [^>]*?)\s*font-family="[^>]*>)", "\\1>");
    // Qt says on every shape what it has said for the whole file.
    if (svg.contains("<path")) {
        patch(svg, R"(<path vector-effect="none" fill-rule=)", "<path fill-rule=");
    }
    svg.remove(R"( vector-effect="none")").replace(R"(<path fill-rule="evenodd")", "<path");
    svg = generator.withLines(svg);
    expectInQtsOutput(svg.contains("<defs>"), "<defs>");
    return svg
        .insert(svg.indexOf("<defs>"), "<metadata>" + metadata.toHtmlEscaped() + "</metadata>\n")
        .toUtf8();
}

QByteArray toPng(const Page& page, const QString& metadata, const PaintOptions& options) {
    QBuffer output;
    rasterise(page, page.dpi, options.stop).save(&output, "PNG");
    // Qt would compress the text. Left plain, it can be found without decoding the image.
    const QByteArray chunk = QByteArray("iTXtComment\0\0\0\0\0", 16) + metadata.toUtf8();
    const uLong checksum =
        crc32_z(0, reinterpret_cast<const Bytef*>(chunk.constData()), chunk.size());
    constexpr Index afterHeader = 33;
    return output.buffer().insert(afterHeader, bigEndian(static_cast<quint32>(chunk.size() - 4)) +
                                                   chunk +
                                                   bigEndian(static_cast<quint32>(checksum)));
}

} // namespace ballast
