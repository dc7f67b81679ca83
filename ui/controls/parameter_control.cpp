#include "ui/controls/parameter_control.h"

#include "core/io/parse_setting.h"
#include "ui/controls/theme.h"
#include "ui/controls/widgets.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

#include <cmath>

namespace ballast {
namespace {

constexpr int fineSteps = 1000;

QString textOf(const Parameter& parameter, double value, bool typed) {
    return qt(parameter.whole || (typed && formatExact(value).size() < 9) ? formatExact(value)
                                                                          : formatBrief(value));
}

} // namespace

ParameterControl::ParameterControl(Document& document, Parameter parameter, Store store)
    : document_(document), parameter_(std::move(parameter)), store_(std::move(store)),
      range_(sliderRange(parameter_, {})) {
    setObjectName(qt(parameter_.key));
    setToolTip(plainTip(qt(parameter_.help)));
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(0);
    grid->addWidget(new QLabel(qt(parameter_.label)), 0, 0);
    if (parameter_.choices.empty()) {
        makeSlider();
        grid->setColumnStretch(0, 1);
        grid->addWidget(box_, 0, 1);
        grid->addLayout(makeResets(), 0, 2);
        fitToFont();
        grid->addLayout(hbox({slider_, play_}, styleMargins, 2), 1, 0, 1, 3);
        if (!parameter_.defaultValue && parameter_.scale == Parameter::Scale::Log &&
            parameter_.widens) {
            comparison_ = remarkLabel();
            comparison_->setObjectName("beside-automatic");
            comparison_->setWordWrap(false);
            comparison_->setMinimumWidth(1);
            grid->addWidget(comparison_, 4, 0, 1, 3);
            // In a short pane, the text that wraps elsewhere would take its room from this control.
            grid->setSizeConstraint(QLayout::SetMinimumSize);
        }
        if (!parameter_.words.empty()) {
            grid->addLayout(makeWords(), 3, 0, 1, 3);
        }
    } else {
        makeChoices();
        grid->setColumnStretch(0, 2);
        grid->setColumnStretch(1, 3);
        grid->addWidget(choices_, 0, 1, 1, 2);
    }
    if (!parameter_.remark.empty()) {
        grid->addWidget(remarkLabel(qt(parameter_.remark)), 2, 0, 1, 3);
    }
    for (QWidget* const input : std::initializer_list<QWidget*>{choices_, box_, slider_}) {
        if (input) {
            input->setAccessibleName(qt(parameter_.label));
            input->setAccessibleDescription(qt(parameter_.help));
            input->setFocusPolicy(Qt::StrongFocus);
            input->installEventFilter(this);
        }
    }
}

void ParameterControl::makeChoices() {
    choices_ = narrowComboBox({});
    for (const Choice& choice : parameter_.choices) {
        choices_->addItem(qt(choice.label), qt(choice.id));
    }
    connect(choices_, &QComboBox::activated, this,
            [this](int index) { set(parameter_.choices[index].id); });
}

void ParameterControl::makeSlider() {
    box_ = new QLineEdit;
    box_->setAlignment(Qt::AlignRight);
    whenEdited(box_, [this] { acceptTyped(); });

    slider_ = new QSlider(Qt::Horizontal);
    connect(slider_, &QSlider::sliderPressed, &document_, &Document::beginGesture);
    connect(slider_, &QSlider::sliderReleased, &document_, &Document::endGesture);
    connect(slider_, &QSlider::valueChanged, this,
            [this](int position) { set(valueOf(valueAt(position))); });
    // Enter hands the keyboard on, so that the next key is a command and not a digit.
    connect(box_, &QLineEdit::returnPressed, slider_, qOverload<>(&QWidget::setFocus));

    play_ = checkable(iconButton("play", "Play " + qt(parameter_.label).simplified()));
    sweep_.setStartValue(0.0);
    sweep_.setEndValue(1.0);
    sweep_.setDuration(5000);
    connect(play_, &QToolButton::toggled, this, &ParameterControl::play);
    connect(&document_, &Document::changed, play_, [this] {
        if (sweep_.state() == QAbstractAnimation::Running && !document_.isPlaying()) {
            play_->setChecked(false);
        }
    });
    connect(&sweep_, &QVariantAnimation::finished, play_, &QToolButton::toggle);
    connect(&sweep_, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        if (document_.isPlaying()) {
            const Value value = valueOf(valueAt(qRound(share.toDouble() * slider_->maximum())));
            document_.play([&](Scene& scene) { store_(scene, value); });
        }
    });
}

QLayout* ParameterControl::makeResets() {
    reset_ =
        iconButton("reset", "Reset " + qt(parameter_.label).simplified(), [this] { set(home_); });
    if (parameter_.defaultValue) {
        return hbox({reset_}, styleMargins, 2);
    }
    auto_ = checkable(toolButton({}, "auto", "Choose a value that suits the data", [this] {
        set(!auto_->isChecked() && shown_ ? std::optional(valueOf(*shown_)) : std::nullopt);
    }));
    auto_->setAutoRaise(true);
    auto_->setAccessibleName("Automatic " + qt(parameter_.label));
    return hbox({auto_, reset_}, styleMargins, 2);
}

void ParameterControl::showResets(const std::optional<Value>& effective) {
    const std::optional<Value> target = home_ ? home_ : parameter_.defaultValue;
    reset_->setVisible(target.has_value());
    reset_->setEnabled(effective != target);
    reset_->setToolTip(target ? "Reset to " + qt(formatValue(*target)) : QString());
    if (auto_) {
        auto_->setChecked(!effective);
    }
}

QLayout* ParameterControl::makeWords() {
    QLayout* const row = hbox({}, styleMargins, 2);
    for (const Choice& word : parameter_.words) {
        QToolButton* const button = words_.emplace_back(
            checkable(toolButton(qt(parameter_.key + '-' + word.id), qt(word.label), {}, {})));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, [this, id = word.id](bool on) {
            set(on ? std::optional<Value>(id) : std::nullopt);
        });
        row->addWidget(button);
    }
    return row;
}

void ParameterControl::hidePlayButton() {
    if (play_) {
        play_->hide();
    }
}

void ParameterControl::fitToFont() {
    const int line = fontMetrics().height();
    box_->setFixedWidth(fontMetrics().horizontalAdvance("−8.88e−88"));
    const QSize button(fontMetrics().horizontalAdvance("auto") + 12, box_->sizeHint().height());
    reset_->setFixedSize(auto_ ? QSize(button.height(), button.height()) : button);
    if (auto_) {
        auto_->setFixedSize(button);
    }
    play_->setFixedSize(line + 4, line + 1);
    play_->setIconSize({line - 3, line - 3});
}

void ParameterControl::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && play_) {
        fitToFont();
    }
}

void ParameterControl::hideEvent(QHideEvent* /*event*/) {
    if (play_) {
        play_->setChecked(false);
    }
}

void ParameterControl::play(bool on) {
    if (on) {
        // It takes over from a drag, or from another slider that is playing.
        document_.endGesture();
        document_.play([](Scene& /*scene*/) {});
        sweep_.start();
    } else {
        sweep_.stop();
        document_.stopPlaying();
    }
}

bool ParameterControl::eventFilter(QObject* watched, QEvent* event) {
    // The wheel scrolls the dock. It turns only a control that has been chosen.
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    // A click on the track moves the handle before the slider says that it is pressed.
    if (watched == slider_ && event->type() == QEvent::MouseButtonPress) {
        document_.beginGesture();
    } else if (watched == slider_ &&
               (event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::Hide) &&
               !slider_->isSliderDown()) {
        document_.endGesture();
    }
    // A box would take Ctrl+E and its like for editing. It keeps only those that people use there.
    if (watched == box_ && event->type() == QEvent::ShortcutOverride) {
        const auto* const key = static_cast<QKeyEvent*>(event);
        const bool edits =
            QList<int>{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X}.contains(key->key()) ||
            (key->key() == Qt::Key_Z && box_->isModified());
        return key->modifiers().testFlag(Qt::ControlModifier) && !edits;
    }
    return false;
}

void ParameterControl::set(const std::optional<Value>& value) {
    document_.edit([&](Scene& scene) { store_(scene, value); });
}

void ParameterControl::acceptTyped() {
    const std::string typed = box_->text().replace(u'−', '-').toStdString();
    box_->setText(shownText_);
    try {
        set(parseValue(parameter_, typed));
    } catch (const InputError& error) {
        emit document_.refused(error.what());
    }
}

Value ParameterControl::valueOf(double number) const {
    return parameter_.multiples ? asMultiple(number) : number;
}

double ParameterControl::valueAt(int position) const {
    return valueAlong(parameter_, range_, static_cast<double>(position) / slider_->maximum());
}

int ParameterControl::positionOf(double value) const {
    const auto along = [this](double x) {
        return parameter_.scale == Parameter::Scale::Log ? std::log(x) : x;
    };
    const double share =
        (along(value) - along(range_.low)) / (along(range_.high) - along(range_.low));
    return qRound(std::clamp(share, 0.0, 1.0) * slider_->maximum());
}

void ParameterControl::showNumber(const std::optional<Value>& value,
                                  std::optional<double> automatic) {
    const double* const number = value ? std::get_if<double>(&*value) : nullptr;
    shown_ = number ? *number : automatic;
    shownText_ = shown_ ? textOf(parameter_, *shown_, number != nullptr) : "";
    if (comparison_ && automatic) {
        comparison_->setText(
            number ? QString("%1  (auto is %2)")
                         .arg(timesAutomatic(*number, *automatic), qt(formatBrief(*automatic)))
                   : "Automatic: chosen to suit the data's scale");
    }
}

void ParameterControl::showMultiple(const std::optional<Value>& value, std::optional<double> scale,
                                    double chosenFactor) {
    if (const double* const number = value ? std::get_if<double>(&*value) : nullptr) {
        shown_ = scale ? std::optional(roundedBriefly(std::clamp(*number / *scale, 1e-300, 1e300)))
                       : std::nullopt;
        shownText_ = textOf(parameter_, *number, true);
        comparison_->setText(
            "In the paper's units" +
            (shown_ ? "; here it is " + qt(formatValue(asMultiple(*shown_))) : QString()));
        return;
    }
    shown_ = value ? factorOf(*value) : chosenFactor;
    shownText_ = qt(formatValue(asMultiple(*shown_)));
    if (scale) {
        comparison_->setText("Here " + qt(formatBrief(*shown_ * *scale)) + " in the paper's units");
    }
}

void ParameterControl::showValue(const std::optional<Value>& value, std::optional<double> automatic,
                                 double chosenFactor) {
    const std::optional<Value> effective = value ? value : parameter_.defaultValue;
    if (choices_) {
        choices_->setCurrentIndex(choices_->findData(qt(formatValue(*effective))));
        return;
    }
    parameter_.multiples ? showMultiple(effective, automatic, chosenFactor)
                         : showNumber(effective, automatic);
    for (std::size_t i = 0; i < words_.size(); ++i) {
        words_[i]->setChecked(effective == Value(parameter_.words[i].id));
    }
    showResets(effective);
    if (!box_->isModified()) {
        box_->setText(shownText_);
    }
    if (slider_->isSliderDown()) {
        return;
    }
    // The track keeps its span during any drag, so that a handle that follows another moves.
    if (!document_.inGesture()) {
        range_ = sliderRange(parameter_, automatic);
    }
    const QSignalBlocker silence(slider_);
    const bool unitSteps = parameter_.whole && parameter_.scale == Parameter::Scale::Linear;
    slider_->setMaximum(unitSteps ? static_cast<int>(range_.high - range_.low) : fineSteps);
    slider_->setSingleStep(unitSteps ? 1 : fineSteps / 100);
    slider_->setPageStep(std::max(1, slider_->maximum() / 10));
    if (shown_ && valueAt(slider_->value()) != *shown_) {
        slider_->setValue(positionOf(*shown_));
    }
}

} // namespace ballast
