#include "core/base/errors.h"
#include "core/io/files.h"
#include "ui/figure/export/film_writer.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace ballast {
namespace {

class Mp4Writer : public FilmWriter {
public:
    Mp4Writer(QSize size, int tick, const QString& comment) : tick_(tick) {
        // Players want H.264, an even width and height, these pixels and colours, and a usual frame
        // rate. Unless the codec is named, an ffmpeg that lacks it takes another.
        QStringList arguments =
            QString(
                "-v error -f rawvideo -pix_fmt rgba -s %1x%2 -framerate 1000/%3 -i - -vf "
                "crop=trunc(iw/2)*2:trunc(ih/2)*2:0:0,scale=out_color_matrix=bt709 -pix_fmt "
                "yuv420p "
                "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -r 30 -crf 16 "
                "-c:v libx264 -movflags +faststart")
                .arg(size.width())
                .arg(size.height())
                .arg(tick)
                .split(' ');
        ffmpeg_.start(QStandardPaths::findExecutable("ffmpeg"), arguments << "-metadata"
                                                                          << "comment=" + comment
                                                                          << path());
        check(ffmpeg_.waitForStarted(-1));
    }
    Mp4Writer(const Mp4Writer&) = delete;
    Mp4Writer& operator=(const Mp4Writer&) = delete;

    ~Mp4Writer() override {
        ffmpeg_.kill();
        ffmpeg_.waitForFinished(-1);
    }

    void addFrame(const QImage& image, int milliseconds) override {
        const QImage pixels = image.convertToFormat(QImage::Format_RGBX8888);
        for (int shown = 0; shown < milliseconds; shown += tick_) {
            ffmpeg_.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
            while (ffmpeg_.bytesToWrite() > 0) {
                check(ffmpeg_.waitForBytesWritten(-1));
            }
            check(ffmpeg_.state() == QProcess::Running);
        }
    }

    QByteArray finish() override {
        ffmpeg_.closeWriteChannel();
        ffmpeg_.waitForFinished(-1);
        QFile file(path());
        check(ffmpeg_.exitStatus() == QProcess::NormalExit && ffmpeg_.exitCode() == 0 &&
              file.open(QFile::ReadOnly));
        return file.readAll();
    }

private:
    QString path() const { return folder_.filePath("film.mp4"); }

    void check(bool well) {
        if (!well) {
            ffmpeg_.waitForFinished(1000);
            const QByteArray said = ffmpeg_.readAllStandardError().simplified();
            throw OutputError("ffmpeg could not write the MP4: " +
                              (said.isEmpty() ? ffmpeg_.errorString().toStdString()
                                              : said.left(300).toStdString()));
        }
    }

    int tick_;
    QTemporaryDir folder_;
    QProcess ffmpeg_;
};

} // namespace

std::unique_ptr<FilmWriter> makeMp4Writer(QSize size, int tick, const QString& comment) {
    return std::make_unique<Mp4Writer>(size, tick, comment);
}

void checkForFfmpeg() {
    if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
        throw InputError("an MP4 needs the program ffmpeg, which is not installed; a GIF or PNG "
                         "frames need nothing");
    }
}

} // namespace ballast
