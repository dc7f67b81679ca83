#pragma once

#include "core/numeric/random.h"
#include "core/scene/panel.h"
#include "core/tables/shared.h"
#include "ui/jobs/job.h"

namespace ballast {

class ModelCache;

/// Works out one panel: a preview if the exact result would be slow to come, and then that.
class PanelJob : public QObject {
    Q_OBJECT

public:
    struct Request {
        SharedWorkspace workspace;
        /// Without what only decorates it, and without a fixed threshold.
        Panel panel;
        Seed seed = 0;
        /// Only what the result depends on.
        Settings protocol{};

        bool operator==(const Request&) const = default;
    };

    PanelJob();

    /// Starts what the request still needs. During a drag, work that is quick finishes first.
    void follow(const Request& request, bool dragging, const std::shared_ptr<ModelCache>& models);
    /// Until `resume`, or until another request.
    void stop() { handle(Event::Stop); }
    void resume() { handle(Event::Resume); }
    /// The request is for data that is being replaced.
    void withdraw() { handle(Event::Withdraw); }
    /// Takes the other's exact result, if it has one.
    void copy(const PanelJob& other);
    /// Keeps only a result that can stand in on the picture of the new workspace, which may be
    /// null.
    void moveTo(const SharedWorkspace& workspace);

    bool isRunning() const { return state_ == State::Previewing || state_ == State::Computing; }
    bool isStopped() const { return state_ == State::Stopped; }
    bool isOn(const Request& request) const { return state_ != State::Idle && request_ == request; }
    /// The result is of that request, if only as a preview.
    bool shows(const Request& request) const { return shown_ == request; }

    /// Null while it is stopped, since it would be taken for the result of the present settings.
    const SharedResult& result() const { return result_; }
    const SharedResult& resultBeforeStop() const { return beforeStop_; }
    const QString& error() const { return error_; }
    /// "OTOS: resampling". Empty until the work announces a step.
    QString activity() const;

signals:
    void finished();

private:
    enum class State { Idle, Previewing, Previewed, Computing, Done, Stopped };
    enum class Event { StartPreview, StartExact, Finish, Stop, Resume, Withdraw };

    /// All changes of state.
    void handle(Event event);
    void start(const Request& request, double share, bool dragging,
               const std::shared_ptr<ModelCache>& models);

    State state_ = State::Idle;
    Request request_;
    Job job_;
    SharedResult result_;
    /// What `result_` is of.
    std::optional<Request> shown_;
    /// The last result that was no preview.
    SharedResult exact_;
    SharedResult beforeStop_;
    QString error_;
};

} // namespace ballast
