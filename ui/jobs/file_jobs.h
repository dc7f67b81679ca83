#pragma once

#include "ui/jobs/job.h"

#include <list>

namespace ballast {

/// Writes files that take a while to make. Each goes on to its end unless the user cancels it,
/// whatever dialog closes and whatever other file is begun.
class FileJobs : public QObject {
    Q_OBJECT

public:
    /// The last step, on the GUI thread. It gives what to tell the user.
    using Ending = std::function<QString()>;
    /// Both steps capture values only, and may throw.
    using Work = std::function<Ending(const Progress&)>;

    void start(const QString& path, const Work& work);
    bool isBusy() const;

signals:
    void started(Job& job, const QString& what);
    void wrote(const QString& message);
    void failed(const QString& message);

private:
    std::list<Job> jobs_;
};

} // namespace ballast
