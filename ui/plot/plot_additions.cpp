#include "ui/plot/plot_additions.h"

#include "core/base/text.h"
#include "core/results/assessment.h"
#include "core/results/headline.h"
#include "ui/figure/compose/pointer_marks.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

void wordPanel(const PlotAdditions& added, const PlotAdditions::OfPanel& own, FigurePanel& panel) {
    if (!own.note.isEmpty()) {
        panel.notes.insert(panel.notes.begin(),
                           Note::verbatim(Note::Level::Warning, own.note.toStdString()));
    }
    panel.subtitle = own.subtitle.value_or(panel.subtitle);
    if (!added.namesScores) {
        const bool scored = !panel.footer.isEmpty() && !added.surround.fills;
        panel.scores = panel.scores == QStringList{"No scores"} ? panel.scores : own.rates;
        panel.footer = scored ? QStringList{panel.scores.join("  ·  ")} : QStringList();
        panel.aside = added.isSlice ? panel.aside : QStringList();
        // Among several panels a remark would be repeated over each. Explore shows it.
        std::erase_if(panel.notes,
                      [&](const Note& note) { return !added.surround.fills && !note.warns(); });
    }
    if (!panel.footer.isEmpty() && own.unscored) {
        panel.scores = panel.footer = {"No scores"};
    }
    if (!panel.aside.isEmpty() && added.scoringStopped && panel.aside.back().contains(u'…')) {
        panel.aside = {" "};
    }
}

} // namespace

Figure PlotAdditions::appliedTo(Figure figure) const {
    figure.view = view.value_or(figure.view);
    figure.surround = surround;
    if (!namesScores) {
        figure.widestScores = {"Finds 100%", "100% false alarms"};
    }
    for (Index i = 0; i < std::ssize(panels); ++i) {
        FigurePanel& panel = figure.panels[i];
        panel.highlighted = !surround.fills && i == active;
        wordPanel(*this, panels[i], panel);
        addPointerMarks(pointers, figure.units, panel);
        if (sight) {
            panel.marks.push_back(
                {{}, {.symbol = Symbol::Ring, .size = 4}, Points{centreOf(figure.view)}});
        }
    }
    if (alone) {
        figure.panels = {figure.panels[active]};
    }
    return figure;
}

QStringList ratesInWords(const Assessment* assessment, FixedThreshold threshold) {
    if (!assessment) {
        return {"Finds …", "… false alarms"};
    }
    if (!assessment->unseen) {
        return {"No scores"};
    }
    const Rates rates(assessment->unseen->at(threshold));
    const QString about = assessment->isPreview ? "≈" : "";
    return {(assessment->leaked ? "LEAKED: finds " : "Finds ") + about +
                qt(formatPercent(rates.found)),
            about + qt(formatPercent(rates.falseAlarms)) + " false alarms"};
}

} // namespace ballast
