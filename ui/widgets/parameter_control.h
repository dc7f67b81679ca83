#pragma once

#include "ui/state/document.h"

#include <QWidget>

class QComboBox;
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

    ParameterControl(Document& document, Parameter parameter, Store store);

    const Parameter& parameter() const { return parameter_; }
    /// `automatic` is what auto comes to on this data, once that is known.
    void showValue(const std::optional<Value>& value, std::optional<double> automatic = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeChoices();
    void makeSlider();
    void set(const std::optional<Value>& value);
    void acceptTyped();
    double valueAt(int position) const;
    int positionOf(double value) const;

    Document& document_;
    Parameter parameter_;
    Store store_;
    Range range_;
    std::optional<double> shown_;
    QComboBox* choices_ = nullptr;
    QSlider* slider_ = nullptr;
    QLineEdit* box_ = nullptr;
    QToolButton* reset_ = nullptr;
};

} // namespace ballast
