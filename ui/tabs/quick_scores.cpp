#include "ui/tabs/tab_makers.h"

#include "core/tables/workspace.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/visibility.h"
#include "ui/tabs/panel_table.h"

namespace ballast {
namespace {

constexpr std::array<std::array<const char*, 2>, 3> matchRows{{
    {"Energy distance",
     "How far the synthetic points are from the real minority as a distribution, in units "
     "of the mean distance between minority points. 0 is a perfect match."},
    {"Spread ratio",
     "The synthetic points' spread over the real minority's. Below 1 they are bunched."},
    {"Among majority", "The share of synthetic points whose nearest real point is majority."},
}};

QStringList cellsOf(const Assessment* assessment, const std::set<Score>& scores,
                    FixedThreshold threshold) {
    if (!assessment) {
        return {std::ssize(scores) + std::ssize(matchRows), "…"};
    }
    QStringList cells;
    const std::optional<Outcome> unseen =
        assessment->unseen ? std::optional(assessment->unseen->at(threshold)) : std::nullopt;
    for (const Score score : scores) {
        cells << (assessment->isPreview ? "≈" : "") +
                     formatScore(score, unseen ? unseen->overall(score) : noScore);
    }
    if (const std::optional<Match>& match = assessment->match) {
        return cells << QString::number(match->energyDistance, 'f', 3)
                     << QString::number(match->spreadRatio, 'f', 2)
                     << QString::number(100 * match->amongMajority, 'f', 0) + '%';
    }
    return cells + QStringList(matchRows.size(), assessment->isPreview ? "…" : "–");
}

class QuickScoresTable : public PanelTable {
public:
    explicit QuickScoresTable(AppState& state)
        : PanelTable("Quick scores"), document_(state.document), live_(state.live),
          assessments_(state.assessments) {
        selectPanelsOf(state.document);
        connect(&live_, &LiveResults::pictureChanged, this, &QuickScoresTable::refresh);
        connect(&assessments_, &Assessments::arrived, this, &QuickScoresTable::refresh);
        followVisibility(*this, [this](bool /*shown*/) { refresh(); });
    }

private:
    void refresh() {
        if (!isVisible()) {
            return;
        }
        const Scene& scene = document_.scene();
        setRowCount(static_cast<int>(scene.panelScores.size() + matchRows.size()));
        int row = 0;
        for (const Score score : scene.panelScores) {
            setHeading(Qt::Vertical, row++, qt(labelOf(score)), qt(definitionOf(score)));
        }
        for (const std::array<const char*, 2>& heading : matchRows) {
            setHeading(Qt::Vertical, row++, heading[0], heading[1]);
        }

        const Assessment* const active = assessments_.of(document_.activePanel());
        const int count = static_cast<int>(scene.panels.size());
        const SharedWorkspace& workspace = live_.workspace();
        const bool inPlane = workspace && workspace->isProjected() && workspace->worksInPlane();
        const int columns = inPlane ? 2 * count : count;
        setColumnCount(active && !active->best.empty() ? columns + 1 : columns);
        for (int column = 0; column < columns; ++column) {
            const auto& panel = scene.panels[column % count];
            const PanelView view =
                live_.isSettled(column % count) ? assessments_.viewOf(column % count) : PanelView();
            const QString space = column < count ? ", in the plane" : ", on all features";
            setColumn(column,
                      titleOf(panel.recipe, scene) + (panel.leaks ? ", LEAKED" : "") +
                          (inPlane ? space : ""),
                      cellsOf((column < count ? view.assessment : view.full).get(),
                              scene.panelScores, panel.threshold()));
        }
        if (columnCount() > columns) {
            QStringList cells;
            for (const Score score : scene.panelScores) {
                cells << formatScore(score, active->best.contains(score) ? active->best.at(score)
                                                                         : noScore);
            }
            setColumn(columns, "Best possible", cells,
                      "The toy's true probabilities on the same points, at the best threshold for "
                      "each score.");
        }
        fitText();
    }

    void setColumn(int column, const QString& heading, const QStringList& cells,
                   const QString& tip = {}) {
        setHeading(Qt::Horizontal, column, heading, tip);
        for (int row = 0; row < rowCount(); ++row) {
            setItem(row, column, new QTableWidgetItem(cells.value(row)));
            item(row, column)->setTextAlignment(Qt::AlignCenter);
        }
    }

    const Document& document_;
    const LiveResults& live_;
    const Assessments& assessments_;
};

} // namespace

QWidget* makeQuickScores(AppState& state) {
    return new QuickScoresTable(state);
}

} // namespace ballast
