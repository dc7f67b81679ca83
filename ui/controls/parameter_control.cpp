#include "ui/controls/parameter_control.h"

#include "core/io/parse_setting.h"
#include "core/transport/prior.h"
#include "ui/controls/prior_strip.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widget_style.h"
#include "ui/look/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

#include <cmath>

namespace ballast {
namespace {

constexpr int fineSteps = 1000;

QString textOf(const Parameter& parameter, double value, bool typed) {
    return qt(parameter.whole || (typed && formatExact(value).size() < 8) ? formatExact(value)
                                                                          : formatBrief(value));
}

/// "λ  Transport cost", with the symbol in its tint.
QLabel* makeParameterLabel(const Parameter& parameter, const QColor& tint) {
    const QStringList parts = qt(parameter.label).split("  ");
    const QString name = qt(capitalised(parts.back().toStdString())).toHtmlEscaped();
    const QString colour = tint.isValid() ? "color: " + tint.name() : QString();
    auto* const label =
        new QLabel(parts.size() > 1
                       ? QString("<span style='%1'>%2</span>&nbsp; %3").arg(colour, parts[0], name)
                       : name);
    label->setTextFormat(Qt::RichText);
    return parameter.ends[0].empty() && parameter.key != priorKey.name ? label
                                                                       : withFont(label, 1, true);
}

} // namespace

ParameterControl::ParameterControl(Document& document, Parameter parameter, Store store,
                                   const QColor& tint)
    : document_(document), parameter_(std::move(parameter)), store_(std::move(store)),
      range_(sliderRange(parameter_, {})) {
    setObjectName(qt(parameter_.key));
    setToolTip(plainTip(qt(parameter_.help)));
    QLabel* const label = makeParameterLabel(parameter_, tint);
    QVBoxLayout* const column = vbox({}, {0, 2, 0, 2}, 2);
    setLayout(column);
    if (parameter_.choices.empty()) {
        makeSlider();
        makeResets();
        column->addLayout(layOutSlider(label));
        fitToFont();
    } else {
        makeChoices();
        column->addLayout(parameter_.key == priorKey.name
                              ? static_cast<QLayout*>(vbox({label, choices_}, noMargins, 4))
                              : hbox({{label, 2}, {choices_, 3}}, noMargins, 4));
    }
    if (!parameter_.words.empty()) {
        column->addLayout(makeWords());
    }
    if (!parameter_.remark.empty()) {
        column->addWidget(remarkLabel(qt(parameter_.remark)));
    } else {
        // In a short pane, the text that wraps elsewhere would take its room from this control.
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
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
    choices_ = parameter_.key == priorKey.name ? new PriorStrip : narrowComboBox({});
    for (const Choice& choice : parameter_.choices) {
        choices_->addItem(qt(choice.label), qt(choice.id));
    }
    connect(choices_, &QComboBox::activated, this,
            [this](int index) { set(parameter_.choices[index].id); });
}

void ParameterControl::makeSlider() {
    // The Tab key reaches them in this order.
    slider_ = new QSlider(Qt::Horizontal, this);
    box_ = new QLineEdit(this);
    box_->setProperty(quietBox, true);
    box_->setAttribute(Qt::WA_Hover);
    box_->setAlignment(Qt::AlignRight);
    whenEdited(box_, [this] { acceptTyped(); });

    connect(slider_, &QSlider::sliderPressed, &document_, &Document::beginGesture);
    connect(slider_, &QSlider::sliderReleased, &document_, &Document::endGesture);
    connect(slider_, &QSlider::valueChanged, this,
            [this](int position) { set(valueOf(valueAt(position))); });
    // Enter hands the keyboard on, so that the next key is a command and not a digit.
    connect(box_, &QLineEdit::returnPressed, slider_, qOverload<>(&QWidget::setFocus));

    play_ = checkable(iconButton("play", "Play " + qt(parameter_.label).simplified()));
    connect(qApp, &QApplication::focusChanged, play_, [this] { showPlayButton(); });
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

void ParameterControl::makeResets() {
    if (!parameter_.defaultValue) {
        auto_ = checkable(toolButton({}, "auto", "Choose a value that suits the data", [this] {
            set(!auto_->isChecked() && shown_ ? std::optional(valueOf(*shown_)) : std::nullopt);
        }));
        withFont(auto_, 0.9)->setAutoRaise(true);
        auto_->setAccessibleName("Automatic " + qt(parameter_.label));
        auto_->setParent(this);
    }
    reset_ = iconButton("reset", "Reset " + qt(parameter_.label).simplified(), [this] {
        // It is about to go, and the keyboard must not fall to a box.
        if (reset_->hasFocus()) {
            slider_->setFocus();
        }
        set(home_);
    });
    for (QToolButton* const button : {reset_, play_}) {
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        button->setParent(this);
        button->hide();
    }
}

QLayout* ParameterControl::layOutSlider(QLabel* label) {
    QHBoxLayout* const value = hbox({play_, reset_, box_}, noMargins, 0);
    if (auto_) {
        value->addWidget(auto_);
    }
    if (parameter_.ends[0].empty() && parameter_.label.size() <= 9 && !auto_) {
        label->setMinimumWidth(em(4.8));
        return hbox({label, {slider_, 1}, value}, noMargins, 0);
    }
    QVBoxLayout* const rows = vbox({hbox({{label, 1}, value}, noMargins, 0)}, noMargins, 1);
    if (parameter_.ends[0].empty()) {
        rows->addWidget(slider_);
        return rows;
    }
    ends_ = {new QLabel, new QLabel};
    std::array<QLabel*, 2> words{};
    for (std::size_t end = 0; end < 2; ++end) {
        ends_.at(end)->setObjectName(end == 0 ? "low-end" : "high-end");
        ends_.at(end)->setScaledContents(true);
        words.at(end) = remarkLabel(qt(parameter_.ends.at(end)));
        words.at(end)->setWordWrap(false);
    }
    rows->addLayout(hbox({ends_[0], {slider_, 1}, ends_[1]}, noMargins, 4));
    rows->addLayout(hbox({words[0], spacer, words[1]}, {0, 0, 0, 4}));
    return rows;
}

void ParameterControl::showEnds(const std::array<QImage, 2>& pictures) {
    for (std::size_t end = 0; end < 2; ++end) {
        ends_.at(end)->setPixmap(QPixmap::fromImage(pictures.at(end)));
    }
}

void ParameterControl::showPlayButton() {
    if (play_) {
        play_->setVisible(plays_ && (underMouse() || play_->isChecked() ||
                                     isAncestorOf(QApplication::focusWidget())));
    }
}

void ParameterControl::showResets(const std::optional<Value>& effective) {
    const std::optional<Value> target = home_ ? home_ : parameter_.defaultValue;
    reset_->setVisible(target && effective != target);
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
    plays_ = false;
}

void ParameterControl::fitToFont() {
    box_->setFixedSize(
        fontMetrics().horizontalAdvance(parameter_.multiples || auto_ ? "8.88e−88" : "0.0888") + 6,
        em(1.6));
    if (auto_) {
        auto_->setFixedSize(em(2.9), em(1.5));
    }
    for (QToolButton* const button : {reset_, play_}) {
        button->setFixedSize(em(1.35), em(1.5));
        button->setIconSize({em(1), em(1)});
    }
    for (QLabel* const end : ends_) {
        if (end) {
            end->setFixedSize(em(4.2), em(3.5));
        }
    }
}

bool ParameterControl::event(QEvent* event) {
    if (event->type() == QEvent::FontChange && play_) {
        fitToFont();
    } else if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        showPlayButton();
    }
    return QWidget::event(event);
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
        showPlayButton();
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
    if (automatic && parameter_.scale == Parameter::Scale::Log && parameter_.widens) {
        box_->setToolTip(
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
        box_->setToolTip(
            "In the paper's units" +
            (shown_ ? "; here it is " + qt(formatValue(asMultiple(*shown_))) : QString()));
        return;
    }
    shown_ = value ? factorOf(*value) : chosenFactor;
    shownText_ = qt(formatValue(asMultiple(*shown_)));
    if (scale) {
        box_->setToolTip("Here " + qt(formatBrief(*shown_ * *scale)) + " in the paper's units");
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
        box_->setCursorPosition(0);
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
