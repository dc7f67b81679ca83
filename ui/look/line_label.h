#pragma once

#include <QLabel>

namespace ballast {

/// Plain text that takes no width of its own. Unless it wraps, it shrinks and is then cut short to
/// fit.
class LineLabel : public QLabel {
public:
    explicit LineLabel(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ballast
