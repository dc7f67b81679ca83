#pragma once

#include "ui/state/live_results.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLabel;

namespace ballast {

class ParameterForm;

/// The active panel's method and parameters, then the classifier and the layers.
class MethodPane : public QWidget {
    Q_OBJECT

public:
    MethodPane(Document& document, const LiveResults& live);

private:
    QLayout* makeMethodButtons();
    QWidget* makeLayerSwitches();
    void refresh();

    Document& document_;
    const LiveResults& live_;
    QButtonGroup* methods_ = nullptr;
    QLabel* summary_;
    ParameterForm* parameters_;
    ParameterForm* classifier_;
    std::map<Layer, QCheckBox*> switches_;
};

} // namespace ballast
