#pragma once

#include "ui/figure/canvas/colour_vision.h"
#include "ui/figure/page/figure_content.h"
#include "ui/figure/page/page_layout.h"
#include "ui/jobs/job.h"

namespace ballast {

/// Keeps a picture of a scene's figure up with its settings, all on workers. The content is worked
/// out again only when more than the look has changed.
class PageDraft : public QObject {
    Q_OBJECT

public:
    struct Request {
        Scene scene;
        /// The name of the file, which tells the format.
        std::string path;
        /// In pixels.
        QSize room;
        Vision vision = Vision::Typical;

        bool operator==(const Request&) const = default;
    };

    struct Drawn {
        Page page;
        PageLayout layout;
        Notes warnings;
        /// One of a still figure. Those of an animation follow, and may be only some of them.
        std::vector<QImage> images;
        int millisecondsPerImage = 0;
    };

    PageDraft();

    /// `known` must be for that scene.
    void request(const Request& next, const KnownWork& known);
    /// Shows nothing but the reason, until the next request.
    void giveUp(const QString& reason);

    /// Null until it has been worked out for the latest request.
    const std::shared_ptr<const FigureContent>& content() const { return content_; }
    /// It may lag behind the request. Null if there is an obstacle, or nothing has been drawn yet.
    const std::shared_ptr<const Drawn>& drawn() const { return drawn_; }
    const QString& obstacle() const { return obstacle_; }
    Job& working() { return working_; }
    bool isBusy() const {
        return working_.isRunning() || drawing_.isRunning() || filming_.isRunning();
    }

signals:
    void changed();

private:
    void draw();
    void film();
    void fail(const QString& reason);

    std::optional<Request> request_;
    std::optional<std::pair<Scene, bool>> contentFor_;
    std::shared_ptr<const FigureContent> content_;
    std::shared_ptr<const Drawn> drawn_;
    QString obstacle_;
    /// A newer request came while a picture was being drawn.
    bool stale_ = false;
    Job working_;
    Job drawing_;
    Job filming_;
};

} // namespace ballast
