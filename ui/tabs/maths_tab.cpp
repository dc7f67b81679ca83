#include "core/base/text.h"
#include "core/pipeline/catalogue.h"
#include "core/results/objective.h"
#include "core/results/stages.h"
#include "core/tables/toys/toy_generators.h"
#include "core/tables/workspace.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/maths_html.h"
#include "ui/look/theme.h"
#include "ui/look/visibility.h"
#include "ui/look/widgets.h"
#include "ui/tabs/panel_table.h"
#include "ui/tabs/tab_makers.h"

#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>

namespace ballast {
namespace {

/// As many rows and columns as can be read at a glance.
constexpr Index mostInNumbers = 12;

QString objectiveHtml(const PanelResult& result) {
    const Parameters& parameters = result.recipe
                                       .typeAt({Part::Step, result.resampling.transportStep() -
                                                                result.resampling.steps.data()})
                                       .parameters;
    QString formula;
    QString rows;
    for (const ObjectiveTerm& term : objectiveOf(result)) {
        const QColor tint = tintOf(parameters, term.key);
        const QString typeset = QString("<span style='%1'>%2</span>")
                                    .arg(tint.isValid() ? "color: " + tint.name() : QString(),
                                         mathsHtml(qt(term.formula)));
        formula += ' ' + typeset;
        rows += QString("<tr><td style='white-space: nowrap'>%1</td><td "
                        "align=right>%2</td><td>%3</td></tr>")
                    .arg(typeset, qt(formatBrief(term.value)).replace('-', u'−'),
                         qt(term.meaning).toHtmlEscaped());
    }
    return "<p>The plan <i>T</i> minimises</p><p align=center style='font-size: x-large'>" +
           formula + "</p><table cellpadding=3>" + rows + "</table>";
}

class MathsTab : public QWidget {
public:
    explicit MathsTab(AppState& state) : state_(state) {
        objective_->setObjectName("objective");
        for (PanelTable* const table : {cost_, plan_}) {
            table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
            table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
            connect(table, &QTableWidget::cellClicked, this,
                    [this](int row, int /*column*/) { select(true, row); });
            connect(table->verticalHeader(), &QHeaderView::sectionClicked, this,
                    [this](int row) { select(true, row); });
            connect(table->horizontalHeader(), &QHeaderView::sectionClicked, this,
                    [this](int column) { select(false, column); });
        }
        tables_->setLayout(vbox(
            {plainLabel("The plan T, in percent. A row is a new point, and a column a rare point."),
             plan_, plainLabel("The cost C: squared distances from each prior point."), cost_,
             remarkLabel("Click a row or a column's number to find it on the plot. Drawing the "
                         "prior aside changes no plan.")},
            noMargins, 4));
        setLayout(tabLayout(
            {scrolling(widgetWith(vbox({objective_, small_, tables_, spacer}, {2, 0, 2, 0}, 8)))}));
        connect(&state.live, &LiveResults::updated, this, &MathsTab::refresh);
        connect(&state.inspection, &Inspection::changed, this, &MathsTab::refresh);
        followVisibility(*this, [this](bool /*shown*/) { refresh(); });
    }

private:
    void useSmallProblem() {
        const DataSpec small =
            toyData({"clouds", {{minorityCountKey, 5.0}, {majorityCountKey, 11.0}}});
        state_.document.replaceData(small);
    }

    void select(bool synthetic, Index place) {
        const StepResult& step = *shown_->resampling.transportStep();
        const Indices& targets = step.lineage.planRows();
        if (place < (synthetic ? step.made : std::ssize(targets))) {
            state_.inspection.pin(PanelPoint{state_.document.activePanel(),
                                             synthetic ? PointId{true, step.firstPoint + place}
                                                       : pointAtRow(*shown_, targets[place])});
        }
    }

    /// The point that the plot explains, or −1.
    Index markedRow() const {
        if (const std::optional<PanelPoint> focus = state_.inspection.focus();
            focus && focus->panel == state_.document.activePanel()) {
            return rowOfPoint(*shown_, focus->point);
        }
        const std::optional<Index> example =
            state_.document.scene().stage == MethodStage::Plan && shown_->model
                ? tellStage(*shown_, MethodStage::Plan).example
                : std::nullopt;
        return example ? rowOfPoint(*shown_, {true, *example}) : -1;
    }

    /// With the sums of its rows and columns, if they mean something.
    void fill(PanelTable& table, const Matrix& numbers, bool summed) {
        const StepResult& step = *shown_->resampling.transportStep();
        const Index marked = markedRow();
        Matrix all(numbers.rows() + 1, numbers.cols() + 1);
        all << numbers, numbers.rowwise().sum(), numbers.colwise().sum(), numbers.sum();
        table.setRowCount(static_cast<int>(summed ? all.rows() : numbers.rows()));
        table.setColumnCount(static_cast<int>(summed ? all.cols() : numbers.cols()));
        const auto rowAt = [&](int i) {
            return i < numbers.rows() ? shown_->resampling.realRows + step.firstPoint + i : -2;
        };
        const auto columnAt = [&](int j) {
            return j < numbers.cols() ? step.lineage.planRows()[j] : -2;
        };
        const auto headingOf = [&](Index row) {
            return row < 0 ? "Σ" : '#' + qt(nameOfRow(*shown_->workspace, row)).section(' ', -1);
        };
        for (int i = 0; i < table.rowCount(); ++i) {
            table.setHeading(Qt::Vertical, i, headingOf(rowAt(i)));
            for (int j = 0; j < table.columnCount(); ++j) {
                table.setHeading(Qt::Horizontal, j, headingOf(columnAt(j)));
                auto* const item = new QTableWidgetItem(summed ? QString::number(all(i, j), 'f', 1)
                                                               : qt(formatBrief(all(i, j))));
                item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
                if (marked == rowAt(i) || marked == columnAt(j)) {
                    item->setBackground(
                        blend(screenStyle().background(), screenStyle().accent(), 0.2));
                }
                table.setItem(i, j, item);
            }
        }
        table.fitText();
    }

    void refresh() {
        shown_ = isVisible() ? state_.live.result(state_.document.activePanel()) : nullptr;
        const StepResult* const step = shown_ && !shown_->workspace->working.keepsClassesApart()
                                           ? shown_->resampling.transportStep()
                                           : nullptr;
        const bool isSmall =
            step && std::max(step->made, std::ssize(step->lineage.planRows())) <= mostInNumbers;
        const Card& card =
            state_.document.panel().recipe.typeAt({Part::Step, state_.document.activeStep()}).card;
        objective_->setTextFormat(step ? Qt::RichText : Qt::PlainText);
        objective_->setText(step ? objectiveHtml(*shown_)
                                 : qt(card.formula.empty() ? card.idea : card.formula));
        // Painting belongs to the data, and is not given up unasked.
        small_->setVisible(step && !isSmall && state_.document.scene().data.edits.empty());
        tables_->setVisible(isSmall);
        if (isSmall) {
            const PlanInNumbers numbers = planInNumbers(*shown_);
            fill(*plan_, 100 * numbers.plan, true);
            fill(*cost_, numbers.cost, false);
        }
    }

    AppState& state_;
    SharedResult shown_;
    QLabel* objective_ = plainLabel();
    QPushButton* small_ = pushButton("small-problem", "Open a tiny toy, with its plan in numbers",
                                     "Undo brings your data back", [this] { useSmallProblem(); });
    QWidget* tables_ = new QWidget;
    PanelTable* cost_ = new PanelTable("Cost");
    PanelTable* plan_ = new PanelTable("Plan");
};

} // namespace

QWidget* makeMathsTab(AppState& state) {
    return new MathsTab(state);
}

} // namespace ballast
