#include "ui/state/stage_player.h"

#include "core/results/stages.h"

namespace ballast {

StagePlayer::StagePlayer(Document& document, const LiveResults& live)
    : document_(document), live_(live) {
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    clock_.setDuration(4000);
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this] {
        if (shown() == MethodStage::NewPoints) {
            emit changed();
        }
    });
    connect(&clock_, &QVariantAnimation::finished, this, [this] { play(neighbour(1)); });
    connect(&document, &Document::replacing, &clock_, &QVariantAnimation::stop);
}

bool StagePlayer::has(MethodStage stage) const {
    const SharedResult result = live_.lastResult(document_.activePanel());
    return result && result->model && hasStage(*result, stage);
}

std::optional<MethodStage> StagePlayer::neighbour(int direction) const {
    const auto now = static_cast<Index>(document_.scene().stage.value_or(MethodStage::Result));
    for (Index place = now + direction; place >= 0 && place < std::ssize(stageChoices);
         place += direction) {
        if (has(stageChoices.at(place).value)) {
            return stageChoices.at(place).value;
        }
    }
    return std::nullopt;
}

void StagePlayer::show(MethodStage stage) {
    clock_.stop();
    document_.setStage(stage == MethodStage::Result ? std::nullopt : std::optional(stage));
    emit changed();
}

void StagePlayer::step(int direction) {
    show(neighbour(direction).value_or(MethodStage::Problem));
}

void StagePlayer::play(std::optional<MethodStage> stage) {
    stage ? clock_.start() : clock_.stop();
    document_.setStage(stage);
    emit changed();
}

void StagePlayer::toggle() {
    const MethodStage now = document_.scene().stage.value_or(MethodStage::Result);
    isPlaying() ? show(now) : play(now == MethodStage::Result ? MethodStage::Problem : now);
}

double StagePlayer::share() const {
    // The points arrive early, and leave time to look at them.
    const double along =
        isPlaying() && shown() == MethodStage::NewPoints ? 2 * clock_.currentValue().toDouble() : 1;
    return along >= 1 ? 1 : QEasingCurve(QEasingCurve::InOutSine).valueForProgress(along);
}

void StagePlayer::peek(bool held) {
    if (std::exchange(peeking_, held) != held) {
        emit changed();
    }
}

} // namespace ballast
