#include "core/io/files.h"

#include "core/base/errors.h"
#include "core/io/compression.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStorageInfo>

#include <filesystem>

namespace ballast {
namespace {

[[noreturn]] void failToWrite(const std::string& path, const QString& reason) {
    throw OutputError(fmt::format("cannot write {}: {}", path, reason.toStdString()));
}

QFileInfo infoOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path));
}

/// A write that fills the disk is only short. It is the next one that fails, and tells why.
bool writeWhole(QFileDevice& file, std::string_view content) {
    while (!content.empty()) {
        const qint64 written = file.write(content.data(), std::ssize(content));
        if (written <= 0) {
            return false;
        }
        content.remove_prefix(written);
    }
    return true;
}

} // namespace

std::string readFile(const std::string& path, Index mostBytes) {
    if (infoOf(path).isDir()) {
        throw InputError("this is a folder, not a file");
    }
    QFile file(QString::fromStdString(path));
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        throw InputError("cannot open the file: {}", file.errorString().toStdString());
    }
    std::string content;
    // A pipe has no size, so the limit is checked on the way too.
    while (std::max<Index>(file.size(), std::ssize(content)) <= mostBytes) {
        content.reserve(file.size());
        const QByteArray chunk = file.read(1 << 20);
        if (file.error() != QFile::NoError) {
            throw InputError("cannot read the file: {}", file.errorString().toStdString());
        }
        if (chunk.isEmpty()) {
            return content;
        }
        content.append(chunk.constData(), chunk.size());
    }
    throw InputError("the file is larger than the limit of {} MiB", mostBytes >> 20);
}

void checkWritable(const std::string& path) {
    const QFileInfo info = infoOf(path);
    if (info.isDir()) {
        failToWrite(path, "it is a folder");
    }
    if (!info.dir().exists()) {
        failToWrite(path, "its folder does not exist");
    }
    if (!(info.exists() ? info : QFileInfo(info.absolutePath())).isWritable()) {
        failToWrite(path, QStorageInfo(info.absolutePath()).isReadOnly() ? "the disk is read-only"
                                                                         : "permission denied");
    }
}

void writeFiles(const std::vector<std::pair<std::string, TextSource>>& files) {
    std::vector<std::unique_ptr<QFileDevice>> written;
    for (const std::pair<std::string, TextSource>& named : files) {
        const std::string& path = named.first;
        checkWritable(path);
        const std::optional<std::string> packed = compressedFor(fileName(path), named.second);
        const QFileInfo info = infoOf(path);
        if (info.exists() && !info.isFile()) {
            written.push_back(std::make_unique<QFile>(info.filePath()));
        } else {
            written.push_back(std::make_unique<QSaveFile>(info.filePath()));
        }
        QFileDevice& file = *written.back();
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
            failToWrite(path, file.errorString());
        }
        const TextSink write = [&](std::string_view piece) {
            if (!writeWhole(file, piece)) {
                failToWrite(path, file.errorString());
            }
        };
        packed ? write(*packed) : named.second(write);
    }
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (auto* const file = qobject_cast<QSaveFile*>(written[i].get());
            file && !file->commit()) {
            failToWrite(files[i].first, file->errorString());
        }
    }
}

void writeFile(const std::string& path, std::string_view content) {
    writeFiles({{path, sourceOf(content)}});
}

bool isSameFile(const std::string& a, const std::string& b) {
    std::error_code absent;
    return std::filesystem::equivalent(a, b, absent) ||
           infoOf(a).absoluteFilePath() == infoOf(b).absoluteFilePath();
}

std::string fileName(const std::string& path) {
    return infoOf(path).fileName().toStdString();
}

std::string fileExtension(const std::string& path) {
    return infoOf(path).suffix().toLower().toStdString();
}

} // namespace ballast
