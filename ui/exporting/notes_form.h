#pragma once

#include "ui/exporting/export_form.h"
#include "ui/exporting/note_drag.h"

class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace ballast {

class ExportPreview;

/// The notes and the inset. They are placed on the preview, and their numbers can be typed here.
class NotesForm : public ExportForm {
public:
    NotesForm(Document& document, ExportPreview& preview);

    void refresh(const Scene& scene, const PageDraft::Drawn* drawn) override;

private:
    QPushButton* makeToolSwitch(const QString& text, NoteTool tool);
    void useTool(NoteTool tool);
    void listNotes();
    void addRowFor(Index number);

    Document& document_;
    ExportPreview& preview_;
    QPushButton* noteButton_ = nullptr;
    QPushButton* insetButton_ = nullptr;
    QLabel* hint_;
    QFormLayout* notes_;
    /// One for each note's text.
    std::vector<QLineEdit*> texts_;
};

} // namespace ballast
