#include "ui/dialogs/rows_dialog.h"

#include "core/options/command_text.h"
#include "core/report/methods_text.h"
#include "core/report/resampled_csv.h"
#include "core/scene/candidates.h"
#include "ui/controls/file_dialogs.h"
#include "ui/controls/rows_view.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ballast {
namespace {

QCheckBox* makeSwitch(const QString& text, const QString& tip) {
    auto* const box = new QCheckBox(text);
    box->setObjectName(text);
    box->setToolTip(plainTip(tip));
    return box;
}

Notes warningsOn(const WrittenRows& rows) {
    const Workspace& workspace = *rows.workspace;
    Notes all;
    if (workspace.isProjected() && workspace.worksInPlane() && rows.resampling->changesAnything()) {
        all.push_back(Note::warning(
            "these rows were made in the plane, where the method sees only two dimensions"));
    }
    if (const Index lost = workspace.totalRows() - rows.resampling->realRows; lost > 0) {
        all.push_back(Note::warning(
            "{} of the table are not in use, and are not written; the Data pane says why",
            counted(lost, "row")));
    }
    append(all, rows.resampling->notes);
    append(all, resampledCsvNotes(workspace, rows.recipe, *rows.resampling));
    append(all, notesOn(rows.resemblance));
    return all;
}

} // namespace

RowsDialog::RowsDialog(const Document& document, const LiveResults& live, QWidget* parent)
    : QDialog(parent), document_(document), live_(live), summary_(plainLabel()),
      table_(new RowsView("Rows to write")), warnings_(named(new QPlainTextEdit, "Warnings")),
      fromPlane_(
          makeSwitch("The plane's rows",
                     "The points in the picture, in place of those that cross-validation judges")),
      provenance_(
          makeSwitch("With parents and weights",
                     "Adds two columns that say which real rows each synthetic one comes from")) {
    setWindowTitle("Export the resampled data");
    resize(900, 560);
    summary_->setObjectName("rows-summary");
    warnings_->setReadOnly(true);
    warnings_->setTabChangesFocus(true);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    write_ = buttons->button(QDialogButtonBox::Save);
    write_->setText("Write…");
    write_->setObjectName("write-rows");

    copy_ = pushButton("Copy methods text", [this] { copyMethodsText(); });
    copy_->setToolTip(
        "A paragraph for a paper, with its references and the command that makes these rows again");
    setLayout(vbox({summary_,
                    {table_, 3},
                    {warnings_, 1},
                    hbox({fromPlane_, provenance_, spacer, copy_, buttons})}));

    connect(buttons, &QDialogButtonBox::accepted, this, &RowsDialog::askForPath);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(fromPlane_, &QCheckBox::clicked, this, &RowsDialog::follow);
    connect(provenance_, &QCheckBox::clicked, this, &RowsDialog::showRows);
    connect(&live, &LiveResults::updated, this, &RowsDialog::follow);
    connect(&job_, &Job::failed, this, &RowsDialog::showObstacle);
    follow();
}

CsvOptions RowsDialog::options() const {
    return {provenance_->isChecked()};
}

void RowsDialog::showObstacle(const QString& text) {
    rows_.reset();
    table_->showNone();
    warnings_->clear();
    summary_->setText(text);
    write_->setEnabled(false);
    copy_->setEnabled(false);
}

void RowsDialog::follow() {
    const Scene& scene = document_.scene();
    const Index panel = document_.activePanel();
    const SharedResult result = live_.isSettled(panel) ? live_.result(panel) : nullptr;
    const Space judged = dataToScore(scene).space;
    fromPlane_->setVisible(live_.workspace() && live_.workspace()->isProjected() &&
                           scene.data.space == Space::Plane && judged == Space::Full);
    const std::pair source(result, fromPlane_->isChecked() ? Space::Plane : judged);
    if (std::exchange(source_, source) == source && result) {
        return;
    }
    job_.cancel();
    showObstacle(!result && live_.isSettled(panel)
                     ? "There is nothing to write: " + live_.error(panel)
                     : "Making the rows…");
    if (result) {
        job_.start([this, source, seed = scene.seed](const Progress& progress) {
            return [this, rows = std::make_shared<const WrittenRows>(
                              writtenRowsOf(source.first, source.second, seed, progress.stop))] {
                rows_ = rows;
                rows->resampling ? showRows()
                                 : showObstacle(qt("There is nothing to write: " + rows->error));
            };
        });
    }
}

void RowsDialog::showRows() {
    if (!rows_) {
        return;
    }
    const Resampling& resampling = *rows_->resampling;
    const Indices kept = resampling.keptRows();
    const Index real = std::ranges::lower_bound(kept, resampling.realRows) - kept.begin();
    const bool judged = rows_->space == dataToScore(document_.scene()).space;
    summary_->setText(qt(fmt::format(
        "{}: {} and {}. {}", nameOf(rows_->recipe), counted(real, "real row"),
        counted(std::ssize(kept) - real, "synthetic one"),
        !rows_->workspace->isProjected() ? ""
        : judged
            ? "They are made as cross-validation makes them, and may differ from the picture's."
            : "They are those in the picture.")));
    table_->showRows(rows_->workspace, rows_->resampling, kept, options());
    // The real rows are known, so the preview starts where the new ones do.
    table_->scrollToRow(std::max<Index>(std::min(real, std::ssize(kept) - 1) - 2, 0));
    const std::vector<std::string> warnings = textsOf(warningsOn(*rows_));
    warnings_->setPlainText(warnings.empty()
                                ? "No share and no spread has moved far from the real rows'."
                                : qt("⚠ " + joined(warnings, "\n⚠ ")));
    write_->setEnabled(true);
    copy_->setEnabled(true);
}

void RowsDialog::copyMethodsText() {
    const Scene& scene = document_.scene();
    const std::string name = document_.baseName().toStdString() + "-resampled.csv";
    std::optional<std::string> command = resampleCommand(
        {.data = rows_->workspace->spec, .seed = scene.seed, .panels = {{rows_->recipe}}},
        document_.sources(), name);
    if (!command && document_.isSavedAsShown() && scene.panels.size() == 1) {
        command = savedSceneCommand("resample", document_.path().toStdString(), name) +
                  " --space " + idOf(spaceChoices, rows_->space);
    }
    if (command && provenance_->isChecked()) {
        *command += " --provenance";
    }
    const QString text =
        qt(methodsText(*rows_->workspace, rows_->recipe, *rows_->resampling, command));
    QApplication::clipboard()->setText(text);
    warnings_->appendPlainText("\nCopied: " + text);
}

void RowsDialog::askForPath() {
    askForFileToWrite(*this, "Export the resampled data", document_.baseName() + "-resampled",
                      {"CSV (*.csv)", "Compressed CSV (*.csv.gz)"}, [this](const QString& path) {
                          if (const QString objection = document_.objectionTo(path);
                              !objection.isEmpty()) {
                              warnings_->setPlainText("⚠ " + objection);
                          } else if (rows_) {
                              path_ = path;
                              accept();
                          }
                      });
}

} // namespace ballast
