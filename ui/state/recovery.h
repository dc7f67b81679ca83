#pragma once

#include "ui/state/document.h"
#include "ui/state/job.h"

#include <QLockFile>
#include <QTimer>

namespace ballast {

/// Keeps a copy of unsaved work, a moment behind the document, in case the program dies.
/// Each window has its own copy and holds a lock on it; a copy with no live lock is an orphan.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document, QObject* parent = nullptr);
    ~Recovery() override;

    /// The newest copy left by a program that is gone, or an empty string.
    static QString findOrphan();
    /// Makes an orphan this window's own copy.
    void adopt(const QString& orphan);
    /// The user has closed the window, and kept or discarded the work.
    void discard();

signals:
    void failed(const QString& message);

private:
    void store();

    Document& document_;
    QString path_;
    QLockFile lock_;
    QTimer delay_;
    Job storing_;
    struct Gate;
    std::shared_ptr<Gate> gate_;
    bool wasModified_ = false;
};

} // namespace ballast
