#include "core/io/compression.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/case_folding.h"

#include <archive.h>
#include <archive_entry.h>

#include <map>
#include <memory>

namespace ballast {
namespace {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

/// Walks through the files of an archive. A plain compressed file counts as an archive of one.
class ArchiveReader {
public:
    explicit ArchiveReader(std::string_view bytes) : size_(std::ssize(bytes)) {
        for (const auto support :
             {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
              archive_read_support_filter_xz, archive_read_support_format_zip_seekable,
              archive_read_support_format_tar}) {
            support(handle_.get());
        }
        if (!bytes.starts_with("PK")) {
            archive_read_support_format_raw(handle_.get());
        }
        check(archive_read_open_memory(handle_.get(), bytes.data(), bytes.size()));
    }

    /// Moves to the next file and gives its name. Folders and hidden files are passed over.
    std::optional<std::string> next() {
        for (archive_entry* entry = nullptr;
             check(archive_read_next_header(handle_.get(), &entry)) != ARCHIVE_EOF;) {
            const char* const spelt = archive_entry_pathname(entry);
            const std::string name = spelt ? spelt : "";
            if (archive_entry_filetype(entry) == AE_IFREG &&
                (holdsOneFile() || name[name.rfind('/') + 1] != '.')) {
                checkSize(archive_entry_size(entry));
                return name;
            }
        }
        return std::nullopt;
    }

    bool holdsOneFile() const { return archive_format(handle_.get()) == ARCHIVE_FORMAT_RAW; }

    std::string content(const Progress& progress) {
        // Bytes that no decompressor takes are passed on as they are.
        check(holdsOneFile() && archive_filter_count(handle_.get()) == 1 ? ARCHIVE_FATAL
                                                                         : ARCHIVE_OK);
        std::string text;
        std::string block(1 << 20, '\0');
        while (const Index count = archive_read_data(handle_.get(), block.data(), block.size())) {
            // A wrong checksum is only a warning.
            check(count < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
            checkSize(std::ssize(text) + count);
            text.append(block, 0, count);
            progress.report(archive_filter_bytes(handle_.get(), -1), size_);
        }
        return text;
    }

private:
    int check(int status) const {
        if (status < ARCHIVE_WARN) {
            const char* const reason = archive_error_string(handle_.get());
            throw InputError("the archive is damaged or cut short, or has a password{}{}",
                             reason ? ": " : "", reason ? trimmed(reason) : "");
        }
        return status;
    }

    static void checkSize(Index bytes) {
        if (bytes > limits::fileBytes) {
            throw InputError("the archive unpacks to more than the limit of {} MiB",
                             limits::fileBytes >> 20);
        }
    }

    ArchiveHandle handle_{archive_read_new(), archive_read_free};
    Index size_;
};

la_ssize_t appendPacked(archive* /*writer*/, void* packed, const void* bytes, std::size_t count) {
    static_cast<std::string*>(packed)->append(static_cast<const char*>(bytes), count);
    return static_cast<la_ssize_t>(count);
}

} // namespace

bool isCompressed(std::string_view bytes) {
    const bool bzip2 =
        bytes.starts_with("BZh") && bytes.size() > 10 && bytes.substr(4, 4) == "1AY&";
    return bzip2 || bytes.starts_with("\x1f\x8b") || bytes.starts_with("\3757zXZ") ||
           bytes.starts_with("PK\x03\x04");
}

std::string unpacked(std::string_view bytes, const std::optional<std::string>& member,
                     const Progress& progress) {
    std::vector<std::string> names;
    for (ArchiveReader reader(bytes); const std::optional<std::string> name = reader.next();) {
        if (reader.holdsOneFile() || name == member) {
            return reader.content(progress);
        }
        if (*name == "mimetype") {
            throw InputError("this is an OpenDocument file; save it as .xlsx or CSV");
        }
        if (name->ends_with(".npy")) {
            throw InputError("this is a NumPy .npz file; write the table with numpy.savetxt");
        }
        names.push_back(*name);
    }
    if (names.empty()) {
        throw InputError("the archive holds no file");
    }
    if (names.size() > 1) {
        throw InputError("the archive holds {} files; choose one (--member): {}", names.size(),
                         listed(names));
    }
    ArchiveReader reader(bytes);
    reader.next();
    return reader.content(progress);
}

std::optional<std::string> compressedFor(const std::string& name, const TextSource& source) {
    const std::size_t dot = name.rfind('.');
    const std::string ending = dot == std::string::npos ? "" : folded(name.substr(dot + 1));
    const std::map<std::string_view, int> filters{{"gz", ARCHIVE_FILTER_GZIP},
                                                  {"bz2", ARCHIVE_FILTER_BZIP2},
                                                  {"xz", ARCHIVE_FILTER_XZ},
                                                  {"zip", ARCHIVE_FILTER_NONE}};
    if (!filters.contains(ending)) {
        return std::nullopt;
    }
    const std::string content = wholeTextOf(source);
    std::string packed;
    const ArchiveHandle writer(archive_write_new(), archive_write_free);
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), 0644);
    archive_entry_set_pathname(entry.get(), name.substr(0, dot).c_str());
    archive_entry_set_size(entry.get(), std::ssize(content));
    archive_write_add_filter(writer.get(), filters.at(ending));
    // The same rows give the same bytes.
    archive_write_set_filter_option(writer.get(), "gzip", "timestamp", nullptr);
    archive_write_set_format(writer.get(),
                             ending == "zip" ? ARCHIVE_FORMAT_ZIP : ARCHIVE_FORMAT_RAW);
    archive_write_set_bytes_per_block(writer.get(), 0);
    if (archive_write_open(writer.get(), &packed, nullptr, appendPacked, nullptr) != ARCHIVE_OK ||
        archive_write_header(writer.get(), entry.get()) < ARCHIVE_WARN ||
        archive_write_data(writer.get(), content.data(), content.size()) != std::ssize(content) ||
        archive_write_close(writer.get()) != ARCHIVE_OK) {
        throw OutputError("the file could not be compressed");
    }
    return packed;
}

} // namespace ballast
