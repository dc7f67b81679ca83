#include "ui/panes/headline_view.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/pipeline/catalogue.h"
#include "core/results/assessment.h"
#include "core/results/headline.h"
#include "core/results/point_story.h"
#include "core/scene/candidates.h"
#include "core/tables/given_names.h"
#include "core/tables/workspace.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/line_label.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/panes/score_meter.h"
#include "ui/plot/plot_view.h"

namespace ballast {
namespace {

QString sideBySide(const Scene& scene) {
    QStringList titles;
    for (const Panel& panel : scene.panels) {
        titles << titleOf(panel.recipe, scene);
    }
    titles.removeDuplicates();
    const QString last = titles.takeLast();
    if (titles.empty()) {
        return QString("%1, in %2 ways").arg(last).arg(scene.panels.size());
    }
    return titles.size() < 3 ? titles.join(", ") + " and " + last + ", side by side"
                             : QString("%1 methods, side by side").arg(titles.size() + 1);
}

} // namespace

HeadlineView::HeadlineView(const AppState& state, const PlotView& plot)
    : state_(state), plot_(plot), sentence_(withFont(new LineLabel("headline"), 1.35, true)),
      detail_(withFont(new LineLabel("headline-detail"), 0.95, false)),
      badge_(withFont(new QLabel, 0.9, true)),
      found_(new ScoreMeter("found",
                            "Sensitivity, or recall: the share of the minority that the classifier "
                            "finds. The first number is without resampling.",
                            Ink::Minority)),
      alarms_(
          new ScoreMeter("false-alarms",
                         "The false positive rate, or 1 − specificity: the share of the majority "
                         "that is taken for the minority. The first number is without resampling.",
                         Ink::Majority)),
      meters_(widgetWith(hbox({found_, alarms_}, noMargins, 16))) {
    detail_->setWordWrap(true);
    detail_->setAlignment(Qt::AlignTop);
    badge_->setObjectName("badge");
    badge_->setTextFormat(Qt::PlainText);
    setLayout(
        hbox({{vbox({hbox({{sentence_, 1}, badge_}), {detail_, 1}}, noMargins, 2), 1}, meters_},
             {20, 10, 20, 2}, 12));
    connect(&plot, &PlotView::redrawn, this, &HeadlineView::refresh);
}

void HeadlineView::setForm(Form form) {
    form_ = form;
    arrange();
    refresh();
}

void HeadlineView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// In a row its height depends on its width alone, so that no change of words moves the plot.
void HeadlineView::arrange() {
    const bool isRow = form_ == Form::Row;
    const bool stacked = !isRow || width() < em(48);
    static_cast<QBoxLayout*>(layout())->setDirection(stacked ? QBoxLayout::TopToBottom
                                                             : QBoxLayout::LeftToRight);
    layout()->setSpacing(stacked ? 2 : 12);
    layout()->setContentsMargins(isRow ? 20 : 16, 10, isRow ? 20 : 0, 2);
    layout()->setAlignment(meters_, stacked ? Qt::AlignLeft : Qt::AlignTop);
    sentence_->setWordWrap(!isRow);
    sentence_->setVisible(form_ != Form::Numbers);
    detail_->setVisible(form_ != Form::Numbers);
    const int height = em(stacked ? 8.8 : 4.7) + 12;
    setMinimumHeight(isRow ? height : 0);
    setMaximumHeight(isRow ? height : QWIDGETSIZE_MAX);
}

const FigurePanel& HeadlineView::activePanel() const {
    const std::vector<FigurePanel>& panels = plot_.figure().panels;
    return panels[std::min(state_.document.activePanel(), std::ssize(panels) - 1)];
}

bool HeadlineView::isChanged(const PanelResult& result) const {
    return result.changesAnything() ||
           !describeVerdicts(result, state_.document.panel().threshold()).empty();
}

QString HeadlineView::basisOf(const Assessment& assessment) const {
    const Workspace& workspace = *state_.live.workspace();
    const QString features = QString::number(workspace.selection.features.size());
    if (assessment.leaked) {
        return "LEAKED: these points were resampled before they were held out.";
    }
    const QString points = assessment.basis.starts_with("a fresh") ? "fresh points, not those drawn"
                                                                   : qt(assessment.basis);
    return "Scored on " + points +
           (workspace.isProjected() ? ", with all " + features + " features" : "") +
           (assessment.mayBeInflated ? ", which a leak may inflate." : ".") +
           (workspace.isProjected() ? " The plot is a projection onto two dimensions." : "");
}

std::optional<HeadlineView::Words> HeadlineView::wordsOnOne() const {
    const Document& document = state_.document;
    const SharedResult result = state_.live.result(document.activePanel());
    const QString name = titleOf(document.panel().recipe, document.scene());
    const Assessment* const after = state_.assessments.onEveryFeature(document.activePanel());
    if (!result || !result->model || !document.scene().shows(Layer::Scores)) {
        const Notes& notes = activePanel().notes;
        return Words{name, (result && result->model) || notes.empty()
                               ? activePanel().subtitle
                               : qt(capitalised(notes[0].text))};
    }
    if (!after) {
        return state_.assessments.isStopped()
                   ? std::optional(Words{name, "Stopped before there were scores."})
                   : std::nullopt;
    }
    if (!after->unseen) {
        return Words{name, qt(capitalised(after->whyUnscored)) + '.'};
    }
    const Rates rates(after->unseen->at(document.panel().threshold()));
    const Assessment* const before = state_.assessments.plain();
    const bool ringed = contains(activePanel().marks, Role::StillMissed, &Mark::role) &&
                        !result->workspace->isProjected();
    const QString detail =
        basisOf(*after) +
        (ringed ? (isChanged(*result) ? " Ringed: still missed." : " Ringed: missed.") : "");
    if (!isChanged(*result) || (before && !before->unseen)) {
        return Words{qt(describeRates({wordsFor(result->recipe.classifier).subject, rates})),
                     detail};
    }
    if (!before) {
        return std::nullopt;
    }
    return Words{
        qt(describeChange(Rates(*before->unseen),
                          {result->changesAnything() ? nameOn(document.scene().data, result->recipe)
                                                     : "This threshold",
                           rates})),
        detail};
}

std::optional<HeadlineView::Words> HeadlineView::wordsOnSeveral() const {
    const Scene& scene = state_.document.scene();
    const Words plain{sideBySide(scene), "Click a panel to give it the sliders."};
    // Whoever names scores may not think G-mean the one that counts.
    if (!scene.shows(Layer::Scores) || scene.shows(Layer::NamedScores) ||
        state_.assessments.isStopped()) {
        return plain;
    }
    const std::vector<Candidate> candidates = candidatesOf(scene);
    std::vector<NamedRates> all;
    for (Index i = 0; i < std::ssize(scene.panels); ++i) {
        const Assessment* const assessment = state_.assessments.onEveryFeature(i);
        if (!assessment && state_.live.error(i).isEmpty()) {
            return std::nullopt;
        }
        if (assessment && !assessment->unseen) {
            return Words{plain.sentence, qt(capitalised(assessment->whyUnscored)) + '.'};
        }
        if (!assessment || assessment->leaked) {
            return plain;
        }
        const QString title = titleOf(scene.panels[i].recipe, scene);
        const bool isUnique = std::ranges::count(scene.panels, title, [&](const Panel& panel) {
                                  return titleOf(panel.recipe, scene);
                              }) == 1;
        all.push_back({isUnique ? title.toStdString() : candidates[i].label,
                       Rates(assessment->unseen->at(scene.panels[i].threshold()))});
    }
    return Words{qt(describeBest(all)), basisOf(*state_.assessments.onEveryFeature(0)) +
                                            " Best: in the balance of finds and false alarms."};
}

void HeadlineView::showMeters() {
    const Document& document = state_.document;
    const SharedResult result = state_.live.result(document.activePanel());
    const Assessment* const after = state_.assessments.onEveryFeature(document.activePanel());
    meters_->setVisible(plot_.showsOne() && document.scene().shows(Layer::Scores) &&
                        !(after && !after->unseen));
    if (!after || !after->unseen) {
        for (ScoreMeter* const meter : {found_, alarms_}) {
            ScoreMeter::Reading last = meter->reading();
            last.isStale = true;
            // Only a drag of a slider is sure to keep the data and the method.
            meter->showReading(
                document.inGesture()
                    ? last
                    : ScoreMeter::Reading{meter == found_ ? "Rare cases found" : "False alarms"});
        }
        return;
    }
    const Assessment* const plain = isChanged(*result) ? state_.assessments.plain() : nullptr;
    const bool compares = plain && plain->unseen;
    const Rates now(after->unseen->at(document.panel().threshold()));
    const Rates was = compares ? Rates(*plain->unseen) : now;
    const auto before = [&](double rate) { return compares ? std::optional(rate) : std::nullopt; };
    found_->showReading({now.byClass ? "Found, mean of classes" : "Rare cases found",
                         before(was.found), now.found, after->isPreview});
    alarms_->showReading(
        {"False alarms", before(was.falseAlarms), now.falseAlarms, after->isPreview});
}

void HeadlineView::showNotes() {
    const Notes notes = plot_.showsOne() ? activePanel().notes : Notes();
    const bool warns = std::ranges::any_of(notes, &Note::warns);
    const bool preview = activePanel().title.endsWith(", preview") && plot_.showsOne();
    badge_->setVisible(!notes.empty() && form_ == Form::Row);
    badge_->setText(QString(preview ? "Preview, " : "") + (warns ? "⚠ " : "") +
                    qt(counted(std::ssize(notes), "note")));
    badge_->setForegroundRole(warns ? QPalette::WindowText : QPalette::PlaceholderText);
    badge_->setToolTip(plainTip(qt(joined(transformed(textsOf(notes), capitalised), "\n"))));
}

void HeadlineView::refresh() {
    const Document& document = state_.document;
    if (const std::optional<Words> known = plot_.showsOne() ? wordsOnOne() : wordsOnSeveral()) {
        words_ = *known;
    } else if (!document.inGesture()) {
        words_ = {plot_.showsOne() ? activePanel().title : "Comparing…",
                  "Scoring on points that the classifier has not seen…"};
    }
    Words shown = words_;
    const std::optional<PanelPoint> focus = state_.inspection.focus();
    const bool staged = plot_.showsOne() && activePanel().tellsStage;
    if (staged) {
        shown = {activePanel().title, activePanel().subtitle};
    } else if (focus) {
        const PointStory story = tellStory(*state_.live.result(focus->panel), focus->point,
                                           document.thresholdOf(focus->panel));
        shown.detail = cutShort(
            qt(story.title + ". " + story.facts[0].first + ": " + story.facts[0].second), 140);
    } else if (plot_.showsOne() && state_.inspection.movesPoints()) {
        shown.detail = qt(capitalised(activePanel().subtitle.toStdString()));
    }
    sentence_->setText(shown.sentence);
    detail_->setText(shown.detail);
    detail_->setForegroundRole(staged || focus ? QPalette::WindowText : QPalette::PlaceholderText);
    showMeters();
    showNotes();
}

} // namespace ballast
