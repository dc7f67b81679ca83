#include "ui/exporting/page_draft.h"

#include "ui/figure/export/export.h"
#include "ui/figure/export/page_warnings.h"
#include "ui/figure/page/paint_page.h"

namespace ballast {
namespace {

/// Enough to see how an animation moves, and few enough to hold.
constexpr Index mostImages = 60;

QImage previewOf(const Page& page, const PageDraft::Request& request, const std::stop_token& stop) {
    const QSizeF pixels = page.millimetres.scaled(request.room, Qt::KeepAspectRatio);
    return seenWith(request.vision,
                    rasterise(page, pixels.width() * 25.4 / page.millimetres.width(), stop));
}

} // namespace

PageDraft::PageDraft() {
    for (const Job* const job : {&working_, &drawing_, &filming_}) {
        connect(job, &Job::failed, this, &PageDraft::fail);
    }
    // During a drag each picture is finished before the next is begun, or none would ever show.
    connect(&drawing_, &Job::finished, this, [this] { stale_ ? draw() : film(); });
}

void PageDraft::request(const Request& next, const KnownWork& known) {
    if (std::exchange(request_, next) == next) {
        return;
    }
    filming_.cancel();
    const std::pair wanted(contentSettingsOf(next.scene), namesAnimation(next.path));
    if (std::exchange(contentFor_, wanted) == wanted) {
        stale_ = true;
        if (!drawing_.isRunning()) {
            draw();
        }
        return;
    }
    content_.reset();
    drawing_.cancel();
    working_.start([this, wanted, known](const Progress& progress) {
        return [this, content = std::make_shared<const FigureContent>(
                          contentOf(wanted.first, wanted.second, known, progress))] {
            content_ = content;
            draw();
        };
    });
    emit changed();
}

void PageDraft::giveUp(const QString& reason) {
    for (Job* const job : {&working_, &drawing_, &filming_}) {
        job->cancel();
    }
    request_.reset();
    contentFor_.reset();
    content_.reset();
    fail(reason);
}

void PageDraft::fail(const QString& reason) {
    drawn_.reset();
    obstacle_ = reason;
    emit changed();
}

void PageDraft::draw() {
    stale_ = false;
    if (!content_) {
        return;
    }
    drawing_.start([this, content = content_, request = *request_](const Progress& progress) {
        checkFigureFormat(request.path);
        const Page page = modelPageOf(*content, request.scene);
        const Drawn drawn{page,
                          layOutPage(page),
                          warningsOf(*content, page, request.scene, request.path),
                          {previewOf(page, request, progress.stop)}};
        return [this, shared = std::make_shared<const Drawn>(drawn)] {
            drawn_ = shared;
            obstacle_.clear();
            emit changed();
        };
    });
}

void PageDraft::film() {
    if (!drawn_ || !content_ || content_->frameCount() < 2) {
        return;
    }
    filming_.start(
        [this, content = content_, request = *request_, still = drawn_](const Progress& progress) {
            Drawn moving = *still;
            const Index frames = content->frameCount();
            const Index count = std::min(frames, mostImages);
            moving.images.clear();
            moving.millisecondsPerImage =
                static_cast<int>(*content->millisecondsPerFrame * frames / count);
            for (Index i = 0; i < count; ++i) {
                const Index frame = i * (frames - 1) / (count - 1);
                const Page page = pageOf(*content, request.scene, frame, &still->page);
                moving.images.insert(moving.images.end(),
                                     1 + content->extraMillisecondsAt(frame) /
                                             moving.millisecondsPerImage,
                                     previewOf(page, request, progress.stop));
            }
            return [this, shared = std::make_shared<const Drawn>(std::move(moving))] {
                drawn_ = shared;
                emit changed();
            };
        });
}

} // namespace ballast
