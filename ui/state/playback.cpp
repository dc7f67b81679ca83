#include "ui/state/playback.h"

#include "core/results/panel_result.h"

#include <QEasingCurve>

namespace ballast {
namespace {

constexpr double filmSeconds = 2.5;
constexpr double secondsToAPoint = 1.2;
/// The share of its turn that a point spends on its way. Then it rests, beside its parents.
constexpr double travelShare = 0.6;

double eased(double share) {
    return share >= 1 ? 1 : QEasingCurve(QEasingCurve::InOutSine).valueForProgress(share);
}

} // namespace

Playback::Playback(const Document& document, const LiveResults& live)
    : document_(document), live_(live) {
    ticker_.setInterval(16);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Playback::advance);
    connect(&document, &Document::replacing, this, &Playback::close);
}

Playback::Film Playback::usualFilm() const {
    return document_.panel().recipe.learnsMetric() ? Film::Morph : Film::AllAtOnce;
}

void Playback::start(Film film) {
    film_ = film;
    position_ = 0;
    run();
}

void Playback::run() {
    sinceTick_.start();
    ticker_.start();
    emit changed();
}

void Playback::toggle(Film film) {
    if (film_ != film || position_ == 1) {
        start(film);
    } else {
        isRunning() ? seek(position_) : run();
    }
}

void Playback::close() {
    if (std::exchange(film_, std::nullopt)) {
        seek(0);
    }
}

void Playback::seek(double position) {
    ticker_.stop();
    position_ = std::clamp(position, 0.0, 1.0);
    emit changed();
}

void Playback::step(int direction) {
    const auto count = static_cast<double>(pointCount());
    if (film_ != Film::OneByOne || count == 0) {
        seek(std::round(10 * position_ + direction) / 10);
        return;
    }
    // Each stop has a point at rest.
    const double place = position_ * count - (1 + travelShare) / 2;
    const double stop = direction > 0 ? std::floor(place + 0.01) + 1 : std::ceil(place - 0.01) - 1;
    seek((stop + (1 + travelShare) / 2) / count);
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    emit changed();
}

void Playback::advance() {
    const double seconds =
        film_ == Film::OneByOne
            ? secondsToAPoint * static_cast<double>(std::max<Index>(pointCount(), 1))
            : filmSeconds;
    position_ += speed_ * static_cast<double>(sinceTick_.restart()) / 1000 / seconds;
    position_ >= 1 ? seek(1) : emit changed();
}

Index Playback::pointCount() const {
    const SharedResult result = live_.result(document_.activePanel());
    return result ? result->resampling.made() : 0;
}

Index Playback::pointsBegun() const {
    return std::min(static_cast<Index>(position_ * static_cast<double>(pointCount())) + 1,
                    pointCount());
}

void Playback::applyTo(PanelView& view) const {
    if (!movesPoints()) {
        return;
    }
    if (film_ == Film::Morph) {
        view.morph = eased(position_);
    } else if (film_ == Film::AllAtOnce) {
        view.transport = eased(position_);
    } else if (pointCount() > 0) {
        view.newest = pointsBegun() - 1;
        const double turn =
            position_ * static_cast<double>(pointCount()) - static_cast<double>(*view.newest);
        view.transport = eased(turn / travelShare);
    }
}

} // namespace ballast
