#include "ui/figure/export/export.h"

#include "core/io/files.h"
#include "core/scene/scene_tables.h"
#include "ui/figure/export/film_writer.h"
#include "ui/figure/export/formats.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

struct Format {
    std::string_view id;
    /// Null for one that is not a single page.
    QByteArray (*encode)(const Page&, const QString&, const PaintOptions&);
};
constexpr std::array formats{Format{"pdf", toPdf},        Format{"svg", toSvg},
                             Format{"png", toPng},        Format{"tex", toTikz},
                             Format{"gif", nullptr},      Format{"mp4", nullptr},
                             Format{"csv", toCoordinates}};

const Format& formatOf(const std::string& path) {
    return findById(formats, fileExtension(path), "figure format");
}

/// A line for people, then the scene for Ballast.
QString metadataOf(const Page& page, Seed seed, const EmbeddedScene& embedded) {
    return QString("Made with Ballast " BALLAST_VERSION ", seed %1: %2\n%3")
        .arg(QString::number(seed), page.summary, qt(embedded.text));
}

std::string pathOfFrame(const std::string& path, Index frame) {
    if (!namesAnimation(path) || !formatOf(path).encode) {
        return path;
    }
    const std::size_t end = path.rfind("##") + 2;
    const std::size_t start = path.find_last_not_of('#', end - 1) + 1;
    return fmt::format("{}{:0{}}{}", path.substr(0, start), frame + 1, end - start,
                       path.substr(end));
}

QByteArray encodeFilm(const FigureContent& content, const Scene& scene,
                      const EmbeddedScene& embedded, const Page& model, const std::string& path,
                      const Progress& progress) {
    const int tick = *content.millisecondsPerFrame;
    const Index count = content.frameCount();
    std::unique_ptr<FilmWriter> film;
    for (Index frame = 0; frame < count; ++frame) {
        progress.report(frame, count);
        Page page = pageOf(content, scene, frame, &model);
        page.style.transparent = false;
        const QImage image = rasterise(page, page.dpi, progress.stop);
        if (!film) {
            const QString metadata = metadataOf(page, scene.seed, embedded);
            film = fileExtension(path) == "gif"
                       ? makeGifWriter(image.size(), metadata)
                       : makeMp4Writer(image.size(), tick, metadata.section('\n', 0, 0));
        }
        // It rests at both ends.
        const int atEnds = frame == count - 1 ? 1500 : (frame == 0 ? 600 : 0);
        film->addFrame(image, tick + std::max(atEnds, content.extraMillisecondsAt(frame)));
    }
    return film->finish();
}

} // namespace

void checkFigureFormat(const std::string& path) {
    if (formatOf(path).id == "mp4") {
        checkForFfmpeg();
    }
}

void checkChartFormat(const std::string& path) {
    if (namesAnimation(path)) {
        throw InputError("a chart is a still figure: a .pdf, .svg, .png or .tex");
    }
    checkFigureFormat(path);
}

bool carriesScene(const std::string& path) {
    return fileExtension(path) != "csv" && fileExtension(path) != "mp4";
}

QByteArray encodePage(const Page& page, const Scene& scene, const EmbeddedScene& embedded,
                      const std::string& path, const std::stop_token& stop) {
    return formatOf(path).encode(page, metadataOf(page, scene.seed, embedded),
                                 {scene.figure.arguments()[rasteriseKey], stop});
}

void writeFigure(const FigureContent& content, const Scene& scene, const EmbeddedScene& embedded,
                 const std::string& path, const Progress& progress) {
    content.millisecondsPerFrame ? checkFigureFormat(path) : checkChartFormat(path);
    checkWritable(pathOfFrame(path, 0));
    const Page model = modelPageOf(content, scene);
    std::vector<QByteArray> files;
    if (!formatOf(path).encode) {
        files.push_back(encodeFilm(content, scene, embedded, model, path, progress));
    } else if (!namesAnimation(path)) {
        files.push_back(encodePage(model, scene, embedded, path, progress.stop));
    }
    while (std::ssize(files) < content.frameCount() && formatOf(path).encode &&
           namesAnimation(path)) {
        progress.report(std::ssize(files), content.frameCount());
        files.push_back(encodePage(pageOf(content, scene, std::ssize(files), &model), scene,
                                   embedded, path, progress.stop));
    }
    std::vector<std::pair<std::string, TextSource>> all;
    all.reserve(files.size());
    for (const QByteArray& bytes : files) {
        all.emplace_back(pathOfFrame(path, std::ssize(all)),
                         sourceOf(std::string_view(bytes.constData(), bytes.size())));
    }
    throwIfCancelled(progress.stop);
    writeFiles(all, permissionsOf(scene));
}

} // namespace ballast
