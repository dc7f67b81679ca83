#pragma once

#include <QWidget>

class QToolButton;

namespace ballast {

/// A part of the recipe under its heading. A click on the heading folds it away.
class Section : public QWidget {
public:
    Section(const QString& name, QWidget* body);

    /// What the heading says is chosen there.
    void setSummary(const QString& summary);
    void unfold();
    /// With no heading it is always open, as in a lesson that offers only a few controls.
    void setBare(bool bare);

private:
    void showBody();

    QString title_;
    QToolButton* heading_;
    QWidget* body_;
};

} // namespace ballast
