#pragma once

#include "core/scene/files/embedded_scene.h"
#include "ui/exporting/page_draft.h"
#include "ui/state/app_state.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace ballast {

class Banner;
class ExportForm;
class ExportPreview;
class PageForm;

/// Edits the scene's figure settings beside the page as it will be, and writes or copies it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// Given a chart of the window's, it is of that alone, and leaves the scene's own choice of
    /// panels as it is. If the chart has no plots, or is quick to make, it is made again.
    ExportDialog(AppState& state, std::optional<Chart> chart, QWidget* parent);

    bool isBusy() const;
    QImage preview() const;

    void done(int result) override;

private:
    QWidget* makeTabs();
    QLayout* makePreviewColumn();
    QLayout* makeButtons();
    /// The one that is exported.
    Scene scene() const;
    std::string suggestedName() const;
    /// Why there is nothing to draw yet. Empty if there is.
    QString missingResults() const;
    void follow();
    void refresh();

    /// Work for a job, which calls the task with the figure's content, its scene and the progress.
    template <typename Task>
    auto withContent(Task task);
    /// The choice holds for one export, so this takes the tick away.
    UsersTables takeEmbedding();
    void askAndWrite();
    void write(const QString& path);
    void copyImage();
    void copyCaption();
    void copyCommand();

    Document& document_;
    const LiveResults& live_;
    FileJobs& files_;
    std::optional<ChartSource> alone_;
    std::optional<Chart> knownChart_;
    Vision vision_ = Vision::Typical;
    QTimer following_;
    PageDraft draft_;
    Job copying_;

    ExportPreview* preview_;
    QLabel* facts_;
    QLabel* warnings_;
    Banner* banner_;
    QCheckBox* embed_;
    PageForm* page_ = nullptr;
    std::vector<ExportForm*> forms_;
    QWidget* actions_ = nullptr;
};

/// Opens the dialog, which deletes itself.
void exportFigure(AppState& state, QWidget& window, std::optional<Chart> chart = {});

} // namespace ballast
