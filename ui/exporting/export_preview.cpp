#include "ui/exporting/export_preview.h"

#include "ui/look/widgets.h"
#include "ui/state/document.h"

#include <QMouseEvent>
#include <QPainter>

namespace ballast {
namespace {

constexpr QSize rim(24, 24);

} // namespace

ExportPreview::ExportPreview(Document& document) : document_(document) {
    named(this, "Preview");
    setMinimumSize(360, 260);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    playing_.setSingleShot(true);
    connect(&playing_, &QTimer::timeout, this, &ExportPreview::showNext);
}

void ExportPreview::showPage(std::shared_ptr<const PageDraft::Drawn> drawn) {
    if (std::exchange(drawn_, std::move(drawn)) != drawn_) {
        shown_ = 0;
        drawn_ && drawn_->images.size() > 1 ? playing_.start(600) : playing_.stop();
        update();
    }
}

void ExportPreview::showNext() {
    shown_ = (shown_ + 1) % drawn_->images.size();
    // It rests at both ends, as the file does.
    playing_.start(drawn_->millisecondsPerImage +
                   (shown_ + 1 == drawn_->images.size() ? 1500 : (shown_ == 0 ? 600 : 0)));
    update();
}

QSize ExportPreview::room() const {
    return (size() - rim) * devicePixelRatioF();
}

QRectF ExportPreview::pageRect() const {
    QRect page({}, drawn_->page.millimetres.scaled(size() - rim, Qt::KeepAspectRatio).toSize());
    page.moveCenter(rect().center());
    return page;
}

QTransform ExportPreview::toWidget() const {
    const QRectF page = pageRect();
    const double scale = page.width() / drawn_->page.size().width();
    return {scale, 0, 0, scale, page.left(), page.top()};
}

void ExportPreview::resizeEvent(QResizeEvent* /*event*/) {
    emit resized();
}

void ExportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), blend(palette().color(QPalette::Window), Qt::gray, 0.5));
    if (!drawn_) {
        return;
    }
    QImage squares(16, 16, QImage::Format_RGB32);
    for (int i = 0; i < 256; ++i) {
        squares.setPixel(i % 16, i / 16, (i % 16 < 8) == (i < 128) ? 0xffffffff : 0xffe4e4e4);
    }
    painter.fillRect(pageRect(), squares);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(pageRect(), image());
}

std::optional<NoteDrag> ExportPreview::dragFrom(QPointF position) const {
    if (!drawn_) {
        return std::nullopt;
    }
    const QTransform toPage = toWidget().inverted();
    return NoteDrag::from(tool_, toPage.map(position), 7 * toPage.m11(), drawn_->page,
                          drawn_->layout, document_.scene().figure);
}

void ExportPreview::dragTo(QPointF position) {
    if (drag_ && drawn_) {
        document_.edit(
            [&](Scene& scene) { scene.figure = drag_->to(toWidget().inverted().map(position)); });
    }
}

void ExportPreview::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    setFocus();
    drag_ = dragFrom(event->position());
    if (drag_) {
        document_.beginGesture();
    }
    if (tool_ == NoteTool::NewNote) {
        dragTo(event->position());
    }
}

void ExportPreview::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<NoteDrag> drag = drag_ ? drag_ : dragFrom(event->position());
    setCursor(drag ? drag->cursor() : Qt::ArrowCursor);
    dragTo(event->position());
}

void ExportPreview::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(drag_, std::nullopt)) {
        document_.endGesture();
        emit toolUsed(std::exchange(tool_, NoteTool::Move));
    }
}

} // namespace ballast
