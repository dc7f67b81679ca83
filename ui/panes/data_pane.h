#pragma once

#include "ui/state/assessments.h"

#include <QWidget>

#include <array>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace ballast {

class ParameterControl;
class OfferRow;
class ParameterForm;
class ToyGallery;

/// Which data is shown, and how it is scaled and projected.
class DataPane : public QWidget {
    Q_OBJECT

public:
    DataPane(Document& document, const LiveResults& live, const Assessments& assessments);

signals:
    void toyChosen(const ballast::DataSpec& data);
    /// The user wants to change the label, the minority or the features.
    void previewWanted();
    void classifierChosen();

private:
    QLineEdit* makeCountsBox();
    QFormLayout* makePreparation();
    void chooseAxis(int axis, int index);
    void choosePlane(std::optional<PlaneKind> kind);
    void refresh();
    void showTrust();
    void showLeak(const Workspace& workspace);
    void useCurvedClassifier();
    void showWorkspace(const Workspace& workspace);

    Document& document_;
    const LiveResults& live_;
    const Assessments& assessments_;
    QLabel* trust_;
    ToyGallery* gallery_;
    ParameterForm* toy_;
    ParameterControl* seed_;
    QLabel* description_;
    QLabel* notes_;
    QLabel* leak_;
    OfferRow* leakRemedy_;
    QPushButton* preview_;
    QPushButton* curve_ = nullptr;
    QPushButton* exact_ = nullptr;
    QFormLayout* preparation_ = nullptr;
    QComboBox* scale_ = nullptr;
    QComboBox* space_ = nullptr;
    QComboBox* plane_ = nullptr;
    std::array<QComboBox*, 2> axes_{};
    SharedWorkspace shown_;
};

} // namespace ballast
