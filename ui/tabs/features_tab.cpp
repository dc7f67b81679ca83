#include "ui/tabs/tab_makers.h"

#include "core/pipeline/preview_share.h"
#include "ui/charts/column_chart.h"
#include "ui/controls/chart_view.h"
#include "ui/controls/small_histogram.h"
#include "ui/controls/turning_box.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/visibility.h"

#include <QLabel>
#include <QListWidget>

namespace ballast {
namespace {

constexpr std::size_t mostColumnsListed = 300;

std::string summaryOf(const Resemblance& resemblance, bool isPreview) {
    if (resemblance.syntheticRows == 0) {
        return "There are no synthetic rows to compare.";
    }
    const Index moved =
        std::ranges::count_if(resemblance.columns, [](const ColumnComparison& column) {
            return !column.finding.empty();
        });
    return fmt::format("{}: {} of {} {} moved far, and {}.",
                       isPreview ? "A preview, of a share of the new rows"
                                 : "As an export would write them",
                       moved, counted(std::ssize(resemblance.columns), "column"),
                       moved == 1 ? "has" : "have", describeNearCopies(resemblance));
}

class FeaturesTab : public QWidget {
public:
    explicit FeaturesTab(AppState& state) : state_(state) {
        class_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        class_->hide();
        summary_->setObjectName("features-summary");
        summary_->setMinimumWidth(1);
        summary_->setToolTip(plainTip(
            "These are the rows that an export writes and that cross-validation judges. A near "
            "copy lies within a tenth of the usual distance between neighbouring real rows."));
        columns_->setIconSize(smallHistogramSize);
        columns_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        columns_->setWordWrap(true);
        setLayout(tabLayout({hbox({class_, {summary_, 1}, chart_->makeExportButton()}),
                             {new TurningBox(chart_, columns_, 42), 1}}));

        connect(class_, &QComboBox::activated, this, &FeaturesTab::showColumns);
        connect(columns_, &QListWidget::currentRowChanged, this, [this](int place) {
            picked_ = place < 0 ? "" : chosenClass().columns[place].name;
            showChart();
        });
        connect(&state, &AppState::workChanged, this, &FeaturesTab::refresh);
        followVisibility(*this, [this](bool shown) {
            state_.assessments.wantRows(shown);
            refresh();
        });
    }

private:
    const Resemblance& chosenClass() const {
        return shown_->resemblance[std::max(class_->currentIndex(), 0)];
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        const std::shared_ptr<const WrittenRows> rows = state_.assessments.rowsSoFar();
        const bool usable = rows && rows->resampling;
        class_->setEnabled(usable);
        columns_->setEnabled(usable);
        if (usable) {
            if (std::exchange(shown_, rows) != rows) {
                showClasses();
                showColumns();
            }
            summary_->setText(qt(summaryOf(chosenClass(), shown_->isPreview)));
            return;
        }
        const bool coming = !rows && state_.isBusy();
        summary_->setText(coming ? "Working…" : QString());
        const char* const idle = state_.isStopped() ? "Stopped" : "This panel has no rows.";
        // Where the wait is long, the last chart would be taken for the new one.
        if (!coming || !shown_ || needsPreviews(shown_->workspace->working)) {
            const QSignalBlocker silence(columns_);
            columns_->clear();
            shown_.reset();
            chart_->showMessage(rows ? qt(capitalised(rows->error)) : QString(coming ? "" : idle));
        }
    }

    void showClasses() {
        const QString chosen = class_->currentText();
        class_->clear();
        for (const Resemblance& one : shown_->resemblance) {
            class_->addItem(describeClass(one.className));
        }
        class_->setCurrentText(chosen);
        class_->setVisible(class_->count() > 1);
    }

    void showColumns() {
        const Resemblance& resemblance = chosenClass();
        const Style style = screenStyle();
        const QSignalBlocker silence(columns_);
        columns_->clear();
        int current = 0;
        for (std::size_t i = 0; i < std::min(resemblance.columns.size(), mostColumnsListed); ++i) {
            const ColumnComparison& column = resemblance.columns[i];
            std::vector<std::pair<std::vector<double>, QColor>> series{
                {column.shares[ColumnComparison::Real],
                 style.colour({.ink = Ink::Minority, .strength = 0.55})}};
            if (resemblance.syntheticRows > 0) {
                series.emplace_back(column.shares[ColumnComparison::Synthetic],
                                    style.colour(Ink::Synthetic));
            }
            const QString name = qt(column.name).simplified();
            const QString text =
                column.finding.empty() ? name : "⚠ " + name + ": " + qt(column.finding);
            auto* const item =
                new QListWidgetItem(plainIcon(smallHistogram(series)), text, columns_);
            item->setToolTip(plainTip(qt(
                fmt::format("Distortion {:.2f}, by the {} between the real and the synthetic rows",
                            column.distortion,
                            column.categories.empty() ? "Kolmogorov-Smirnov distance"
                                                      : "total variation distance"))));
            current = column.name == picked_ ? static_cast<int>(i) : current;
        }
        columns_->setCurrentRow(current);
        summary_->setText(qt(summaryOf(resemblance, shown_->isPreview)));
        showChart();
    }

    void showChart() {
        if (columns_->currentRow() >= 0) {
            chart_->showChart(
                columnChart(chosenClass().columns[columns_->currentRow()], chosenClass()));
        }
    }

    AppState& state_;
    QComboBox* class_ = named(new QComboBox, "Class");
    QLabel* summary_ = plainLabel();
    QListWidget* columns_ = named(new QListWidget, "Columns", "Columns, the most distorted first");
    ChartView* chart_ = new ChartView("Feature chart", state_.document);
    /// It stays on show, dimmed, while the next is on its way.
    std::shared_ptr<const WrittenRows> shown_;
    /// The column that the user has picked, which stays picked as the order changes.
    std::string picked_;
};

} // namespace

QWidget* makeFeaturesTab(AppState& state) {
    return new FeaturesTab(state);
}

} // namespace ballast
