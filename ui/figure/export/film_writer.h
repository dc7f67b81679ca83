#pragma once

#include <QImage>

#include <memory>

namespace ballast {

/// Encodes an animation from frames of one size. Methods throw OutputError.
class FilmWriter {
public:
    virtual ~FilmWriter() = default;
    virtual void addFrame(const QImage& image, int milliseconds) = 0;
    virtual QByteArray finish() = 0;
};

/// It loops.
std::unique_ptr<FilmWriter> makeGifWriter(QSize size, const QString& comment);

/// Through the program ffmpeg. A frame lasts a multiple of `tick` milliseconds.
std::unique_ptr<FilmWriter> makeMp4Writer(QSize size, int tick, const QString& comment);

/// Throws InputError if ffmpeg is not installed.
void checkForFfmpeg();

} // namespace ballast
