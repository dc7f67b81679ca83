#include "ui/widgets/plot_view.h"

#include "ui/figure/build_figure.h"

#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

#include <cmath>

namespace ballast {
namespace {

constexpr int brushRadius = 14;

QCursor brushCursor(const QColor& colour) {
    constexpr int side = 2 * brushRadius + 3;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5));
    const QPointF centre(side / 2.0, side / 2.0);
    painter.drawEllipse(centre, brushRadius, brushRadius);
    painter.drawEllipse(centre, 0.8, 0.8);
    painter.end();
    return QCursor(picture);
}

} // namespace

PlotView::PlotView(Document& document, const LiveResults& live) : document_(document), live_(live) {
    setAccessibleName("Plot");
    setAccessibleDescription("The arrow keys pan, and plus and minus zoom.");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(renderer_.widget());

    // A burst of changes gives one redraw.
    redraw_.setSingleShot(true);
    connect(&redraw_, &QTimer::timeout, this, &PlotView::redraw);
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
    connect(&live, &LiveResults::pictureChanged, &redraw_, qOverload<>(&QTimer::start));
    setTool(Tool::Pan);
    redraw();
}

void PlotView::redraw() {
    const Scene& scene = document_.scene();
    const Index count = std::ssize(scene.panels);
    std::vector<SharedResult> results;
    for (Index panel = 0; panel < count; ++panel) {
        results.push_back(live_.result(panel));
    }
    Figure next = live_.workspace() ? buildFigure(scene, *live_.workspace(), results)
                                    : Figure{std::vector<FigurePanel>(count)};
    // The view keeps still during a drag.
    if (!scene.view && document_.inGesture()) {
        next.view = figure().view;
    }
    for (Index i = 0; i < count; ++i) {
        FigurePanel& panel = next.panels[i];
        panel.highlighted = count > 1 && i == document_.activePanel();
        if (slow_ && !live_.isSettled(i)) {
            panel.notes.prepend("working…");
        } else if (!live_.error(i).isEmpty()) {
            panel.notes.prepend(live_.error(i));
        }
    }
    renderer_.show(std::move(next), style_);
    emit redrawn();
}

void PlotView::setTool(Tool tool) {
    tool_ = tool;
    const std::map<Tool, Ink> inks{{Tool::PaintMinority, Ink::Minority},
                                   {Tool::PaintMajority, Ink::Majority},
                                   {Tool::Erase, Ink::Faint}};
    if (inks.contains(tool)) {
        setCursor(brushCursor(style_.colour(inks.at(tool))));
    } else {
        setCursor(tool == Tool::Move ? Qt::SizeAllCursor : Qt::ArrowCursor);
    }
}

std::optional<Index> PlotView::panelAt(QPointF position) const {
    const std::vector<PanelLayout>& panels = figureLayout().panels;
    const auto found = std::ranges::find_if(panels, [&](const PanelLayout& panel) {
        return panel.frame.rect().united(panel.title).contains(position);
    });
    return found == panels.end() ? std::nullopt : std::optional(found - panels.begin());
}

ViewBox PlotView::view() const {
    return document_.scene().view.value_or(figure().view);
}

void PlotView::shiftView(const ViewBox& from, QPointF offset) {
    document_.setView(ViewBox{from.left + offset.x(), from.right + offset.x(),
                              from.bottom + offset.y(), from.top + offset.y()});
}

void PlotView::zoomAbout(QPointF centre, double factor) {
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

void PlotView::zoom(double factor) {
    const ViewBox box = view();
    zoomAbout({(box.left + box.right) / 2, (box.bottom + box.top) / 2}, factor);
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    const std::optional<Index> panel = panelAt(event->position());
    if (!panel || drag_) {
        return;
    }
    const Frame frame = figureLayout().panels[*panel].frame;
    drag_ = {frame, view(), event->position(), event->button()};
    document_.setActivePanel(*panel);
    const SharedWorkspace workspace = live_.workspace();
    if (tool_ != Tool::Pan && event->button() == Qt::LeftButton && workspace &&
        canPaint(*workspace) && frame.rect().contains(event->position())) {
        // A fitted view would move after every stroke.
        document_.setView(view());
        stroke_.emplace(document_, workspace, tool_, frame.toPlane(event->position()),
                        brushRadius / frame.scale());
    }
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    if (stroke_) {
        const QRectF& rect = drag_->frame.rect();
        stroke_->extendTo(
            drag_->frame.toPlane({std::clamp(event->position().x(), rect.left(), rect.right()),
                                  std::clamp(event->position().y(), rect.top(), rect.bottom())}));
    } else if (drag_ && ((event->position() - drag_->start).manhattanLength() > 3 ||
                         view() != drag_->view)) {
        shiftView(drag_->view,
                  drag_->frame.toPlane(drag_->start) - drag_->frame.toPlane(event->position()));
    }
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && drag_->button == event->button()) {
        stroke_.reset();
        drag_.reset();
    }
}

void PlotView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (tool_ == Tool::Pan) {
        document_.setView(std::nullopt);
    } else {
        mousePressEvent(event);
    }
}

void PlotView::wheelEvent(QWheelEvent* event) {
    if (const std::optional<Index> panel = panelAt(event->position()); panel && !drag_) {
        const Frame frame(figureLayout().panels[*panel].frame.rect(), view());
        zoomAbout(frame.toPlane(event->position()),
                  std::pow(1.2, std::clamp(event->angleDelta().y() / 120.0, -10.0, 10.0)));
    }
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPointF> directions{{Qt::Key_Left, {-1, 0}},
                                            {Qt::Key_Right, {1, 0}},
                                            {Qt::Key_Up, {0, 1}},
                                            {Qt::Key_Down, {0, -1}}};
    if (directions.contains(event->key())) {
        shiftView(view(), (view().right - view().left) / 10 * directions.at(event->key()));
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal ||
               event->key() == Qt::Key_Minus) {
        zoom(event->key() == Qt::Key_Minus ? 0.8 : 1.25);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace ballast
