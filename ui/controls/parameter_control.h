#pragma once

#include "ui/state/document.h"

#include <QVariantAnimation>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;
class QToolButton;

namespace ballast {

/// The control for one parameter, made from its description: a list of choices, or a slider with a
/// box for typing and a reset. It edits the document and holds no value of its own.
class ParameterControl : public QWidget {
    Q_OBJECT

public:
    /// Stores a value in the scene. None means the default, or automatic.
    using Store = std::function<void(Scene&, const std::optional<Value>&)>;

    /// `tint` is for its symbol.
    ParameterControl(Document& document, Parameter parameter, Store store, const QColor& tint = {});

    void hidePlayButton();
    /// The pictures at the slider's ends, for a parameter that has words for them.
    void showEnds(const std::array<QImage, 2>& pictures);

    const Parameter& parameter() const { return parameter_; }
    /// What Reset goes back to, as a lesson has it. None means the default, or automatic.
    void setHome(const std::optional<Value>& home) { home_ = home; }
    /// `automatic` is what auto comes to on this data, once that is known. For a parameter that
    /// takes multiples it is the 1x, and auto has chosen `chosenFactor` times that.
    void showValue(const std::optional<Value>& value, std::optional<double> automatic = {},
                   double chosenFactor = 1);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;

    void hideEvent(QHideEvent* event) override;

private:
    void makeChoices();
    void makeSlider();
    void makeResets();
    QLayout* layOutSlider(QLabel* label);
    /// Its play button shows only while the mouse or the keyboard is here.
    void showPlayButton();
    void showResets(const std::optional<Value>& effective);
    QLayout* makeWords();
    void set(const std::optional<Value>& value);
    void acceptTyped();
    void fitToFont();
    /// Sweeps the slider from end to end as one drag, and then puts the value back.
    void play(bool on);
    void showNumber(const std::optional<Value>& value, std::optional<double> automatic);
    void showMultiple(const std::optional<Value>& value, std::optional<double> scale,
                      double chosenFactor);
    /// What is stored for a place on the slider's scale.
    Value valueOf(double number) const;
    double valueAt(int position) const;
    int positionOf(double value) const;

    Document& document_;
    Parameter parameter_;
    Store store_;
    Range range_;
    /// On the slider's scale, and as the box has it.
    std::optional<double> shown_;
    QString shownText_;
    QComboBox* choices_ = nullptr;
    QSlider* slider_ = nullptr;
    QLineEdit* box_ = nullptr;
    QToolButton* reset_ = nullptr;
    /// Only for a parameter that can be automatic.
    QToolButton* auto_ = nullptr;
    std::optional<Value> home_;
    QToolButton* play_ = nullptr;
    std::array<QLabel*, 2> ends_{};
    bool plays_ = true;

    /// One for each of the parameter's words.
    std::vector<QToolButton*> words_;
    QVariantAnimation sweep_;
};

} // namespace ballast
