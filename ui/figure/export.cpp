#include "ui/figure/export.h"

#include "core/io/embedded_scene.h"
#include "core/io/files.h"
#include "ui/figure/formats.h"
#include "ui/figure/gif_writer.h"
#include "ui/qt_text.h"

#include <QFontDatabase>
#include <QSet>

namespace ballast {
namespace {

struct Format {
    std::string_view id;
    /// Null for one that is not a single page.
    QByteArray (*encode)(const Page&, const QString&);
};
constexpr std::array formats{Format{"pdf", toPdf}, Format{"svg", toSvg}, Format{"png", toPng},
                             Format{"tex", toTikz}, Format{"gif", nullptr}};

const Format& formatOf(const std::string& path) {
    return findById(formats, fileExtension(path), "figure format");
}

/// A line for people, then the scene for Ballast.
QString metadataOf(const Figure& figure, const Scene& scene) {
    QStringList panels;
    for (const FigurePanel& panel : figure.panels) {
        panels << (panel.subtitle.isEmpty() ? panel.title
                                            : QString("%1 (%2)").arg(panel.title, panel.subtitle));
    }
    return QString("Made with Ballast " BALLAST_VERSION ", seed %1: %2\n%3")
        .arg(QString::number(scene.seed), panels.join("; "), qt(embedScene(scene)));
}

} // namespace

void checkFigureFormat(const std::string& path) {
    formatOf(path);
}

bool namesAnimation(const std::string& path) {
    return fileExtension(path) == "gif" ||
           (fileExtension(path) == "png" && fileName(path).find("##") != std::string::npos);
}

bool printsScores(const Scene& scene) {
    return Arguments(figureParameters(), scene.figure.values).choice("scores") == "on";
}

QStringList warningsOf(const std::vector<Figure>& frames, const Scene& scene) {
    QStringList warnings;
    QSet<QString> kinds;
    for (const Figure& figure : frames) {
        for (const FigurePanel& panel : figure.panels) {
            for (const QString& note : panel.notes) {
                // From frame to frame the same note comes with other numbers.
                const QString kind =
                    panel.title + QString(note).removeIf([](QChar c) { return c.isDigit(); });
                if (!kinds.contains(kind)) {
                    kinds << kind;
                    warnings << panel.title + ": " + note;
                }
            }
        }
    }
    if (!QFontDatabase::families().contains(qt(scene.figure.font), Qt::CaseInsensitive)) {
        warnings << qt("the font " + inQuotes(scene.figure.font) +
                       " is not installed, so another stands in for it");
    }
    return warnings;
}

QByteArray encodeFigure(const Figure& figure, const Scene& scene, const std::string& path) {
    return formatOf(path).encode(pageOf(figure, scene), metadataOf(figure, scene));
}

FigureExport::FigureExport(Animation animation, Scene scene, std::string path)
    : animation_(std::move(animation)), scene_(std::move(scene)), path_(std::move(path)),
      first_(pageOf(animation_.frames.front(), scene_, namesAnimation(path_))) {
    checkWritable(pathOfFrame(0));
    first_.style.transparent = first_.style.transparent && formatOf(path_).encode;
}

FigureExport::~FigureExport() = default;

std::string FigureExport::pathOfFrame(Index frame) const {
    if (!namesAnimation(path_) || !formatOf(path_).encode) {
        return path_;
    }
    const std::size_t end = path_.rfind("##") + 2;
    const std::size_t start = path_.find_last_not_of('#', end - 1) + 1;
    return fmt::format("{}{:0{}}{}", path_.substr(0, start), frame + 1, end - start,
                       path_.substr(end));
}

void FigureExport::drawNextFrame() {
    const Figure& figure = animation_.frames[next_++];
    const Page page = pageOf(figure, scene_, namesAnimation(path_), &first_);
    if (const auto encode = formatOf(path_).encode) {
        files_.push_back(encode(page, metadataOf(figure, scene_)));
        return;
    }
    const QImage image = rasterise(page, page.dpi);
    if (!gif_) {
        gif_ = std::make_unique<GifWriter>(image.size(), page.style, metadataOf(figure, scene_));
    }
    // The loop rests at both ends.
    const int rest = framesLeft() == 0 ? 1500 : (next_ == 1 ? 600 : 0);
    gif_->addFrame(image, animation_.millisecondsPerFrame + rest);
}

void FigureExport::commit() {
    if (gif_) {
        files_.push_back(gif_->finish());
    }
    std::vector<std::pair<std::string, std::string_view>> all;
    for (const QByteArray& content : files_) {
        all.emplace_back(pathOfFrame(std::ssize(all)),
                         std::string_view(content.constData(), content.size()));
    }
    writeFiles(all);
}

} // namespace ballast
