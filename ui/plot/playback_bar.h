#pragma once

#include "ui/state/playback.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace ballast {

/// Pause, steps, a scrubber and the speed. It stands beneath the plot while a playback is open.
class PlaybackBar : public QWidget {
public:
    explicit PlaybackBar(Playback& playback);

private:
    void refresh();

    Playback& playback_;
    QToolButton* pause_;
    QSlider* scrubber_;
    QLabel* position_;
    QComboBox* film_;
    QComboBox* speed_;
};

} // namespace ballast
