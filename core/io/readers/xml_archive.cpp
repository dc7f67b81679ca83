#include "core/io/readers/xml_archive.h"

#include "core/base/limits.h"

#include <QIODevice>
#include <zip.h>

namespace ballast {
namespace {

/// Reads one member, and no further than the size it claims.
class Member : public QIODevice {
public:
    Member(zip_file_t* file, Index claimed) : file_(file, zip_fclose), claimed_(claimed) {
        QIODevice::open(ReadOnly);
    }

    bool isSequential() const override { return true; }
    Index unpacked() const { return unpacked_; }
    /// Reads to the end, where libzip compares the checksum.
    bool isIntact() {
        while (!read(1 << 16).isEmpty()) {
        }
        return intact_;
    }

protected:
    qint64 readData(char* data, qint64 most) override {
        const zip_int64_t count = file_ && intact_ ? zip_fread(file_.get(), data, most) : -1;
        unpacked_ += count;
        intact_ = count >= 0 && unpacked_ <= claimed_;
        return intact_ ? count : -1;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file_;
    Index claimed_;
    Index unpacked_ = 0;
    bool intact_ = true;
};

} // namespace

XmlArchive::XmlArchive(std::string_view bytes) : archive_(nullptr, zip_discard) {
    zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
    if (!archive_) {
        zip_source_free(source);
        throw InputError("the workbook is damaged or cut short");
    }
}

bool XmlArchive::contains(const std::string& part) const {
    return zip_name_locate(archive_.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
}

void XmlArchive::parse(const std::string& part,
                       const std::function<void(QXmlStreamReader&)>& onToken,
                       const Progress& progress) const {
    zip_stat_t status;
    if (zip_stat(archive_.get(), part.c_str(), ZIP_FL_NOCASE, &status) != 0) {
        throw InputError("the workbook is damaged: it lacks {}", part);
    }
    if (status.size > limits::fileBytes) {
        throw InputError("the workbook unpacks to {} MiB, more than the limit of {} MiB",
                         status.size >> 20, limits::fileBytes >> 20);
    }
    const auto size = static_cast<Index>(status.size);
    Member member(zip_fopen_index(archive_.get(), status.index, 0), size);
    QXmlStreamReader xml(&member);
    for (Index tokens = 0; !xml.atEnd(); ++tokens) {
        xml.readNext();
        if (tokens % 4096 == 0) {
            progress.report(member.unpacked(), size);
        }
        if (xml.isDTD()) {
            xml.raiseError("it declares entities, which no workbook does");
        } else if (xml.isStartElement() || xml.isEndElement()) {
            onToken(xml);
        }
    }
    if (xml.hasError() || !member.isIntact()) {
        throw InputError("the workbook is damaged in {}: {}", part,
                         xml.hasError() ? xml.errorString().toStdString() : "wrong checksum");
    }
}

} // namespace ballast
