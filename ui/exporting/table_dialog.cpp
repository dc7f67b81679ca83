#include "ui/exporting/table_dialog.h"

#include "core/report/methods_text.h"
#include "core/report/results_file.h"
#include "core/report/score_tables.h"
#include "ui/controls/banner.h"
#include "ui/controls/file_dialogs.h"
#include "ui/exporting/form_parts.h"
#include "ui/look/choice_box.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>

namespace ballast {
namespace {

const Parameters& latexParameters() {
    static const Parameters parameters = [] {
        Parameter width = *findParameter(pageParameters(), widthKey.name);
        width.help = "A wider table goes on beneath itself. Figures share this setting";
        return Parameters{width, *findParameter(wordingParameters(), mathsKey.name)};
    }();
    return parameters;
}

class TableDialog : public QDialog {
public:
    TableDialog(EvaluationResults results, TableOf kind, Document& document, QWidget* parent)
        : QDialog(parent), results_(std::move(results)), kind_(kind), document_(document),
          offered_(scoresAmong(allScores(), results_)) {
        setWindowTitle("Export the table");
        resize(1080, 580);
        text_->setReadOnly(true);
        text_->setLineWrapMode(QPlainTextEdit::NoWrap);
        text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        auto* const grid = new QGridLayout(this);
        grid->addWidget(text_, 0, 0);
        grid->addWidget(makeSettings(), 0, 1);
        grid->addWidget(banner_, 1, 0, 1, 2);
        grid->addLayout(makeButtons(), 2, 0, 1, 2);
        connect(&document, &Document::changed, this, &TableDialog::refresh);
        connect(&document, &Document::refused, this,
                [this](const QString& why) { banner_->showError(why); });
        connect(this, &QDialog::finished, &document, &Document::endGesture);
        refresh();
    }

private:
    QWidget* makeSettings() {
        QComboBox* const formats =
            makeChoiceBox("Format", tableFormats, [this](TableFormat format) {
                format_ = format;
                refresh();
            });
        showChoice(formats, tableFormats, format_);
        for (const Score score : offered_) {
            columns_->addItem(qt(labelOf(score)));
        }
        connect(columns_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            document_.edit([&](Scene& scene) {
                std::vector<Score>& scores = scene.figure.table.scores;
                const Score score = offered_[columns_->row(item)];
                std::erase(scores, score);
                if (item->checkState() == Qt::Checked) {
                    scores.push_back(score);
                }
            });
        });
        QLineEdit* const label = makeValueBox(
            document_, "Label", [](const Scene& scene) { return scene.figure.table.label; },
            [](Scene& scene, const std::string& text) {
                checkTableLabel(scene.figure.table.label = text);
            });
        label->setPlaceholderText("tab:results");

        QFormLayout* const inner = makeForm(*forPeople_);
        inner->addRow("Columns", columns_);
        inner->addRow(remarkLabel(
            "They stand in the order in which you tick them. With none you get every table."));
        inner->addRow(
            "Caption",
            makeWordsBox(
                document_, "Caption", [](const Scene& scene) { return scene.figure.table.caption; },
                [](Scene& scene, const std::string& text) { scene.figure.table.caption = text; }));
        inner->addRow("Label", label);
        inner->addRow(latex_);
        auto* const settings = new QWidget;
        settings->setFixedWidth(46 * fontMetrics().horizontalAdvance('x'));
        QFormLayout* const form = makeForm(*settings);
        form->addRow("Format", formats);
        form->addRow(forPeople_);
        form->addRow(warnings_);
        return settings;
    }

    QLayout* makeButtons() {
        return hbox(
            {pushButton("Copy table", [this] { copyAndTell(qt(written(format_)), *banner_); }),
             pushButton("Copy as command", [this] { copyCommandLine(command(), *banner_); }),
             pushButton("Copy methods text",
                        [this] { copyAndTell(qt(methodsText(results_, command())), *banner_); }),
             spacer, pushButton("Export…", [this] { askAndWrite(); }),
             pushButton("Done", [this] { accept(); })});
    }

    /// Without any chosen score that these results lack.
    Scene scene() const {
        Scene scene = document_.scene();
        scene.figure.table.scores = scoresAmong(scene.figure.table.scores, results_);
        return scene;
    }

    std::string written(TableFormat format) const {
        return writeResults(results_, allScores(), format, scene().figure);
    }

    QString baseName() const {
        return document_.baseName() + (kind_ == TableOf::Scores ? "-scores" : "-verdict");
    }

    void refresh() {
        const QSignalBlocker quiet(columns_);
        for (int row = 0; row < columns_->count(); ++row) {
            const bool chosen =
                std::ranges::count(document_.scene().figure.table.scores, offered_[row]) > 0;
            columns_->item(row)->setCheckState(chosen ? Qt::Checked : Qt::Unchecked);
        }
        columns_->viewport()->update();
        latex_->showSettings(latexParameters(), document_.scene().figure.values);
        latex_->setVisible(format_ == TableFormat::Latex);
        forPeople_->setEnabled(format_ != TableFormat::Csv && format_ != TableFormat::Json);
        const Notes warnings = warningsOnTable(results_, allScores(), format_, scene().figure);
        warnings_->setText(warnings.empty() ? QString() : "⚠ " + qt(warnings[0].text));
        text_->setPlainText(qt(written(format_)).left(100'000));
    }

    std::optional<std::string> command() const {
        const std::string name = baseName().toStdString() + '.' + idOf(tableFormats, format_);
        Scene own = scene();
        const bool isVerdict = kind_ == TableOf::Verdict;
        if (isVerdict) {
            own.panels = {{results_.dataSets[0].judged.value()}};
        }
        std::optional<std::string> line = evaluateCommand(own, document_.sources(), name);
        // The verdict on a saved scene is on its last panel.
        if (!line && document_.isSavedAsShown() &&
            (!isVerdict || document_.scene().panels.back().recipe == own.panels[0].recipe)) {
            line = savedSceneCommand("evaluate", document_.path().toStdString(), name);
        }
        return line && isVerdict ? *line + " --verdict" : line;
    }

    void askAndWrite() {
        QStringList filters;
        for (const Named<TableFormat>& format : tableFormats) {
            filters.insert(format.value == format_ ? 0 : filters.size(),
                           qt(fmt::format("{} (*.{})", format.label, format.id)));
        }
        askForFileToWrite(*this, windowTitle(), baseName(), filters, [this](const QString& path) {
            writeAndTell(path, document_, *banner_,
                         [&] { return written(tableFormatOf(path.toStdString())); });
        });
    }

    EvaluationResults results_;
    TableOf kind_;
    Document& document_;
    std::vector<Score> offered_;
    TableFormat format_ = TableFormat::Latex;

    QPlainTextEdit* text_ = named(new QPlainTextEdit, "Table");
    QListWidget* columns_ = named(new QListWidget, "Columns");
    QWidget* forPeople_ = new QWidget;
    ParameterForm* latex_ = makeFigureForm(document_);
    QLabel* warnings_ = named(plainLabel(), "warnings");
    Banner* banner_ = new Banner;
};

} // namespace

void exportTable(const EvaluationResults& results, TableOf kind, Document& document,
                 QWidget& window) {
    openOnce(new TableDialog(results, kind, document, &window));
}

} // namespace ballast
