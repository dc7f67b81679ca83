#include "ui/exporting/export_form.h"

#include "ui/exporting/export_preview.h"
#include "ui/exporting/form_parts.h"
#include "ui/exporting/note_drag.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace ballast {
namespace {

/// A box may hear of a change before it is removed.
Annotation noteIn(const Scene& scene, Index number) {
    return number < std::ssize(scene.figure.notes) ? scene.figure.notes[number] : Annotation();
}

class NotesForm : public ExportForm {
public:
    NotesForm(Document& document, ExportPreview& preview)
        : document_(document), preview_(preview), hint_(remarkLabel()),
          notes_(makeForm(*new QWidget)) {
        noteButton_ = makeToolSwitch("Add a note", NoteTool::NewNote);
        insetButton_ = makeToolSwitch("Draw an inset", NoteTool::NewInset);
        QLineEdit* const edges = makeValueBox(
            document, "Inset",
            [](const Scene& scene) {
                return scene.figure.inset ? formatInset(*scene.figure.inset) : "";
            },
            [](Scene& scene, const std::string& text) {
                scene.figure.inset = text.empty() ? std::nullopt : std::optional(parseInset(text));
            });
        edges->setPlaceholderText("Left,right,bottom,top");
        QToolButton* const remove = iconButton("remove", "Remove the inset", [&document] {
            document.edit([](Scene& scene) { scene.figure.inset.reset(); });
        });

        QFormLayout* const form = makeForm(*this);
        form->addRow(hbox({noteButton_, insetButton_}));
        form->addRow(hint_);
        form->addRow("Inset", hbox({edges, remove}));
        form->addRow(notes_->parentWidget());
        useTool(NoteTool::Move);
        connect(&preview, &ExportPreview::toolUsed, this, [this](NoteTool tool) {
            useTool(NoteTool::Move);
            listNotes();
            if (tool == NoteTool::NewNote && !texts_.empty()) {
                texts_.back()->setFocus();
                texts_.back()->selectAll();
            }
        });
    }

    void refresh(const Scene& /*scene*/, const PageDraft::Drawn* drawn) override {
        listNotes();
        insetButton_->setEnabled(drawn && drawn->page.cells.front().takesInset);
    }

private:
    QPushButton* makeToolSwitch(const QString& text, NoteTool tool) {
        QPushButton* const button = pushButton(text, {});
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this,
                [this, tool](bool on) { useTool(on ? tool : NoteTool::Move); });
        return button;
    }

    void useTool(NoteTool tool) {
        constexpr std::array hints{
            "On the preview, drag a note's text or its tip, the inset, its corners, or the part "
            "that it magnifies.",
            "On the preview, drag from the place that the arrow points at to where the text goes.",
            "On the preview, drag a box around the points to magnify."};
        hint_->setText(hints.at(static_cast<std::size_t>(tool)));
        noteButton_->setChecked(tool == NoteTool::NewNote);
        insetButton_->setChecked(tool == NoteTool::NewInset);
        preview_.useTool(tool);
    }

    void listNotes() {
        const Index count = std::ssize(document_.scene().figure.notes);
        if (count == std::ssize(texts_)) {
            return;
        }
        clearForm(*notes_);
        texts_.clear();
        for (Index number = 0; number < count; ++number) {
            addRowFor(number);
        }
    }

    void addRowFor(Index number) {
        const QString name = QString("Note %1").arg(number + 1);
        QLineEdit* const text = makeWordsBox(
            document_, name, [number](const Scene& scene) { return noteIn(scene, number).text; },
            [number](Scene& scene, const std::string& typed) {
                scene.figure.notes.at(number).text = typed;
            });
        text->setPlaceholderText("An arrow alone");
        QLineEdit* const place = makeValueBox(
            document_, "Place of note " + QString::number(number + 1),
            [number](const Scene& scene) {
                const std::string whole = formatAnnotation(noteIn(scene, number));
                return whole.substr(0, whole.find(':'));
            },
            [number](Scene& scene, const std::string& typed) {
                Annotation& note = scene.figure.notes.at(number);
                note = parseAnnotation(typed + ':' + note.text);
            });
        place->setToolTip("X,Y of the arrow's tip, then X,Y of the text, then @ and the panel");
        QToolButton* const remove =
            iconButton("remove", "Remove note " + QString::number(number + 1), [this, number] {
                document_.edit([number](Scene& scene) {
                    scene.figure.notes.erase(scene.figure.notes.begin() + number);
                });
                listNotes();
            });
        notes_->addRow(name, hbox({{text, 3}, {place, 2}, remove}));
        texts_.push_back(text);
    }

    Document& document_;
    ExportPreview& preview_;
    QPushButton* noteButton_ = nullptr;
    QPushButton* insetButton_ = nullptr;
    QLabel* hint_;
    QFormLayout* notes_;
    /// One for each note's text.
    std::vector<QLineEdit*> texts_;
};

} // namespace

ExportForm* makeNotesForm(Document& document, ExportPreview& preview) {
    return new NotesForm(document, preview);
}

} // namespace ballast
