#pragma once

#include "ui/state/live_results.h"

namespace ballast {

class Banner;
class PlotView;

/// Writes what the window shows to files. It waits for work under way, so a file is never stale.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Document& document, const LiveResults& live, const PlotView& plot, Banner& banner,
            QWidget& window);

    void askAndExportFigure();
    void askAndExportData();
    /// For the resampled data.
    void setProvenance(bool wanted) { provenance_ = wanted; }
    void setRounding(bool wanted) { round_ = wanted; }

    bool isBusy() const { return writing_.isRunning() || waiting_; }

private:
    void whenSettled(std::function<void()> action);
    void exportFigureTo(const QString& path);
    void exportDataTo(const QString& path);
    void tellWritten(const QString& path, const QStringList& notes);

    Document& document_;
    const LiveResults& live_;
    const PlotView& plot_;
    Banner& banner_;
    QWidget& window_;
    Job writing_;
    std::function<void()> waiting_;
    bool provenance_ = false;
    bool round_ = false;
};

} // namespace ballast
