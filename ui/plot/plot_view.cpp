#include "ui/plot/plot_view.h"

#include "core/results/panel_result.h"
#include "core/results/solver_trace.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QHelpEvent>
#include <QToolTip>

namespace ballast {

PlotView::PlotView(const Document& document, const LiveResults& live,
                   const Assessments& assessments, const Inspection& inspection)
    : document_(document), live_(live), assessments_(assessments), inspection_(inspection) {
    setAccessibleName("Plot");
    setAccessibleDescription(
        "The arrow keys pan, plus and minus zoom, and Space paints at the middle.");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
    setLayout(vbox({renderer_.widget()}, noMargins));

    // A burst of changes gives one redraw.
    redraw_.setSingleShot(true);
    connect(&redraw_, &QTimer::timeout, this, &PlotView::redraw);
    redraw_.setTimerType(Qt::PreciseTimer);
    connect(&live, &LiveResults::pictureChanged, this, [this] {
        // Panels that are nearly done get a moment to join the same frame.
        if (live_.isCaughtUp() || !redraw_.isActive()) {
            redraw_.start(live_.isCaughtUp() ? 0 : 12);
        }
    });
    connect(&drawing_, &Job::finished, this, [this] {
        if (outdated_) {
            redraw_.start(0);
        }
    });
    const auto redrawSoon = [this] { redraw_.start(0); };
    connect(&assessments, &Assessments::arrived, this, redrawSoon);
    connect(&inspection, &Inspection::changed, this, redrawSoon);

    connect(&document, &Document::replacing, this, [this] { keptLabels_.clear(); });

    patience_.setSingleShot(true);
    patience_.setInterval(300);
    connect(&patience_, &QTimer::timeout, this, [this] {
        slow_ = true;
        redraw();
    });
    connect(&live, &LiveResults::updated, this, [this] {
        if (live_.isSettled()) {
            patience_.stop();
            slow_ = false;
        } else if (!patience_.isActive() && !slow_) {
            patience_.start();
        }
    });
    redraw();
}

void PlotView::showSight(bool shown) {
    if (std::exchange(sight_, shown) != shown) {
        redraw_.start(0);
    }
}

void PlotView::showAlone(bool alone) {
    if (std::exchange(alone_, alone) != alone) {
        redraw_.start(0);
    }
}

void PlotView::showAxes(bool shown) {
    axes_ = shown;
    redraw_.start(0);
}

const DirectLabel* PlotView::labelAt(QPointF position) const {
    for (const PanelLayout& panel : figureLayout().panels) {
        for (const DirectLabel& label : panel.labels) {
            if (label.layer && label.box.contains(position)) {
                return &label;
            }
        }
    }
    return nullptr;
}

std::set<Layer> PlotView::struckOut() const {
    std::set<Layer> layers = keptLabels_;
    std::erase_if(layers, [this](Layer layer) { return document_.scene().shows(layer); });
    return layers;
}

std::optional<Index> PlotView::panelAt(QPointF position) const {
    const std::vector<PanelLayout>& panels = figureLayout().panels;
    const auto found = std::ranges::find_if(panels, [&](const PanelLayout& panel) {
        return panel.frame.rect().united(panel.title).contains(position);
    });
    // The picture may still show a panel that has been removed.
    const Index panel = found - panels.begin() + firstShown_;
    return found == panels.end() || panel >= std::ssize(document_.scene().panels)
               ? std::nullopt
               : std::optional(panel);
}

const Frame& PlotView::frameOf(Index panel) const {
    const std::vector<PanelLayout>& panels = figureLayout().panels;
    return panels[std::clamp<Index>(panel - firstShown_, 0, std::ssize(panels) - 1)].frame;
}

bool PlotView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const std::optional<Index> panel = panelAt(help.pos());
        panel && !frameOf(*panel).rect().contains(help.pos())) {
        const FigurePanel& shown = figure().panels[*panel - firstShown_];
        lines << shown.title + "  " + shown.fullSubtitle;
        std::ranges::transform(shown.notes, std::back_inserter(lines),
                               [](const Note& note) { return "⚠ " + qt(note.text); });
    }
    if (const DirectLabel* const label = labelAt(help.pos())) {
        lines = {label->struckOut ? "Click to show it" : "Click to hide it"};
    }
    QToolTip::showText(help.globalPos(), lines.isEmpty() ? QString() : plainTip(lines.join('\n')),
                       this);
    return true;
}

void PlotView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        redraw_.start(0);
    }
}

void PlotView::resizeEvent(QResizeEvent* /*event*/) {
    if (isCrowded()) {
        redraw_.start(0);
    }
}

FigureSources PlotView::sources() const {
    FigureSources now{document_.scene(), live_.workspace(), {}, struckOut()};
    now.scene.stage = inspection_.stages.shown();
    for (Index panel = 0; panel < std::ssize(now.scene.panels); ++panel) {
        PanelView& view = now.views.emplace_back(assessments_.viewOf(panel));
        view.transport = inspection_.stages.share();
        inspection_.playback.applyTo(view);
    }
    if (const std::optional<Index> number = inspection_.frame()) {
        now.views[document_.activePanel()].frame =
            std::make_shared<const SolverFrame>(inspection_.trace()[*number]);
    }
    if (const std::optional<PanelPoint> focus = inspection_.focus()) {
        now.views[focus->panel].focus = focus->point;
    }
    return now;
}

PlotAdditions PlotView::additions() const {
    const Scene& scene = document_.scene();
    const SharedWorkspace& workspace = live_.workspace();
    const bool hasColumns = workspace && workspace->table->format != Table::generated &&
                            workspace->table->rows() > 0 && !workspace->plane.features.empty();
    const bool named = scene.shows(Layer::NamedScores);
    PlotAdditions added{.view = !scene.view && document_.inGesture() ? std::optional(figure().view)
                                                                     : scene.view,
                        .active = document_.activePanel(),
                        .alone = alone_,
                        .sight = sight_,
                        .scoringStopped = assessments_.isStopped(),
                        .namesScores = named,
                        .isSlice = workspace && workspace->showsSlice(),
                        .surround = {axes_ || hasColumns, named, showsOne(), struckOut()}};
    for (Index i = 0; i < std::ssize(scene.panels); ++i) {
        const SharedResult result = live_.result(i);
        const bool previewed = result && result->share < 1;
        const bool isUsual = result && !inspection_.stages.shown() && !inspection_.movesPoints();
        added.panels.push_back(
            {slow_ && !live_.isSettled(i) && !previewed ? "working…" : live_.error(i),
             !assessments_.of(i) && (assessments_.isStopped() || !live_.error(i).isEmpty()),
             showsOne() ? QStringList()
                        : ratesInWords(assessments_.onEveryFeature(i), document_.thresholdOf(i)),
             isUsual ? std::optional(describeOwnSettings(*result, document_.thresholdOf(i)))
                     : std::nullopt});
    }
    // On other data they would point at nothing.
    if (const LessonStep* const step = scene.lesson.current();
        step &&
        (!step->setup || (step->setup->data == scene.data && step->setup->seed == scene.seed))) {
        added.pointers = pointersOf(*step);
    }
    return added;
}

bool PlotView::isCrowded() const {
    return live_.workspace() &&
           live_.workspace()->working.points.rows() * std::ssize(document_.scene().panels) > 25'000;
}

void PlotView::redraw() {
    outdated_ = drawing_.isRunning() && isCrowded();
    if (outdated_) {
        return;
    }
    if (drawing_.isRunning()) {
        // Its thread may go on for a while, and keeps the workshop.
        drawing_.cancel();
        workshop_ = std::make_shared<Workshop>();
    }
    const PlotAdditions added = additions();
    if (!isCrowded()) {
        present(added.appliedTo(workshop_->figures.figureOf(sources())), added.firstShown(),
                screenStyle());
        return;
    }
    drawing_.start(
        [this, added, workshop = workshop_, sources = sources(), style = screenStyle(),
         size = size(), ratio = devicePixelRatioF()](const Progress& /*progress*/) {
            // A delivery is copied on its way.
            const auto figure =
                std::make_shared<Figure>(added.appliedTo(workshop->figures.figureOf(sources)));
            const PaintedPanels painted =
                workshop->images.update(*figure, layOut(*figure, style, size), style, ratio);
            return [this, figure, first = added.firstShown(), style, painted] {
                present(std::move(*figure), first, style, painted);
            };
        },
        Job::Turn::AtOnce);
}

void PlotView::present(Figure figure, Index firstShown, const Style& style, PaintedPanels painted) {
    firstShown_ = firstShown;
    renderer_.show(std::move(figure), style, std::move(painted));
    emit redrawn();
}

} // namespace ballast
