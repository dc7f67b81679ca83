#include "ui/state/recovery.h"

#include "core/base/parallel.h"
#include "core/io/files.h"
#include "core/io/table.h"
#include "core/scene/files/open.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/scene_tables.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>

namespace ballast {
namespace {

QDir folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

void makePrivateFolder(const QDir& place) {
    place.mkpath(".");
    QFile::setPermissions(place.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QDir tableFolderOf(const QString& copy) {
    return {copy + ".tables"};
}

QString tableFile(const QString& copy, std::size_t number) {
    return tableFolderOf(copy).filePath(QString::number(number));
}

/// Null if a program that is running holds it.
std::unique_ptr<QLockFile> lockOn(const QString& copy) {
    auto lock = std::make_unique<QLockFile>(copy + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

/// New tables go first, under new numbers, and those out of use go last. So the copy is whole
/// wherever the program dies. Returns the tables that are written by then.
std::vector<SharedTable> writeCopy(const Recovery::Copy& copy, std::mutex& writing,
                                   const std::stop_token& stop) {
    const auto write = [&](const QString& path, const std::string& text) {
        const std::scoped_lock lock(writing);
        throwIfCancelled(stop);
        makePrivateFolder(QFileInfo(path).dir());
        writeFile(path.toStdString(), text, Permissions::owner_all);
    };
    std::vector<SharedTable> tables = copy.tables;
    const std::vector<SharedTable> inUse = tablesOf(copy.scene);
    for (const SharedTable& table : inUse) {
        if (std::ranges::count(tables, table) == 0) {
            write(tableFile(copy.path, tables.size()), writeScene({{tableData(table)}}));
            tables.push_back(table);
        }
    }
    write(copy.path, writeScene(copy.scene, tables));
    for (std::size_t number = 0; number < tables.size(); ++number) {
        if (tables[number] && std::ranges::count(inUse, tables[number]) == 0) {
            QFile::remove(tableFile(copy.path, number));
            tables[number] = nullptr;
        }
    }
    return tables;
}

} // namespace

Recovery::Recovery(Document& document, QObject* parent) : QObject(parent), document_(document) {
    delay_.setSingleShot(true);
    delay_.setInterval(1000);
    connect(&delay_, &QTimer::timeout, this, &Recovery::store);
    connect(&storing_, &Job::failed, this, [this](const QString& message) {
        emit failed("Unsaved work cannot be kept safe from a crash: " + message);
    });
    const auto follow = [this] {
        const bool modified = document_.holdsWork();
        if (modified && !delay_.isActive()) {
            delay_.start();
        } else if (!modified && wasModified_) {
            discard();
        }
        wasModified_ = modified;
    };
    connect(&document, &Document::changed, this, follow);
    connect(&document, &Document::draftChanged, this, follow);
}

void Recovery::store() {
    if (storing_.isRunning()) {
        delay_.start();
        return;
    }
    if (path_.isEmpty()) {
        makePrivateFolder(folder());
        path_ = folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".ballast");
        lock_ = lockOn(path_);
        QFile::setPermissions(path_ + ".lock", QFile::ReadOwner | QFile::WriteOwner);
    }
    storing_.start([this, copy = Copy{path_, document_.sceneAtStake(), tables_},
                    writing = writing_](const Progress& progress) {
        std::vector<SharedTable> tables;
        yielding([&] { tables = writeCopy(copy, *writing, progress.stop); });
        return [this, tables] { tables_ = tables; };
    });
}

void Recovery::discard() {
    delay_.stop();
    storing_.cancel();
    const std::scoped_lock lock(*writing_);
    if (!path_.isEmpty()) {
        remove(std::exchange(path_, {}));
    }
    lock_.reset();
    tables_.clear();
}

void Recovery::remove(const QString& copy) {
    QFile::remove(copy);
    tableFolderOf(copy).removeRecursively();
}

QString Recovery::findOrphan() {
    // Version 0.1.0 left its copies open to all.
    if (folder().exists()) {
        makePrivateFolder(folder());
    }
    // A program that died during its first write has left tables with no scene.
    for (const QFileInfo& tables : folder().entryInfoList({"*.tables"}, QDir::Dirs)) {
        const QString copy = folder().filePath(tables.completeBaseName());
        if (lockOn(copy) && !QFile::exists(copy)) {
            remove(copy);
        }
    }
    for (const QFileInfo& copy : folder().entryInfoList({"*.ballast"}, QDir::Files, QDir::Time)) {
        if (lockOn(copy.filePath())) {
            return copy.filePath();
        }
    }
    return {};
}

Recovery::Copy Recovery::read(const QString& orphan) {
    const auto missing = std::make_shared<const Table>();
    std::vector<SharedTable> tables;
    try {
        for (const QString& name : tableFolderOf(orphan).entryList(QDir::Files)) {
            bool isTable = false;
            const std::size_t number = name.toUShort(&isTable);
            const Scene holder =
                isTable ? openData(tableFile(orphan, number).toStdString()).scene : Scene();
            for (const SharedTable& table : tablesOf(holder)) {
                tables.resize(std::max(tables.size(), number + 1), missing);
                tables[number] = table;
            }
        }
        const Scene scene = readScene(readFile(orphan.toStdString()), tables);
        if (std::ranges::count(tablesOf(scene), missing) > 0) {
            throw InputError("the copy has lost one of its tables");
        }
        return {orphan, scene, tables};
    } catch (const InputError& error) {
        throw InputError("{}: {}", orphan.toStdString(), error.what());
    }
}

void Recovery::adopt(const Copy& orphan) {
    discard();
    wasModified_ = false;
    // Another window may have recovered it first.
    lock_ = lockOn(orphan.path);
    if (lock_ && QFile::exists(orphan.path)) {
        path_ = orphan.path;
        tables_ = orphan.tables;
    }
}

} // namespace ballast
