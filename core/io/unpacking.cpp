#include "core/io/unpacking.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/io/zip_archive.h"

#include <QString>

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <memory>
#include <utility>

namespace ballast {
namespace {

[[noreturn]] void refuseAsDamaged(const char* reason) {
    throw InputError("the archive is damaged or cut short{}{}", reason ? ": " : "",
                     reason ? trimmed(reason) : "");
}

/// libarchive would not check the checksum or the length. A file may be several streams in a row.
std::string gunzipped(std::string& bytes, const Progress& progress) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    constexpr int gzipOnly = 16 + MAX_WBITS;
    inflateInit2(&stream, gzipOnly);
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
    std::string content;
    std::string block(1 << 20, '\0');
    for (bool more = true; more;) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = static_cast<uInt>(block.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            refuseAsDamaged(stream.msg);
        }
        content.append(block, 0, block.size() - stream.avail_out);
        limits::checkUnpacked(std::ssize(content));
        progress.report(std::ssize(bytes) - stream.avail_in, std::ssize(bytes));
        if (status == Z_STREAM_END) {
            // tar may pad its output with zeros.
            more =
                bytes.find_first_not_of('\0', bytes.size() - stream.avail_in) != std::string::npos;
            inflateReset(&stream);
        }
    }
    return content;
}

/// Walks through a tar archive, or through a bzip2 or xz file as an archive of one.
class ArchiveReader {
public:
    ArchiveReader(std::string_view bytes, bool isTar) : size_(std::ssize(bytes)), isTar_(isTar) {
        if (isTar) {
            archive_read_support_format_tar(handle_.get());
        } else {
            archive_read_support_filter_bzip2(handle_.get());
            archive_read_support_filter_xz(handle_.get());
            archive_read_support_format_raw(handle_.get());
        }
        check(archive_read_open_memory(handle_.get(), bytes.data(), bytes.size()));
    }

    /// Moves to the next file, and gives its name.
    std::optional<std::string> next() {
        for (archive_entry* entry = nullptr;
             check(archive_read_next_header(handle_.get(), &entry)) != ARCHIVE_EOF;) {
            if (archive_entry_filetype(entry) == AE_IFREG) {
                const char* const name = archive_entry_pathname(entry);
                return name ? name : "";
            }
        }
        return std::nullopt;
    }

    std::string content(const Progress& progress) {
        // Bytes that no decompressor takes would be passed on as they are.
        check(!isTar_ && archive_filter_count(handle_.get()) == 1 ? ARCHIVE_FATAL : ARCHIVE_OK);
        std::string text;
        std::string block(1 << 20, '\0');
        while (const Index count = archive_read_data(handle_.get(), block.data(), block.size())) {
            check(count < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
            limits::checkUnpacked(std::ssize(text) + count);
            text.append(block, 0, count);
            progress.report(archive_filter_bytes(handle_.get(), -1), size_);
        }
        // So would a further stream that is cut within its first bytes be passed over.
        check(!isTar_ && archive_filter_bytes(handle_.get(), -1) < size_ ? ARCHIVE_FATAL
                                                                         : ARCHIVE_OK);
        return text;
    }

private:
    int check(int status) const {
        if (status < ARCHIVE_WARN) {
            refuseAsDamaged(archive_error_string(handle_.get()));
        }
        return status;
    }

    std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
    Index size_;
    bool isTar_;
};

/// macOS stores an accent apart from its letter, and tar may put "./" in front.
QString plainName(const std::string& name) {
    return QString::fromStdString(name.substr(name.starts_with("./") ? 2 : 0))
        .normalized(QString::NormalizationForm_C);
}

std::string chosenAmong(std::vector<std::string> names, const std::optional<std::string>& member) {
    // Folders, and hidden files.
    std::erase_if(names, [](const std::string& name) {
        return name.ends_with('/') || name[name.rfind('/') + 1] == '.';
    });
    if (names.empty()) {
        throw InputError("the archive holds no file");
    }
    if (member) {
        const auto found = std::ranges::find(names, plainName(*member), plainName);
        if (found == names.end()) {
            throw InputError("the archive has no file {}; it holds {}", inQuotes(*member),
                             listed(names));
        }
        return *found;
    }
    if (contains(names, "mimetype")) {
        throw InputError("this is an OpenDocument file; save it as .xlsx or CSV");
    }
    if (names[0].ends_with(".npy")) {
        throw InputError("this is a NumPy .npz file; write the table with numpy.savetxt");
    }
    if (names.size() > 1) {
        throw InputError("the archive holds {} files; choose one (--member): {}", names.size(),
                         listed(names));
    }
    return names[0];
}

std::string fromTar(std::string_view bytes, const std::optional<std::string>& member,
                    const Progress& progress) {
    std::vector<std::string> names;
    for (ArchiveReader reader(bytes, true);
         const std::optional<std::string> name = reader.next();) {
        names.push_back(*name);
    }
    const std::string chosen = chosenAmong(names, member);
    ArchiveReader reader(bytes, true);
    while (reader.next() != chosen) {
    }
    return reader.content(progress);
}

} // namespace

bool looksLikeXlsx(std::string_view bytes) {
    if (!bytes.starts_with("PK\x03\x04")) {
        return false;
    }
    const ZipArchive archive(bytes);
    return archive.contains("[Content_Types].xml") || archive.contains("xl/workbook.xml");
}

std::string unpacked(std::string bytes, std::optional<std::string> member,
                     const Progress& progress) {
    // An archive can be made to hold itself, so the layers are counted.
    for (int layer = 0; layer < 3; ++layer) {
        const auto hasAt = [&](std::size_t place, std::string_view mark) {
            return place < bytes.size() && std::string_view(bytes).substr(place).starts_with(mark);
        };
        if (hasAt(0, "\x1f\x8b")) {
            bytes = gunzipped(bytes, progress);
        } else if ((hasAt(0, "BZh") && hasAt(4, "1AY&")) || hasAt(0, "\3757zXZ")) {
            ArchiveReader reader(bytes, false);
            reader.next();
            bytes = reader.content(progress);
        } else if (hasAt(0, "PK\x03\x04") && !looksLikeXlsx(bytes)) {
            const ZipArchive archive(bytes);
            bytes = archive.read(chosenAmong(archive.names(), std::exchange(member, {})), progress);
        } else if (hasAt(257, "ustar") && bytes.find('\0') < 257) {
            bytes = fromTar(bytes, std::exchange(member, {}), progress);
        }
    }
    if (member) {
        throw InputError("this is no zip or tar archive, so it has no file {} (--member)",
                         inQuotes(*member));
    }
    return bytes;
}

} // namespace ballast
