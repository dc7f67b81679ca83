#pragma once

#include "ui/state/live_results.h"

#include <QWidget>

class QButtonGroup;
class QToolButton;

namespace ballast {

/// A button for each method of the OTOS paper, which sets the active step, and the ways to all the
/// others. Where the panel has several steps, a list beneath them chooses which.
class StepPicker : public QWidget {
public:
    StepPicker(Document& document, const LiveResults& live);

private:
    QToolButton* addButton(const QString& name, const QString& text, const QString& tip,
                           const std::function<void()>& onClick);
    void toggleCleaning();
    void refresh();

    Document& document_;
    const LiveResults& live_;
    QWidget* buttons_;
    QButtonGroup* methods_;
    QToolButton* more_;
    QToolButton* clean_;
    QToolButton* add_;
};

} // namespace ballast
