#include "ui/figure/canvas/colour_vision.h"

#include <Eigen/Core>

#include <cmath>
#include <span>

namespace ballast {
namespace {

/// From sRGB to intensities of light.
Eigen::Vector3d lightOf(QRgb colour) {
    return Eigen::Vector3d(qRed(colour), qGreen(colour), qBlue(colour)).unaryExpr([](double code) {
        const double share = code / 255;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    });
}

int codeOf(double light) {
    const double share = std::clamp(light, 0.0, 1.0);
    return qRound(255 *
                  (share <= 0.0031308 ? 12.92 * share : 1.055 * std::pow(share, 1 / 2.4) - 0.055));
}

Eigen::Vector3d labOf(QRgb colour) {
    const Eigen::Matrix3d toXyz{
        {0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}};
    const Eigen::Vector3d ofWhite = (toXyz * lightOf(colour)).cwiseQuotient(toXyz.rowwise().sum());
    const Eigen::Vector3d f = ofWhite.unaryExpr(
        [](double t) { return t > 216.0 / 24389 ? std::cbrt(t) : 841.0 / 108 * t + 4.0 / 29; });
    return {116 * f.y() - 16, 500 * (f.x() - f.y()), 200 * (f.y() - f.z())};
}

} // namespace

QRgb seenWith(Vision vision, QRgb colour) {
    static const std::array<Eigen::Matrix3d, 4> models{
        Eigen::Matrix3d::Identity(),
        Eigen::Matrix3d{{0.367322, 0.860646, -0.227968},
                        {0.280085, 0.672501, 0.047413},
                        {-0.011820, 0.042940, 0.968881}},
        Eigen::Matrix3d{{0.152286, 1.052583, -0.204868},
                        {0.114503, 0.786281, 0.099216},
                        {-0.003882, -0.048116, 1.051998}},
        Eigen::Matrix3d{{1.255528, -0.076749, -0.178779},
                        {-0.078411, 0.930809, 0.147602},
                        {0.004733, 0.691367, 0.303900}}};
    const Eigen::Vector3d seen = models.at(static_cast<std::size_t>(vision)) * lightOf(colour);
    return qRgba(codeOf(seen.x()), codeOf(seen.y()), codeOf(seen.z()), qAlpha(colour));
}

QImage seenWith(Vision vision, QImage image) {
    if (vision == Vision::Typical) {
        return image;
    }
    image.convertTo(QImage::Format_ARGB32);
    std::pair<QRgb, QRgb> last;
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4)) {
        last = pixel == last.first ? last : std::pair(pixel, seenWith(vision, pixel));
        pixel = last.second;
    }
    return image;
}

double colourDistance(QRgb a, QRgb b) {
    return (labOf(a) - labOf(b)).norm();
}

std::optional<Vision> confusedBy(QRgb a, QRgb b) {
    // A marker is far smaller than the patches that the threshold of 2 was measured on.
    constexpr double least = 14;
    for (const Named<Vision>& vision : visionChoices) {
        if (colourDistance(seenWith(vision.value, a), seenWith(vision.value, b)) < least) {
            return vision.value;
        }
    }
    return std::nullopt;
}

} // namespace ballast
