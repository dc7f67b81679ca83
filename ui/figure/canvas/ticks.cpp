#include "ui/figure/canvas/ticks.h"

#include "core/report/tex_text.h"

#include <QRegularExpression>

#include <cmath>

namespace ballast {

double roundStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * decade >= least) {
            return multiple * decade;
        }
    }
    return 10 * decade;
}

Ticks ticksBetween(double low, double high, double step) {
    const double largest = std::max({std::abs(low), std::abs(high), step});
    const auto exponent = [](double x) {
        return static_cast<int>(std::floor(std::log10(x) + 1e-9));
    };
    const bool plain = largest < 1e7 && largest > 1e-4;
    Ticks ticks;
    const double first = std::ceil(low / step);
    for (int i = 0; i < 100 && (first + i) * step <= high; ++i) {
        const double position = (first + i) * step + 0.0;
        QString label =
            plain ? QString::number(position, 'f', std::max(0, -exponent(step)))
                  : QString::number(position, 'g', exponent(largest) - exponent(step) + 1);
        ticks[position] =
            label.replace("e+0", "e").replace("e+", "e").replace("e-0", "e-").replace('-', u'−');
    }
    return ticks;
}

QString withPowersOfTen(QString text) {
    static const QRegularExpression scientific(R"((?<![\w.])(\d+(?:\.\d+)?)e\+?([-−]?\d+)\b)");
    for (QRegularExpressionMatch number; text.contains(scientific, &number);) {
        QString power = number.captured(1) == "1" ? "10" : number.captured(1) + "×10";
        for (const QChar digit : number.captured(2)) {
            power += superscripts[digit.isDigit() ? digit.digitValue() : 10];
        }
        text.replace(number.capturedStart(), number.capturedLength(), power);
    }
    return text;
}

} // namespace ballast
