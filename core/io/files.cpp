#include "core/io/files.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/platform.h"
#include "core/io/compression.h"

#include <QFile>
#include <QSaveFile>

#include <cerrno>
#include <cstdio>
#include <list>
#include <memory>

namespace ballast {
namespace {

namespace fs = std::filesystem;

using FileHandle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

fs::file_status statusOf(const fs::path& path) {
    std::error_code absent;
    return fs::status(path, absent);
}

[[noreturn]] void failToWrite(const std::string& path, const std::string& reason) {
    throw OutputError(fmt::format("cannot write {}: {}", path, reason));
}

/// A file that is being written. Unless it is committed, an old one stays as it was.
class OutputFile {
public:
    OutputFile(const std::string& path, Permissions most) : path_(path) {
        constexpr QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
        const std::optional<int> descriptor = platform::descriptorNamed(path);
        const bool isStream = descriptor || fs::is_other(statusOf(path));
        if (const std::string whole = absolutePath(path); !isStream && asUtf8(whole) == whole) {
            file_ = std::make_unique<QSaveFile>(QString::fromStdString(whole));
            check(file_->open(mode));
        } else {
            // Qt would rename over what a stream leads to, and can name only files in UTF-8.
            draft_ = isStream ? "" : fs::weakly_canonical(path).string() + ".part";
            handle_.reset(descriptor ? nullptr
                                     : std::fopen((isStream ? path : draft_).c_str(), "wb"));
            if (!descriptor && !handle_) {
                failToWrite(path, lastSystemError());
            }
            auto file = std::make_unique<QFile>();
            const bool opened = file->open(descriptor ? *descriptor : fileno(handle_.get()), mode);
            file_ = std::move(file);
            check(opened);
        }
        if (!isStream) {
            platform::restrictFile(file_->handle(), most & statusOf(path).permissions());
        }
    }
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile() { std::remove(draft_.c_str()); }

    /// A write that fills the disk is only short. It is the next one that fails, and tells why.
    void write(std::string_view piece) {
        while (!piece.empty()) {
            const qint64 written = file_->write(piece.data(), std::ssize(piece));
            check(written > 0);
            piece.remove_prefix(written);
        }
    }

    void commit() {
        if (auto* const saved = qobject_cast<QSaveFile*>(file_.get())) {
            check(saved->commit());
        } else if (!draft_.empty() &&
                   std::rename(draft_.c_str(), fs::weakly_canonical(path_).string().c_str()) != 0) {
            failToWrite(path_, lastSystemError());
        }
    }

private:
    void check(bool well) const {
        if (!well) {
            failToWrite(path_, file_->errorString().toStdString());
        }
    }

    std::string path_;
    std::string draft_;
    FileHandle handle_{nullptr, std::fclose};
    std::unique_ptr<QFileDevice> file_;
};

} // namespace

std::string readFile(const std::string& path, Index mostBytes) {
    if (fs::is_directory(statusOf(path))) {
        throw InputError("this is a folder, not a file");
    }
    const FileHandle own(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
    std::FILE* const file = path == "-" ? stdin : own.get();
    if (!file) {
        throw InputError("cannot open the file: {}", lastSystemError());
    }
    std::error_code unknown;
    const Index size =
        own ? std::max<Index>(static_cast<Index>(fs::file_size(path, unknown)), 0) : 0;
    std::string content;
    std::string block(1 << 16, '\0');
    // A pipe has no size, so the limit is checked on the way too.
    while (std::max(size, std::ssize(content)) <= mostBytes) {
        content.reserve(size);
        content.append(block, 0, std::fread(block.data(), 1, block.size(), file));
        if (std::ferror(file) != 0) {
            throw InputError("cannot read the file: {}", lastSystemError());
        }
        if (std::feof(file) != 0 && std::ssize(content) <= mostBytes) {
            return content;
        }
    }
    throw InputError("the file is larger than the limit of {} MiB", mostBytes >> 20);
}

std::string readResource(const std::string& name) {
    QFile file(":/" + QString::fromStdString(name));
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::logic_error("the program lacks its file " + name);
    }
    return file.readAll().toStdString();
}

Permissions permissionsFrom(const std::string& path) {
    const fs::file_status status = statusOf(path == "-" ? "/dev/stdin" : path);
    const auto unlessAllowed = [&](Permissions reading, Permissions all) {
        const bool allowed = (status.permissions() & reading) != Permissions::none;
        return allowed || !fs::is_regular_file(status) ? Permissions::none : all;
    };
    return Permissions::all & ~unlessAllowed(Permissions::group_read, Permissions::group_all) &
           ~unlessAllowed(Permissions::others_read, Permissions::others_all);
}

void checkWritable(const std::string& path) {
    if (contains(std::array{"zst", "7z", "rar", "lz4", "lzma"}, fileExtension(path))) {
        failToWrite(path, "Ballast compresses as .gz, .bz2, .xz or .zip");
    }
    if (platform::descriptorNamed(path)) {
        return;
    }
    const fs::path folder = fs::path(absolutePath(path)).parent_path();
    if (fs::is_directory(statusOf(path))) {
        failToWrite(path, "it is a folder");
    }
    if (!fs::is_directory(statusOf(folder))) {
        failToWrite(path, "its folder does not exist");
    }
    if (!platform::mayWrite(fileExists(path) ? path : folder.string())) {
        failToWrite(path, errno == EROFS ? "the disk is read-only" : "permission denied");
    }
}

void writeFiles(const std::vector<std::pair<std::string, TextSource>>& files, Permissions most) {
    std::list<OutputFile> written;
    for (const auto& [path, source] : files) {
        checkWritable(path);
        const std::optional<std::string> packed = compressedFor(fileName(path), source, most);
        OutputFile& file = written.emplace_back(path, most);
        packed ? file.write(*packed)
               : source([&file](std::string_view piece) { file.write(piece); });
    }
    std::ranges::for_each(written, &OutputFile::commit);
}

void writeFile(const std::string& path, std::string_view content, Permissions most) {
    writeFiles({{path, sourceOf(content)}}, most);
}

bool fileExists(const std::string& path) {
    return fs::exists(statusOf(path));
}

bool isSameFile(const std::string& a, const std::string& b) {
    std::error_code absent;
    return fs::equivalent(a, b, absent) || fs::path(absolutePath(a)).lexically_normal() ==
                                               fs::path(absolutePath(b)).lexically_normal();
}

std::string absolutePath(const std::string& path) {
    std::error_code empty;
    return fs::absolute(path, empty).generic_string();
}

std::string fileName(const std::string& path) {
    return asUtf8(fs::path(path).filename().string());
}

std::string fileExtension(const std::string& path) {
    const QString name = QString::fromStdString(fileName(path));
    return name.contains('.') ? name.section('.', -1).toLower().toStdString() : "";
}

std::string asUtf8(const std::string& bytes) {
    return QString::fromStdString(bytes).toStdString();
}

} // namespace ballast
