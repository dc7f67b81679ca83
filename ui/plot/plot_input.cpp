#include "ui/plot/plot_input.h"

#include "core/results/panel_result.h"
#include "ui/figure/model/plane_points.h"
#include "ui/look/widgets.h"
#include "ui/plot/plot_view.h"
#include "ui/state/document.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace ballast {
namespace {

constexpr int brushRadius = 14;

QCursor brushCursor(const QColor& colour, double pixelRatio) {
    constexpr int side = 2 * brushRadius + 4;
    QPixmap picture = transparentPixmap({side, side}, pixelRatio);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5));
    const QPointF centre(side / 2.0, side / 2.0);
    painter.drawEllipse(centre, brushRadius, brushRadius);
    painter.drawEllipse(centre, 0.8, 0.8);
    painter.end();
    return QCursor(picture);
}

/// Whether the result's boundary passes within a few pixels of a position on the device.
bool isOnBoundary(const PanelResult& result, FixedThreshold threshold, const Frame& frame,
                  QPointF position) {
    if (!result.model || !result.decision.hasThreshold || !frame.rect().contains(position)) {
        return false;
    }
    constexpr double reach = 4;
    const double cut = result.decision.at(threshold).cut;
    int above = 0;
    for (const QPointF offset : {QPointF(reach, 0), {-reach, 0}, {0, reach}, {0, -reach}}) {
        const QPointF place = frame.toPlane(position + offset);
        const double margin = result.planeAfter
                                  ? result.planeAfter->above(cut, place.x(), place.y())
                                  : result.scoreInPlane(place.x(), place.y()) - cut;
        above += margin > 0 ? 1 : 0;
    }
    return above % 4 != 0;
}

/// Sets the active panel's threshold so that its boundary passes through a place in the plane.
void moveBoundaryTo(QPointF place, const PanelResult& result, Document& document) {
    const double threshold = result.decision.thresholdAt(result.scoreInPlane(place.x(), place.y()));
    // At 0 or 1 there may be no boundary left to take hold of.
    if (threshold > 0 && threshold < 1) {
        document.setThreshold(std::clamp(threshold, 1e-12, 1 - 1e-12));
    }
}

} // namespace

PlotInput::PlotInput(PlotView& plot, Document& document, const LiveResults& live,
                     Inspection& inspection)
    : QObject(&plot), plot_(plot), document_(document), live_(live), inspection_(inspection) {
    plot.setMouseTracking(true);
    plot.installEventFilter(this);
    connect(&document, &Document::replacing, this, &PlotInput::endDrag);
}

bool PlotInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonDblClick:
        if (const QPointF position = static_cast<QMouseEvent*>(event)->position();
            plot_.panelAt(position) &&
            !plot_.frameOf(*plot_.panelAt(position)).rect().contains(position)) {
            emit fillToggled();
            return true;
        }
        if (tool_ == Tool::Pan) {
            document_.setView(std::nullopt);
            return true;
        }
        [[fallthrough]];
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::Leave:
        inspection_.hover(std::nullopt);
        return false;
    case QEvent::FocusOut:
        // A dialog or another window may swallow the release.
        stroke_.reset();
        endDrag();
        return false;
    default:
        return false;
    }
}

void PlotInput::setBrushClass(std::optional<Index> place) {
    if (std::exchange(brushClass_, place) != place) {
        setTool(tool_);
    }
}

void PlotInput::setTool(Tool tool) {
    tool_ = tool;
    stroke_.reset();
    plot_.showSight(false);
    inspection_.hover(std::nullopt);
    const std::map<Tool, Ink> inks{{Tool::PaintMinority, Ink::Minority},
                                   {Tool::PaintMajority, Ink::Majority},
                                   {Tool::Erase, Ink::Faint}};
    if (inks.contains(tool)) {
        const Ink ink =
            brushClass_ && tool != Tool::Erase ? classLook(*brushClass_).ink : inks.at(tool);
        plot_.setCursor(brushCursor(Style().colour(ink), plot_.devicePixelRatioF()));
    } else {
        plot_.setCursor(tool == Tool::Move ? Qt::SizeAllCursor : Qt::ArrowCursor);
    }
}

std::optional<PanelPoint> PlotInput::pointAt(QPointF position) const {
    const std::optional<Index> panel = plot_.panelAt(position);
    const SharedResult result = panel ? live_.result(*panel) : nullptr;
    if (!result || inspection_.movesPoints()) {
        return std::nullopt;
    }
    const Frame& frame = plot_.frameOf(*panel);
    const Scene& scene = document_.scene();
    const PlanePoints points(*result, scene.priorPlace);
    // A stage leaves some out.
    const std::optional<MethodStage> stage = inspection_.stages.shown();
    const auto isDrawn = [&](Layer layer) {
        const MethodStage from = layer == Layer::Prior ? MethodStage::Plan : MethodStage::NewPoints;
        return scene.shows(layer) && (layer <= Layer::Majority || stage.value_or(from) >= from);
    };
    std::optional<PanelPoint> found;
    double nearest = 7;
    const auto consider = [&](Layer layer, QPointF place, PointId point) {
        const QPointF offset = frame.toDevice(place) - position;
        if (offset.manhattanLength() < 10 && isDrawn(layer) &&
            std::hypot(offset.x(), offset.y()) < nearest) {
            nearest = std::hypot(offset.x(), offset.y());
            found = {*panel, point};
        }
    };
    for (Index i = 0; i < std::ssize(points.real); ++i) {
        consider(result->workspace->working.isMinority(i) ? Layer::Minority : Layer::Majority,
                 points.real[i], {false, i});
    }
    // A real point is drawn above the synthetic ones, so it wins where they all but coincide.
    nearest -= found ? 1.5 : 0;
    for (Index i = 0; i < std::ssize(points.synthetic); ++i) {
        consider(Layer::Synthetic, points.synthetic[i], {true, i});
    }
    for (Index i = 0; i < std::ssize(points.prior); ++i) {
        consider(Layer::Prior, points.prior[i], {true, points.transported[i]});
    }
    return found;
}

SharedResult PlotInput::boundaryAt(QPointF position) const {
    const std::optional<Index> panel = plot_.panelAt(position);
    const Scene& scene = document_.scene();
    const SharedResult result =
        panel && *panel < std::ssize(scene.panels) ? live_.result(*panel) : nullptr;
    return result && tool_ == Tool::Pan && !inspection_.movesPoints() &&
                   scene.shows(Layer::Boundary) && !scene.stage &&
                   scene.lesson.shows(thresholdKey) &&
                   isOnBoundary(*result, scene.panels[*panel].threshold(), plot_.frameOf(*panel),
                                position)
               ? result
               : nullptr;
}

std::optional<QPointF> PlotInput::priorAt(QPointF position) const {
    const std::optional<Index> panel = plot_.panelAt(position);
    if (!panel || tool_ != Tool::Pan) {
        return std::nullopt;
    }
    const std::vector<Mark>& marks =
        plot_.figure().panels[plot_.figure().panels.size() == 1 ? 0 : *panel].marks;
    const auto prior = std::ranges::find(marks, Role::Prior, &Mark::role);
    if (prior == marks.end()) {
        return std::nullopt;
    }
    const Frame& frame = plot_.frameOf(*panel);
    const auto& points = std::get<Points>(prior->geometry);
    const DirectLabel* const label = plot_.labelAt(position);
    const bool isNear = std::ranges::any_of(points, [&](QPointF point) {
        return (frame.toDevice(point) - position).manhattanLength() < 16;
    });
    return isNear || (label && label->role == Role::Prior) ? std::optional(meanOf(points))
                                                           : std::nullopt;
}

void PlotInput::hover(QPointF position) {
    inspection_.hover(tool_ == Tool::Pan ? pointAt(position) : std::nullopt);
    if (tool_ == Tool::Pan && (priorAt(position) || boundaryAt(position))) {
        plot_.setCursor(Qt::OpenHandCursor);
    } else if (tool_ == Tool::Pan) {
        plot_.setCursor(plot_.labelAt(position) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void PlotInput::click(QPointF position) {
    const std::optional<PanelPoint> point = pointAt(position);
    if (const DirectLabel* const label = plot_.labelAt(position); label && !point) {
        const Layer layer = *label->layer;
        plot_.keepLabelOf(layer);
        document_.edit([layer](Scene& scene) { scene.setShown(layer, !scene.shows(layer)); });
    } else {
        inspection_.pin(point);
    }
}

ViewBox PlotInput::view() const {
    return document_.scene().view.value_or(plot_.figure().view);
}

void PlotInput::shiftView(const ViewBox& from, QPointF offset) {
    document_.setView(ViewBox{from.left + offset.x(), from.right + offset.x(),
                              from.bottom + offset.y(), from.top + offset.y()});
}

void PlotInput::zoomAbout(QPointF centre, double factor) {
    const ViewBox from = view();
    const auto scaled = [factor](double edge, double fixed) {
        return fixed + (edge - fixed) / factor;
    };
    const ViewBox to{scaled(from.left, centre.x()), scaled(from.right, centre.x()),
                     scaled(from.bottom, centre.y()), scaled(from.top, centre.y())};
    // Stop while doubles can still tell the pixels apart.
    const double size = std::min(to.right - to.left, to.top - to.bottom);
    if (factor > 1 ? size > std::max(1e-10 * centre.manhattanLength(), 1e-100) : size < 1e100) {
        document_.setView(to);
    }
}

void PlotInput::zoom(double factor) {
    zoomAbout(centreOf(view()), factor);
}

void PlotInput::beginStroke(const Frame& frame, QPointF start) {
    const SharedWorkspace workspace = live_.workspace();
    if (tool_ != Tool::Pan && workspace && canPaint(*workspace)) {
        inspection_.playback.close();
        // A fitted view would move after every stroke.
        document_.setView(view());
        stroke_.emplace(document_, workspace, tool_, start, brushRadius / frame.scale(),
                        brushClass_.value_or(0));
    }
}

void PlotInput::press(const QMouseEvent& event) {
    const std::optional<Index> panel = plot_.panelAt(event.position());
    if (!panel || drag_) {
        return;
    }
    stroke_.reset();
    plot_.showSight(false);
    const Frame frame = plot_.frameOf(*panel);
    drag_ = {frame, view(), event.position(), event.button()};
    document_.setActivePanel(*panel);
    if (event.button() == Qt::LeftButton && frame.rect().contains(event.position())) {
        drag_->boundaryOf = boundaryAt(event.position());
        drag_->prior = drag_->boundaryOf ? std::nullopt : priorAt(event.position());
        beginStroke(frame, frame.toPlane(event.position()));
    }
}

void PlotInput::move(const QMouseEvent& event) {
    const QPointF position = event.position();
    if (!drag_) {
        hover(position);
    } else if (stroke_) {
        const QRectF& rect = drag_->frame.rect();
        stroke_->extendTo(
            drag_->frame.toPlane({std::clamp(position.x(), rect.left(), rect.right()),
                                  std::clamp(position.y(), rect.top(), rect.bottom())}));
    } else if (drag_->moved || (position - drag_->start).manhattanLength() > 3) {
        if (drag_->edits() && !drag_->moved) {
            inspection_.hover(std::nullopt);
            document_.beginGesture();
        }
        drag_->moved = true;
        if (drag_->boundaryOf) {
            moveBoundaryTo(drag_->frame.toPlane(position), *drag_->boundaryOf, document_);
        } else if (const SharedWorkspace& workspace = live_.workspace();
                   drag_->prior && workspace) {
            const Spot place = asPriorPlace(PlanePoints(*workspace).real,
                                            *drag_->prior + drag_->frame.toPlane(position) -
                                                drag_->frame.toPlane(drag_->start));
            document_.edit([&](Scene& scene) { scene.priorPlace = place; });
        } else {
            shiftView(drag_->view,
                      drag_->frame.toPlane(drag_->start) - drag_->frame.toPlane(position));
        }
    }
}

void PlotInput::release(const QMouseEvent& event) {
    if (!drag_ || drag_->button != event.button()) {
        return;
    }
    if (tool_ == Tool::Pan && !drag_->moved && event.button() == Qt::LeftButton) {
        click(event.position());
    }
    stroke_.reset();
    endDrag();
}

void PlotInput::endDrag() {
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
        drag && drag->moved && drag->edits()) {
        document_.endGesture();
    }
}

void PlotInput::turnWheel(const QWheelEvent& event) {
    if (const std::optional<Index> panel = plot_.panelAt(event.position()); panel && !drag_) {
        const Frame frame(plot_.frameOf(*panel).rect(), view());
        zoomAbout(frame.toPlane(event.position()),
                  std::pow(1.2, std::clamp(event.angleDelta().y() / 120.0, -10.0, 10.0)));
    }
}

bool PlotInput::pressKey(const QKeyEvent& event) {
    const std::map<int, QPointF> directions{{Qt::Key_Left, {-1, 0}},
                                            {Qt::Key_Right, {1, 0}},
                                            {Qt::Key_Up, {0, 1}},
                                            {Qt::Key_Down, {0, -1}}};
    const int key = event.key();
    if (directions.contains(key)) {
        shiftView(view(), (view().right - view().left) / (tool_ == Tool::Pan ? 10 : 50) *
                              directions.at(key));
        if (stroke_) {
            stroke_->extendTo(centreOf(view()));
        }
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 0.8 : 1.25);
    } else if (key == Qt::Key_Space && !drag_) {
        // The tool works at the middle of the view. A point picked up is held until the next Space.
        const bool wasHolding = stroke_.has_value();
        if (!wasHolding) {
            beginStroke(plot_.frameOf(0), centreOf(view()));
        }
        if (wasHolding || tool_ != Tool::Move) {
            stroke_.reset();
        }
    } else {
        return false;
    }
    plot_.showSight(tool_ != Tool::Pan);
    return true;
}

} // namespace ballast
