#pragma once

#include "core/tables/shared.h"
#include "ui/state/document.h"
#include "ui/state/panel_job.h"

#include <map>

namespace ballast {

/// Keeps results up with the document: first the workspace, then every panel.
///
/// During a drag a running job finishes, and then the newest request starts; cancelling on every
/// tick would show nothing until the drag pauses. Any other change cancels at once. A panel that is
/// too slow for that shows previews during the drag, and the exact result whenever the drag pauses.
/// One that takes a good part of a second shows a preview first after any change.
class LiveResults : public QObject {
    Q_OBJECT

public:
    explicit LiveResults(Document& document, QObject* parent = nullptr);

    /// The newest there is, which may lag behind the scene. Null at first.
    const SharedWorkspace& workspace() const { return turned_ ? turned_ : workspace_; }
    /// Likewise. Null if the panel has nothing that fits the workspace's coordinates.
    SharedResult result(Index panel) const;
    std::vector<SharedResult> results() const;
    /// Why the panel has no result, if it failed.
    QString error(Index panel) const;

    bool isSettled(Index panel) const;
    /// Everything matches the scene.
    bool isSettled() const;
    /// Every panel shows the scene, if only as a preview.
    bool isCaughtUp() const;
    /// The panel's result, or the one that a stop has taken away. It tells what is automatic.
    SharedResult lastResult(Index panel) const;

    /// What is being worked on, such as "OTOS: resampling". Empty once all is settled.
    QString activity() const;
    /// Drops the unfinished work, until `resume` or until the scene asks for other work.
    void stop();
    void resume();
    bool isStopped() const;

    /// Offers a workspace that is prepared already, for a scene about to be opened.
    void offer(SharedWorkspace workspace) { offered_ = std::move(workspace); }

signals:
    /// After any change to the document or the results.
    void updated();
    /// The same, unless all that happened is that work began: there is nothing new to draw yet.
    void pictureChanged();

private:
    void follow();
    void advance();
    void matchJobsToPanels();
    void advanceWorkspace();
    void advancePlane();
    void adopt(SharedWorkspace workspace);
    bool workspaceIsCurrent() const;
    PanelJob::Request requestFor(Index panel) const;

    Document& document_;
    Job preparing_;
    std::optional<std::pair<DataSpec, Seed>> preparingFor_;
    SharedWorkspace workspace_;
    SharedWorkspace offered_;
    /// Of that workspace, for all panels.
    std::shared_ptr<ModelCache> models_;
    /// The workspace on the plane of the active panel's boundary, if the scene asks for that, and
    /// the result whose boundary it is.
    SharedWorkspace turned_;
    SharedResult turnedFor_;
    /// The panels' results on that plane, made when they are first asked for.
    mutable std::map<SharedResult, SharedResult> onTurned_;
    Job turning_;
    QString dataError_;
    bool preparingStopped_ = false;
    /// The scene as the document last had it.
    Scene followed_;
    std::vector<std::unique_ptr<PanelJob>> panels_;
};

} // namespace ballast
