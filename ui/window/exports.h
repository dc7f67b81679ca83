#pragma once

#include "ui/lessons/handout.h"
#include "ui/state/live_results.h"

namespace ballast {

class Banner;

/// Writes files that take a while to make, with their progress on the window's banner.
class Exports : public QObject {
public:
    Exports(const Document& document, const LiveResults& live, Banner& banner, QWidget& window);

    /// The active panel's resampled data, after a dialog has shown it.
    void askAndWriteRows();
    /// The open lesson, as a PDF.
    void askAndWriteHandout(Solutions solutions);
    bool isBusy() const;

private:
    void writeHandout(const QString& path, Solutions solutions);

    const Document& document_;
    const LiveResults& live_;
    Banner& banner_;
    QWidget& window_;
    Job rows_;
    Job handout_;
};

} // namespace ballast
