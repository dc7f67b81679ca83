#include "core/io/zip_archive.h"

#include "core/base/errors.h"
#include "core/base/limits.h"

#include <zip.h>

#include <algorithm>

namespace ballast {

ZipArchive::ZipArchive(std::string_view bytes) : archive_(nullptr, zip_discard) {
    zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
    if (!archive_) {
        zip_source_free(source);
        throw InputError("the archive or workbook is damaged or cut short");
    }
}

std::vector<std::string> ZipArchive::names() const {
    std::vector<std::string> all;
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive_.get(), 0); ++i) {
        const char* const name = zip_get_name(archive_.get(), i, ZIP_FL_ENC_GUESS);
        all.emplace_back(name ? name : "");
    }
    return all;
}

bool ZipArchive::contains(const std::string& name) const {
    return zip_name_locate(archive_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

std::string ZipArchive::read(const std::string& name, const Progress& progress) const {
    zip_stat_t status;
    if (zip_stat(archive_.get(), name.c_str(), 0, &status) != 0 &&
        zip_stat(archive_.get(), name.c_str(), ZIP_FL_NOCASE, &status) != 0) {
        throw InputError("the file is damaged: it lacks {}", name);
    }
    const auto claimed =
        static_cast<Index>(std::min<zip_uint64_t>(status.size, limits::fileBytes + 1));
    limits::checkUnpacked(claimed);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(archive_.get(), status.index, 0), zip_fclose);
    if (!file) {
        throw InputError("cannot unpack {}: {}", name, zip_strerror(archive_.get()));
    }
    std::string content;
    std::string block(1 << 20, '\0');
    // libzip compares the checksum once it is asked for more than there is.
    while (const Index count = zip_fread(file.get(), block.data(), block.size())) {
        if (count < 0 || std::ssize(content) + count > claimed) {
            throw InputError("{} is damaged: its content does not match its checksum", name);
        }
        content.append(block, 0, count);
        progress.report(std::ssize(content), claimed);
    }
    return content;
}

std::string zipOf(const std::string& name, std::string_view content, Permissions permissions) {
    const auto check = [](bool well) {
        if (!well) {
            throw OutputError("the file could not be compressed");
        }
    };
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> target(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip, void (*)(zip*)> archive(
        zip_open_from_source(target.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    check(archive != nullptr);
    zip_source_keep(target.get());
    check(zip_file_add(archive.get(), name.c_str(),
                       zip_source_buffer(archive.get(), content.data(), content.size(), 0),
                       ZIP_FL_ENC_UTF_8) == 0);
    constexpr zip_uint16_t firstOfJanuary1980 = 0x21;
    constexpr zip_uint32_t plainFile = 0100000;
    zip_file_set_dostime(archive.get(), 0, 0, firstOfJanuary1980, 0);
    zip_file_set_external_attributes(archive.get(), 0, 0, ZIP_OPSYS_UNIX,
                                     (plainFile | static_cast<zip_uint32_t>(permissions)) << 16);
    // The default level of 9 takes several times as long, and saves little.
    zip_set_file_compression(archive.get(), 0, ZIP_CM_DEFLATE, 6);
    check(zip_close(archive.get()) == 0);
    static_cast<void>(archive.release());

    zip_stat_t status;
    check(zip_source_stat(target.get(), &status) == 0 && zip_source_open(target.get()) == 0);
    std::string packed(status.size, '\0');
    check(zip_source_read(target.get(), packed.data(), packed.size()) == std::ssize(packed));
    return packed;
}

} // namespace ballast
