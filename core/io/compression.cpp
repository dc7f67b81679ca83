#include "core/io/compression.h"

#include "core/base/errors.h"
#include "core/io/zip_archive.h"

#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

#include <map>
#include <memory>

namespace ballast {
namespace {

la_ssize_t appendPacked(archive* /*writer*/, void* packed, const void* bytes, std::size_t count) {
    static_cast<std::string*>(packed)->append(static_cast<const char*>(bytes), count);
    return static_cast<la_ssize_t>(count);
}

std::string packedAs(int format, int filter, const std::string& name, const std::string& content,
                     Permissions permissions) {
    std::string packed;
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(),
                                                             archive_write_free);
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), static_cast<unsigned short>(permissions));
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_size(entry.get(), std::ssize(content));
    archive_write_add_filter(writer.get(), filter);
    // The same rows give the same bytes.
    archive_write_set_filter_option(writer.get(), "gzip", "timestamp", nullptr);
    archive_write_set_format(writer.get(), format);
    archive_write_set_bytes_per_block(writer.get(), 0);
    if (archive_write_open(writer.get(), &packed, nullptr, appendPacked, nullptr) != ARCHIVE_OK ||
        archive_write_header(writer.get(), entry.get()) < ARCHIVE_WARN ||
        archive_write_data(writer.get(), content.data(), content.size()) != std::ssize(content) ||
        archive_write_close(writer.get()) != ARCHIVE_OK) {
        throw OutputError("the file could not be compressed");
    }
    return packed;
}

} // namespace

std::optional<std::string> compressedFor(const std::string& name, const TextSource& source,
                                         Permissions most) {
    static const QRegularExpression packedName(R"(^(.*?)\.(zip|tar|tgz|(?:tar\.)?(gz|bz2|xz))$)",
                                               QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = packedName.match(QString::fromStdString(name));
    if (!parts.hasMatch()) {
        return std::nullopt;
    }
    const std::string content = wholeTextOf(source);
    const QString ending = parts.captured(2).toLower();
    std::string inner = parts.captured(1).toStdString();
    if (inner.find('.') == std::string::npos) {
        inner += content.starts_with('{') ? ".json" : ".csv";
    }
    const Permissions permissions = most & Permissions{0644};
    if (ending == "zip") {
        return zipOf(inner, content, permissions);
    }
    const std::map<QString, int> filters{{"", ARCHIVE_FILTER_NONE},
                                         {"gz", ARCHIVE_FILTER_GZIP},
                                         {"bz2", ARCHIVE_FILTER_BZIP2},
                                         {"xz", ARCHIVE_FILTER_XZ}};
    return packedAs(ending.startsWith('t') ? ARCHIVE_FORMAT_TAR_GNUTAR : ARCHIVE_FORMAT_RAW,
                    filters.at(ending == "tgz" ? "gz" : parts.captured(3).toLower()), inner,
                    content, permissions);
}

} // namespace ballast
