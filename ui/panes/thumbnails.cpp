#include "ui/panes/thumbnails.h"

#include "core/base/errors.h"
#include "core/classify/one_vs_rest.h"
#include "core/pipeline/catalogue.h"
#include "core/pipeline/fit.h"
#include "core/pipeline/resample.h"
#include "core/pipeline/training.h"
#include "core/tables/workspace.h"
#include "ui/figure/canvas/geometry.h"
#include "ui/figure/model/backdrop.h"
#include "ui/figure/model/framing.h"

#include <QPainter>

namespace ballast {
namespace {

/// An even sample, which leaves a rare class enough rows for a method to work on.
Dataset thumbnailSample(const Dataset& data) {
    constexpr double fewest = 40;
    const double share =
        std::min(static_cast<double>(thumbnailRows) / static_cast<double>(data.labels.size()), 1.0);
    Indices rare = thinned(
        data,
        std::min(fewest / static_cast<double>(std::max<Index>(data.minorityCount(), 1)), 1.0));
    std::erase_if(rare, [&](Index row) { return !data.isMinority(row); });
    Indices rows;
    std::ranges::set_union(thinned(data, share), rare, std::back_inserter(rows));
    return data.subset(rows);
}

/// The minority's side, in cells of two pixels.
void shadeMinority(QPainter& painter, const Frame& frame, const Workspace& workspace,
                   const Model& model, const QColor& colour) {
    const SharedPlaneScores scores = model.onPlane(workspace.planeInWorking());
    for (int y = 0; y < frame.rect().height(); y += 2) {
        for (int x = 0; x < frame.rect().width(); x += 2) {
            if (const QPointF place = frame.toPlane(QPointF(x + 1, y + 1));
                scores->above(0, place.x(), place.y()) > 0) {
                painter.fillRect(x, y, 2, 2, colour);
            }
        }
    }
}

Fit tryRecipe(const Dataset& data, const Recipe& recipe, Seed seed, const std::stop_token& stop) {
    try {
        return findClassifier(recipe.classifier.id).traits.resamples
                   ? fit(data, recipe, seed, {.stop = stop})
                   : Fit{resample(data, recipe, seed, {.stop = stop})};
    } catch (const InputError&) {
        // Choosing the method tells why it cannot run.
        return {{data.points.rows()}};
    }
}

} // namespace

QImage drawThumbnail(const Workspace& workspace, const Recipe& recipe, Seed seed,
                     const Style& style, QSize size, ThumbnailOf what,
                     const std::stop_token& stop) {
    const Dataset sample = thumbnailSample(workspace.working);
    const Fit outcome = tryRecipe(sample, recipe, seed, stop);
    const Resampling& resampling = outcome.resampling;
    const ViewPoints view = workspace.toView(stacked(sample.points, resampling.points));
    const Backdrop backdrop(workspace);
    const bool closeUp = what == ThumbnailOf::Minority;
    const Frame frame(
        QRectF({}, size).adjusted(2, 2, -2, -2),
        fitView(closeUp ? backdrop.inBulk(backdrop.minority.points) : backdrop.framed, {}));

    QImage picture(2 * size, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(2);
    picture.fill(style.background());
    QPainter painter(&picture);
    if (outcome.model && !outcome.model->byClass()) {
        shadeMinority(painter, frame, workspace, *outcome.model,
                      style.colour({.ink = Ink::Minority, .strength = 0.25}));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const bool cleans = findSampler(recipe.steps.back().id).traits.family == Family::Cleaning;
    const auto inkOf = [&](Index row) {
        if (resampling.isRemoved(row)) {
            return cleans ? Ink::Wine : Ink::Faint;
        }
        return kindOfRow(sample, row);
    };
    // A close-up is about the new points, which many real ones would hide.
    const Ink lower = closeUp ? Ink::Minority : Ink::Synthetic;
    const Ink upper = closeUp ? Ink::Synthetic : Ink::Minority;
    for (const Ink ink : {Ink::Faint, Ink::Majority, lower, upper, Ink::Wine}) {
        const double radius = closeUp && ink == Ink::Synthetic ? 0.7 : 1.2;
        painter.setBrush(style.colour({.ink = ink, .strength = ink == Ink::Faint ? 0.3 : 1}));
        for (Index row = 0; row < view.xy.rows(); ++row) {
            if (inkOf(row) == ink && !(closeUp && ink == Ink::Majority)) {
                painter.drawEllipse(frame.toDevice(QPointF(view.xy(row, 0), view.xy(row, 1))),
                                    radius, radius);
            }
        }
    }
    if (closeUp) {
        painter.setPen(style.colour({.ink = Ink::Faint, .strength = 0.35}));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF({}, size).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    return picture;
}

} // namespace ballast
