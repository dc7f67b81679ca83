#include "ui/figure/export/film_writer.h"
#include "ui/figure/page/rasters.h"

#include <gif_lib.h>

#include <array>

namespace ballast {
namespace {

class GifWriter : public FilmWriter {
public:
    GifWriter(QSize size, const QString& comment) {
        const auto append = [](GifFileType* file, const GifByteType* data, int count) {
            static_cast<QByteArray*>(file->UserData)
                ->append(reinterpret_cast<const char*>(data), count);
            return count;
        };
        file_ = EGifOpen(&bytes_, append, nullptr);
        check(file_ ? GIF_OK : GIF_ERROR);
        EGifSetGifVersion(file_, true);
        check(EGifPutScreenDesc(file_, size.width(), size.height(), 8, 0, nullptr));
        check(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(file_, 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(file_, 3, "\1\0\0"));
        check(EGifPutExtensionTrailer(file_));
        check(EGifPutComment(file_, comment.toUtf8().constData()));
    }
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    ~GifWriter() override {
        if (file_) {
            EGifCloseFile(file_, nullptr);
        }
    }

    /// Each frame has a table of its own colours.
    void addFrame(const QImage& image, int milliseconds) override {
        const QImage indexed = withFewColours(image, 0.5);
        std::array<GifColorType, 256> table{};
        std::ranges::transform(indexed.colorTable(), table.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)),
                                static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        const ColorMapObject map{256, 8, false, table.data()};
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, milliseconds / 10, unchanged};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, 4, extension.data()));
        check(EGifPutImageDesc(file_, 0, 0, image.width(), image.height(), false, &map));
        std::vector<GifPixelType> line(image.width());
        for (int y = 0; y < image.height(); ++y) {
            const auto* const now = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            const auto* const before =
                previous_.isNull() ? nullptr
                                   : reinterpret_cast<const QRgb*>(previous_.constScanLine(y));
            const uchar* const codes = indexed.constScanLine(y);
            for (int x = 0; x < image.width(); ++x) {
                line[x] = before && before[x] == now[x] ? unchanged : codes[x];
            }
            check(EGifPutLine(file_, line.data(), image.width()));
        }
        previous_ = image;
    }

    QByteArray finish() override {
        check(EGifCloseFile(std::exchange(file_, nullptr), nullptr));
        return bytes_;
    }

private:
    /// Stands for a pixel that is as it was in the frame before.
    static constexpr uchar unchanged = 255;

    void check(int status) const {
        if (status == GIF_ERROR) {
            throw OutputError(
                fmt::format("cannot encode the GIF (error {})", file_ ? file_->Error : 0));
        }
    }

    QByteArray bytes_;
    QImage previous_;
    GifFileType* file_ = nullptr;
};

} // namespace

std::unique_ptr<FilmWriter> makeGifWriter(QSize size, const QString& comment) {
    return std::make_unique<GifWriter>(size, comment);
}

} // namespace ballast
