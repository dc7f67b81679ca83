#pragma once

#include <QComboBox>

namespace ballast {

/// The choice of the prior as a row of pictures. To the keyboard and a screen reader it is a list
/// like any other.
class PriorStrip : public QComboBox {
public:
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRect tileOf(int index) const;
    int tileAt(QPoint position) const;
};

} // namespace ballast
