#pragma once

#include "ui/jobs/job.h"
#include "ui/state/document.h"

#include <QLockFile>
#include <QTimer>

#include <mutex>

namespace ballast {

/// Keeps a copy of unsaved work, a moment behind the document, in case the program dies.
/// Each window has its own copy and holds a lock on it; a copy with no live lock is an orphan.
///
/// A copy is a scene file that names its tables by number. Each table is written once, into a
/// folder beside it. A scene file that holds its own tables is a copy too.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Copy {
        QString path;
        Scene scene;
        /// By number.
        std::vector<SharedTable> tables;
    };

    explicit Recovery(Document& document, QObject* parent = nullptr);

    /// The newest copy left by a program that is gone, or an empty string.
    static QString findOrphan();
    /// Throws InputError.
    static Copy read(const QString& orphan);
    static void remove(const QString& copy);

    /// Makes an orphan this window's own copy.
    void adopt(const Copy& orphan);
    /// The user has closed the window, and kept or discarded the work.
    void discard();

signals:
    void failed(const QString& message);

private:
    void store();

    Document& document_;
    /// Both are set while there is a copy.
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    /// By number: those that are written. A number that is no longer in use has null.
    std::vector<SharedTable> tables_;
    QTimer delay_;
    Job storing_;
    /// Keeps a write that is under way from bringing back a copy that has just been discarded.
    std::shared_ptr<std::mutex> writing_ = std::make_shared<std::mutex>();
    bool wasModified_ = false;
};

} // namespace ballast
