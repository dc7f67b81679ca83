#pragma once

#include "ui/state/live_results.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace ballast {

class ParameterForm;

/// The active panel's distance or classifier, and its parameters but for the threshold's.
class ComponentForm : public QWidget {
public:
    ComponentForm(Document& document, const LiveResults& live, Part part);

private:
    void useInAllPanels();
    void refresh();

    Document& document_;
    const LiveResults& live_;
    Slot slot_;
    QComboBox* choice_ = nullptr;
    ParameterForm* form_;
    QPushButton* toAll_ = nullptr;
};

} // namespace ballast
