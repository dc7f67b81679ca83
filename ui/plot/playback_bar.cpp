#include "ui/plot/playback_bar.h"

#include "ui/look/choice_box.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QLabel>
#include <QListView>
#include <QSlider>

namespace ballast {
namespace {

using Film = Playback::Film;
constexpr std::array films{Named<Film>{Film::AllAtOnce, "", "All points"},
                           Named<Film>{Film::OneByOne, "", "One by one"},
                           Named<Film>{Film::Morph, "", "Morph"}};
constexpr std::array speeds{Named<double>{0.25, "", "¼×"}, Named<double>{0.5, "", "½×"},
                            Named<double>{1, "", "1×"},    Named<double>{2, "", "2×"},
                            Named<double>{5, "", "5×"},    Named<double>{20, "", "20×"}};
constexpr int scrubberSteps = 10'000;

} // namespace

PlaybackBar::PlaybackBar(Playback& playback)
    : playback_(playback),
      pause_(
          iconButton("pause", "Pause or resume",
                     [&playback] { playback.toggle(playback.film().value_or(Film::AllAtOnce)); })),
      scrubber_(named(new QSlider(Qt::Horizontal), "Moment", "Moment of the playback")),
      position_(new QLabel),
      film_(makeChoiceBox("What to play", films, [&playback](Film film) { playback.start(film); })),
      speed_(
          makeChoiceBox("Speed", speeds, [&playback](double speed) { playback.setSpeed(speed); })) {
    setObjectName("playback");
    scrubber_->setMaximum(scrubberSteps);
    scrubber_->setSingleStep(scrubberSteps / 100);
    scrubber_->setPageStep(scrubberSteps / 10);
    position_->setObjectName("playback-position");
    film_->setToolTip(plainTip("All points move to their places at once, or are made one by one. "
                               "The morph takes the plane into a learned distance's space."));
    QToolButton* const back =
        iconButton("back", "Playback: step back", [this] { playback_.step(-1); });
    QToolButton* const forward =
        iconButton("forward", "Playback: step forward", [this] { playback_.step(1); });
    QToolButton* const close =
        iconButton("remove", "Close the playback", [this] { playback_.close(); });
    setLayout(hbox({back, pause_, forward, {scrubber_, 1}, position_, film_, speed_, close},
                   noMargins, 4));
    // It must not widen the plot at the cost of the panes.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(scrubber_, &QSlider::valueChanged, this,
            [this](int value) { playback_.seek(static_cast<double>(value) / scrubberSteps); });
    followSignal(playback, &Playback::changed, this, &PlaybackBar::refresh);
}

void PlaybackBar::refresh() {
    const std::optional<Film> film = playback_.film();
    setVisible(film.has_value());
    if (!film) {
        return;
    }
    if (pause_->property("running") != playback_.isRunning()) {
        pause_->setProperty("running", playback_.isRunning());
        pause_->setIcon(themedIcon(playback_.isRunning() ? "pause" : "play"));
    }
    const QSignalBlocker silence(scrubber_);
    scrubber_->setValue(qRound(playback_.position() * scrubberSteps));
    const QString count = QString::number(playback_.pointCount());
    position_->setVisible(film == Film::OneByOne);
    // Padded with figure spaces, so that the scrubber keeps its length.
    position_->setText(
        QString::number(playback_.pointsBegun()).rightJustified(count.size(), QChar(0x2007)) +
        " of " + count);
    showChoice(film_, films, *film);
    static_cast<QListView*>(film_->view())
        ->setRowHidden(static_cast<int>(Film::Morph), playback_.usualFilm() != Film::Morph);
    showChoice(speed_, speeds, playback_.speed());
}

} // namespace ballast
