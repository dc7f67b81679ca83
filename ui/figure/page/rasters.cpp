#include "ui/figure/page/rasters.h"

#include "ui/figure/page/page.h"

#include <QHash>
#include <QPainter>

namespace ballast {
namespace {

int squaredDistance(QRgb a, QRgb b) {
    int sum = 0;
    for (const int step :
         {qRed(a) - qRed(b), qGreen(a) - qGreen(b), qBlue(a) - qBlue(b), qAlpha(a) - qAlpha(b)}) {
        sum += step * step;
    }
    return sum;
}

/// The colours, each with the number of its pixels, in the order of their codes.
std::map<QRgb, double> histogramOf(const QImage& image) {
    std::map<QRgb, double> counts;
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / 4);
    for (auto first = pixels.begin(); first != pixels.end();) {
        const auto end =
            std::find_if(first, pixels.end(), [&](QRgb pixel) { return pixel != *first; });
        counts[*first] += static_cast<double>(end - first);
        first = end;
    }
    return counts;
}

} // namespace

QImage withFewColours(const QImage& image, double tolerance) {
    const QImage plain = image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32
                                                                       : QImage::Format_RGB32);
    struct Candidate {
        QRgb colour;
        double pixels;
        /// To the nearest colour that has been chosen.
        int distance = 1 << 20;
    };
    std::vector<Candidate> candidates;
    for (const auto& [colour, pixels] : histogramOf(plain)) {
        candidates.push_back({colour, pixels});
    }
    // Each time, the colour whose pixels are most wrong in all.
    QList<QRgb> table;
    for (double error = largestNumber;
         table.size() < 255 &&
         error > 3 * tolerance * tolerance * plain.width() * plain.height();) {
        table << std::ranges::max(candidates, {}, [](const Candidate& one) {
                     return one.pixels * one.distance;
                 }).colour;
        error = 0;
        for (Candidate& one : candidates) {
            one.distance = std::min(one.distance, squaredDistance(one.colour, table.back()));
            error += one.pixels * one.distance;
        }
    }
    return plain.convertToFormat(QImage::Format_Indexed8, table, Qt::ThresholdDither);
}

QImage blankImage(QSizeF pixels, const Style& style) {
    if (pixels.width() * pixels.height() > 2e8 ||
        std::max(pixels.width(), pixels.height()) > 32'000) {
        throw InputError("the image would be {:.0f} by {:.0f} pixels; lower the size or the dpi",
                         pixels.width(), pixels.height());
    }
    QImage image(pixels.toSize().expandedTo({1, 1}),
                 style.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    image.fill(style.transparent ? Qt::transparent : style.background());
    return image;
}

void paintAsImage(QPainter& painter, const QRectF& rect, double dpi, const Style& style,
                  const std::function<void(QPainter&)>& paint) {
    QImage image = blankImage(rect.size() * dpi / unitsPerInch, style);
    {
        QPainter own(&image);
        own.setRenderHint(QPainter::Antialiasing);
        own.scale(image.width() / rect.width(), image.height() / rect.height());
        own.translate(-rect.topLeft());
        paint(own);
    }
    // Qt's other choice for a PDF is JPEG, which blurs small marks and is no smaller.
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.drawImage(rect, withFewColours(image, 4.5));
}

} // namespace ballast
