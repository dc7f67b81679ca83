#include "ui/widgets/exports.h"

#include "core/io/files.h"
#include "core/io/resampled_csv.h"
#include "ui/figure/export.h"
#include "ui/qt_text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/plot_view.h"

namespace ballast {

Exports::Exports(Document& document, const LiveResults& live, const PlotView& plot, Banner& banner,
                 QWidget& window)
    : document_(document), live_(live), plot_(plot), banner_(banner), window_(window) {
    connect(&writing_, &Job::failed, this,
            [this](const QString& message) { banner_.showError(message); });
    connect(&plot, &PlotView::redrawn, this, [this] {
        if (waiting_ && live_.isSettled()) {
            std::exchange(waiting_, {})();
        }
    });
}

void Exports::whenSettled(std::function<void()> action) {
    const auto unlessFailed = [this, action = std::move(action)] {
        const QString error = live_.error(document_.activePanel());
        if (error.isEmpty()) {
            action();
        } else {
            banner_.showError("Nothing was written: " + error);
        }
    };
    if (live_.isSettled() && plot_.isUpToDate()) {
        unlessFailed();
        return;
    }
    waiting_ = unlessFailed;
    banner_.showNotice("The file will be written as soon as the picture is complete.",
                       {{"Cancel", [this] { waiting_ = {}; }}});
}

void Exports::askAndExportFigure() {
    askForFileToWrite(window_, "Export the figure", document_.baseName(),
                      {"PDF (*.pdf)", "SVG (*.svg)", "PNG (*.png)"}, [this](const QString& path) {
                          whenSettled([this, path] { exportFigureTo(path); });
                      });
}

void Exports::askAndExportData() {
    askForFileToWrite(
        window_, "Export the resampled data", document_.baseName() + "-resampled", {"CSV (*.csv)"},
        [this](const QString& path) { whenSettled([this, path] { exportDataTo(path); }); });
}

void Exports::tellWritten(const QString& path, const QStringList& notes) {
    banner_.showNotice("Wrote " + path + (notes.isEmpty() ? "" : "\nNote: " + notes.join("; ")));
}

void Exports::exportFigureTo(const QString& path) {
    Figure figure = plot_.figure();
    QStringList notes;
    for (FigurePanel& panel : figure.panels) {
        panel.highlighted = false;
        notes << panel.notes;
    }
    try {
        writeFile(path.toStdString(), exportFigure(figure, {}, path.toStdString()));
        tellWritten(path, notes);
    } catch (const std::runtime_error& error) {
        banner_.showError(error.what());
    }
}

void Exports::exportDataTo(const QString& path) {
    if (isSameFile(path.toStdString(), document_.sourcePath().toStdString())) {
        banner_.showError(path +
                          " is the data that is open, and would be lost. Write to another file.");
        return;
    }
    const SharedResult result = live_.result(document_.activePanel());
    banner_.follow(writing_, "Writing " + path);
    writing_.start([this, result, path,
                    options = CsvOptions{provenance_, round_}](const Progress& progress) {
        writeFile(path.toStdString(), resampledCsv(*result, options, progress));
        QStringList notes;
        std::ranges::transform(result->notes, std::back_inserter(notes), qt);
        std::ranges::transform(resampledCsvNotes(*result, options), std::back_inserter(notes), qt);
        if (result->workspace->isProjected() && result->workspace->worksInPlane()) {
            notes
                << "the points were made in the plane; work in the full space to use every feature";
        }
        return [this, path, notes] { tellWritten(path, notes); };
    });
}

} // namespace ballast
