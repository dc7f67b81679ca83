#pragma once

#include "ui/state/document.h"
#include "ui/state/live_results.h"

#include <QVariantAnimation>

namespace ballast {

/// Steps through the stages of "How it works", by hand or by itself.
class StagePlayer : public QObject {
    Q_OBJECT

public:
    StagePlayer(Document& document, const LiveResults& live);

    /// Whether the active panel's method has it.
    bool has(MethodStage stage) const;
    /// The result is shown as the usual picture. Both of these stop the play.
    void show(MethodStage stage);
    void step(int direction);

    void toggle();
    bool isPlaying() const { return clock_.state() == QAbstractAnimation::Running; }
    /// How far the new points have come.
    double share() const;

    /// Shows the problem for as long as a key is held.
    void peek(bool held);
    std::optional<MethodStage> shown() const {
        return peeking_ ? MethodStage::Problem : document_.scene().stage;
    }

signals:
    void changed();

private:
    /// None past either end.
    std::optional<MethodStage> neighbour(int direction) const;
    void play(std::optional<MethodStage> stage);

    Document& document_;
    const LiveResults& live_;
    QVariantAnimation clock_;
    bool peeking_ = false;
};

} // namespace ballast
