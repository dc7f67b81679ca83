#include "ui/figure/export.h"

#include "core/io/files.h"
#include "ui/figure/renderer.h"

#include <QBuffer>
#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace ballast {
namespace {

/// QCustomPlot lays out in whole units, so a unit must be much finer than a point.
constexpr int unitsPerInch = 720;
constexpr double unitsPerMm = unitsPerInch / 25.4;
constexpr double unitsPerPoint = unitsPerInch / 72.0;

struct Page {
    Figure figure;
    Style style;
    QSize size;
    double dpi;
};

void writePdf(const Page& page, QIODevice& output) {
    QPdfWriter writer(&output);
    writer.setCreator("Ballast " BALLAST_VERSION);
    writer.setResolution(unitsPerInch);
    writer.setPageSize(
        QPageSize(QSizeF(page.size) / unitsPerPoint, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    Renderer().paint(writer, page.figure, page.style, page.size);
}

void writeSvg(const Page& page, QIODevice& output) {
    QSvgGenerator generator;
    generator.setOutputDevice(&output);
    generator.setResolution(unitsPerInch);
    generator.setSize(page.size);
    generator.setViewBox(QRect({}, page.size));
    generator.setTitle("Ballast figure");
    generator.setDescription("");
    Renderer().paint(generator, page.figure, page.style, page.size);
}

void writePng(const Page& page, QIODevice& output) {
    const double scale = page.dpi / unitsPerInch;
    const QSizeF pixels = QSizeF(page.size) * scale;
    if (pixels.width() * pixels.height() > 2e8 ||
        std::max(pixels.width(), pixels.height()) > 32'000) {
        throw InputError("the image would be {:.0f} by {:.0f} pixels; lower the size or the dpi",
                         pixels.width(), pixels.height());
    }
    QImage image(pixels.toSize(), QImage::Format_RGB32);
    image.fill(page.style.background());
    Renderer().paint(image, page.figure, page.style, page.size, scale);
    image.setDotsPerMeterX(qRound(page.dpi / 0.0254));
    image.setDotsPerMeterY(qRound(page.dpi / 0.0254));
    image.save(&output, "PNG");
}

struct Format {
    std::string_view id;
    void (*write)(const Page&, QIODevice&);
};
constexpr std::array formats{Format{"pdf", writePdf}, Format{"svg", writeSvg},
                             Format{"png", writePng}};

} // namespace

double parseLength(std::string_view text) {
    const std::size_t end = text.find_last_of("0123456789.") + 1;
    const std::string unit = folded(text.substr(end));
    const std::map<std::string, double> millimetres{
        {"", 1}, {"mm", 1}, {"cm", 10}, {"in", 25.4}, {"pt", 25.4 / 72}};
    const std::optional<double> number = parseNumber(text.substr(0, end));
    const double length = number && millimetres.contains(unit) ? *number * millimetres.at(unit) : 0;
    if (length < 25 || length > 2000) {
        throw InputError("a length must be from 25mm to 2000mm, in mm, cm, in or pt, not {}",
                         inQuotes(text));
    }
    return length;
}

void checkFigureFormat(const std::string& path) {
    findById(formats, fileExtension(path), "figure format");
}

std::string exportFigure(const Figure& figure, const PageOptions& options,
                         const std::string& path) {
    const Style style{.textSize = 7.5 * unitsPerPoint,
                      .markerSize = 3.6 * unitsPerPoint,
                      .lineWidth = 0.5 * unitsPerPoint,
                      .onScreen = false};
    const int width =
        qRound(options.width.value_or(figure.panels.size() > 1 ? 175 : 85) * unitsPerMm);
    const int height =
        options.height ? qRound(*options.height * unitsPerMm) : naturalHeight(figure, style, width);
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    findById(formats, fileExtension(path), "figure format")
        .write({figure, style, {width, height}, options.dpi}, output);
    return output.data().toStdString();
}

} // namespace ballast
