#include "ui/controls/file_dialogs.h"

#include "core/io/files.h"
#include "core/scene/scene_tables.h"
#include "ui/controls/banner.h"
#include "ui/state/document.h"

#include <QFileDialog>
#include <QSettings>

namespace ballast {
namespace {

QFileDialog* makeDialog(QWidget& parent, const QString& title, const QStringList& filters,
                        const OnPath& onPath) {
    auto* const dialog = new QFileDialog(
        &parent, title, QSettings().value("folder", QDir::currentPath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QDialog::accepted, &parent, [dialog, onPath] {
        const QString path = dialog->selectedFiles().value(0);
        QSettings().setValue("folder", QFileInfo(path).absolutePath());
        onPath(path);
    });
    return dialog;
}

} // namespace

void askForFileToOpen(QWidget& parent, const QString& title, const OnPath& onPath,
                      const QString& filter) {
    // The format is told from the content, and LIBSVM files often have no ending at all.
    QFileDialog* const dialog = makeDialog(parent, title, {"All files (*)", filter}, onPath);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

// NOLINTNEXTLINE(misc-no-recursion): it asks again only from a later event.
void askForFileToWrite(QWidget& parent, const QString& title, const QString& suggestedName,
                       const QStringList& filters, const OnPath& onPath) {
    // In "v1.2" Qt takes the 2 for an ending. Asking again lets it warn of a file in the way.
    const auto checked = [=, &parent](const QString& path) {
        const QString ending = QFileInfo(path).suffix().toLower();
        const bool known = filters.join("").contains('.' + ending + ')') || ending == "txt";
        const QString whole = known ? path : path + filters.front().section('*', 1).chopped(1);
        if (!known && QFileInfo::exists(whole)) {
            askForFileToWrite(parent, title, QFileInfo(path).fileName(), filters, onPath);
        } else {
            onPath(whole);
        }
    };
    QFileDialog* const dialog = makeDialog(parent, title, filters, checked);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto useEnding = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", 1).chopped(1));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEnding);
    useEnding(filters.front());
    dialog->selectFile(suggestedName + '.' + dialog->defaultSuffix());
    dialog->open();
}

bool writeAndTell(const QString& path, const Document& document, Banner& banner,
                  const std::function<std::string()>& content) {
    if (const QString objection = document.objectionTo(path); !objection.isEmpty()) {
        banner.showError(objection);
        return false;
    }
    try {
        writeFile(path.toStdString(), content(), permissionsOf(document.scene()));
        banner.showNotice("Wrote " + path);
        return true;
    } catch (const std::runtime_error& error) {
        banner.showError(error.what());
        return false;
    }
}

} // namespace ballast
