#include "ui/exporting/form_parts.h"

#include "ui/controls/banner.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QFormLayout>

namespace ballast {
namespace {

QLineEdit* makeFollowingBox(Document& document, const QString& name, const ReadText& read) {
    auto* const box = named(new QLineEdit(qt(read(document.scene()))), name);
    box->setCursorPosition(0);
    QObject::connect(&document, &Document::changed, box, [&document, box, read] {
        if (const QString text = qt(read(document.scene()));
            !box->isModified() && text != box->text()) {
            box->setText(text);
            box->setCursorPosition(0);
        }
    });
    return box;
}

} // namespace

QFormLayout* makeForm(QWidget& owner) {
    auto* const form = new QFormLayout(&owner);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->setHorizontalSpacing(8);
    return form;
}

void clearForm(QFormLayout& form) {
    for (QWidget* const widget :
         form.parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        widget->blockSignals(true);
        widget->hide();
        widget->deleteLater();
    }
    while (form.rowCount() > 0) {
        const QFormLayout::TakeRowResult row = form.takeRow(0);
        delete row.labelItem;
        delete row.fieldItem;
    }
}

ParameterForm* makeFigureForm(Document& document) {
    return new ParameterForm(
        document, [](Scene& scene) -> Settings& { return scene.figure.values; }, std::nullopt);
}

QLineEdit* makeWordsBox(Document& document, const QString& name, const ReadText& read,
                        const WriteText& write) {
    QLineEdit* const box = makeFollowingBox(document, name, read);
    box->setPlaceholderText("As it is");
    QObject::connect(box, &QLineEdit::textEdited, box, [&document, write](const QString& text) {
        document.beginGesture();
        tryEdit(document, [&](Scene& scene) { write(scene, text.toStdString()); });
    });
    QObject::connect(box, &QLineEdit::editingFinished, box, [&document, box] {
        box->setModified(false);
        document.endGesture();
    });
    return box;
}

QLineEdit* makeWordsBox(Document& document, const QString& name,
                        std::string FigureSettings::*field) {
    return makeWordsBox(
        document, name, [field](const Scene& scene) { return scene.figure.*field; },
        [field](Scene& scene, const std::string& text) { scene.figure.*field = text; });
}

QLineEdit* makeValueBox(Document& document, const QString& name, const ReadText& read,
                        const WriteText& write) {
    QLineEdit* const box = makeFollowingBox(document, name, read);
    whenEdited(box, [&document, box, read, write] {
        tryEdit(document, [&](Scene& scene) { write(scene, box->text().trimmed().toStdString()); });
        box->setText(qt(read(document.scene())));
    });
    return box;
}

void tryEdit(Document& document, const std::function<void(Scene&)>& change) {
    try {
        Scene changed = document.scene();
        change(changed);
        document.edit([&](Scene& scene) { scene = changed; });
    } catch (const InputError& error) {
        emit document.refused(qt(error.what()));
    }
}

void copyAndTell(const QString& text, Banner& banner) {
    QApplication::clipboard()->setText(text);
    banner.showNotice("Copied: " + (text.size() > 400 ? text.left(400) + u'…' : text));
}

void copyCommandLine(const std::optional<std::string>& command, Banner& banner) {
    command ? copyAndTell(QString::fromStdString(*command), banner)
            : banner.showError("Options alone cannot give this data. Save the scene, and copy "
                               "again: the command will name that file.");
}

} // namespace ballast
