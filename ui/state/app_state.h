#pragma once

#include "ui/jobs/file_jobs.h"
#include "ui/state/assessments.h"
#include "ui/state/inspection.h"
#include "ui/state/live_scores.h"
#include "ui/state/live_sweep.h"
#include "ui/state/live_verdict.h"

namespace ballast {

/// The one owner of what the window shows: the document, and all the work that follows from it.
/// It knows no widget, and outlives the window.
class AppState : public QObject {
    Q_OBJECT

public:
    Document document;
    LiveResults live{document};
    Assessments assessments{document, live};
    Inspection inspection{document, live};
    LiveScores scores{document};
    LiveSweep sweep{document};
    LiveVerdict verdict{document};
    /// Stop leaves these alone.
    FileJobs files;

    AppState();

    /// The most urgent work under way, such as "OTOS: resampling". Empty if there is none.
    QString activity() const;
    bool isBusy() const { return !activity().isEmpty(); }

    /// Stops all of it. Each part waits for `resume`, or for a change to what it depends on.
    void stop();
    void resume();
    /// Only what an export needs.
    void resumePicture();
    bool isStopped() const;

signals:
    /// Some work may have begun, ended, or been stopped.
    void workChanged();
};

} // namespace ballast
