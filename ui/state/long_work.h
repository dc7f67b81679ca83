#pragma once

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "ui/jobs/job.h"
#include "ui/state/document.h"

#include <QTimer>

namespace ballast {

/// Work of seconds or minutes that follows the scene while it is wanted. It starts once the user
/// pauses, yields to the sliders, and keeps its finished part when it is stopped.
class LongWork : public QObject {
    Q_OBJECT

public:
    explicit LongWork(const Document& document);

    void want(bool wanted);
    /// Until `resume`, or until the scene asks for other work.
    void stop();
    void resume();

    bool isBusy() const { return delay_.isActive() || job_.isRunning(); }
    bool isStopped() const { return stopped_ && wanted_; }
    /// Why it failed, if it did.
    const QString& error() const { return error_; }
    int percent() const { return percent_; }
    /// "37%, about 2 min left"
    QString progress() const;

signals:
    void changed();

protected:
    struct Task {
        /// Does what is left, off the GUI thread.
        std::function<void(const Progress&, ThreadOptions)> run;
        /// Copies the finished part, on the GUI thread.
        std::function<void()> collect;
    };
    using SetUp = std::function<Task(const std::stop_token&)>;

    /// Takes what it needs from the document. If that has changed, drops its results and says so.
    virtual bool adopt(const Document& document) = 0;
    /// What gets the work ready, off the GUI thread.
    virtual SetUp setUp() = 0;

private:
    void follow();
    void advance();
    void pause();

    const Document& document_;
    std::optional<Task> task_;
    Job job_;
    QTimer delay_;
    QTimer polling_;
    Stopwatch clock_;
    QString error_;
    int percent_ = 0;
    /// Where this run took the work up.
    std::optional<int> firstPercent_;
    bool wanted_ = false;
    bool stopped_ = false;
    bool done_ = false;
};

} // namespace ballast
