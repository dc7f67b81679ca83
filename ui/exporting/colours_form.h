#pragma once

#include "ui/exporting/export_form.h"

class QComboBox;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace ballast {

class Banner;
class ParameterForm;

/// The palette, the look of each layer, and style files.
class ColoursForm : public ExportForm {
public:
    ColoursForm(Document& document, Banner& banner);

    void refresh(const Scene& scene, const PageDraft::Drawn* drawn) override;

private:
    QWidget* makeLookControls();
    QLayout* makeStyleButtons();
    /// For one field of the chosen layer's look. Empty text is Ballast's own.
    QLineEdit* makeFieldBox(const QString& name, std::string_view field);
    void editLook(const std::function<void(LayerLook&)>& change);
    void listParts(const Page& page);
    void showChosen();
    void askForColour();
    std::string chosenKey() const;
    LayerLook chosenLook(const Scene& scene) const;

    Document& document_;
    Banner& banner_;
    ParameterForm* palette_;
    QListWidget* list_;
    std::vector<StyledPart> parts_;
    Style style_;
    QWidget* controls_ = nullptr;
    QComboBox* marker_ = nullptr;
    QPushButton* hide_ = nullptr;
    std::vector<std::pair<QLineEdit*, const LookField*>> boxes_;
};

} // namespace ballast
