#include "ui/state/recovery.h"

#include "core/base/parallel.h"
#include "core/io/files.h"
#include "core/scene/files/scene_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <mutex>

namespace ballast {
namespace {

QDir folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

/// Keeps a write that is under way from bringing back a copy that has just been discarded.
struct Recovery::Gate : std::mutex {};

Recovery::Recovery(Document& document, QObject* parent)
    : QObject(parent), document_(document),
      path_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".ballast")),
      lock_(path_ + ".lock"), gate_(std::make_shared<Gate>()) {
    delay_.setSingleShot(true);
    delay_.setInterval(1000);
    connect(&delay_, &QTimer::timeout, this, &Recovery::store);
    connect(&storing_, &Job::failed, this, [this](const QString& message) {
        emit failed("Unsaved work cannot be kept safe from a crash: " + message);
    });
    connect(&document, &Document::changed, this, [this] {
        const bool modified = document_.holdsWork();
        if (modified && !delay_.isActive()) {
            delay_.start();
        } else if (!modified && wasModified_) {
            discard();
        }
        wasModified_ = modified;
    });
}

Recovery::~Recovery() = default;

void Recovery::store() {
    if (storing_.isRunning() || document_.inGesture()) {
        delay_.start();
        return;
    }
    folder().mkpath(".");
    if (!lock_.isLocked()) {
        lock_.tryLock();
    }
    storing_.start([scene = document_.sceneAtStake(), path = path_.toStdString(),
                    gate = gate_](const Progress& progress) {
        std::string text;
        yielding([&] { text = writeScene(scene); });
        const std::scoped_lock<std::mutex> lock(*gate);
        throwIfCancelled(progress.stop);
        writeFile(path, text);
        return [] {};
    });
}

void Recovery::discard() {
    delay_.stop();
    storing_.cancel();
    const std::scoped_lock<std::mutex> lock(*gate_);
    QFile::remove(path_);
}

QString Recovery::findOrphan() {
    for (const QFileInfo& copy : folder().entryInfoList({"*.ballast"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (lock.tryLock()) {
            return copy.filePath();
        }
    }
    return {};
}

void Recovery::adopt(const QString& orphan) {
    discard();
    wasModified_ = false;
    if (!lock_.isLocked()) {
        lock_.tryLock();
    }
    QFile::rename(orphan, path_);
}

} // namespace ballast
