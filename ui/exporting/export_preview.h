#pragma once

#include "ui/exporting/note_drag.h"
#include "ui/exporting/page_draft.h"

#include <QTimer>
#include <QWidget>

namespace ballast {

class Document;

/// A page as it will be written, scaled to fit. An animation plays, a transparent page lies on a
/// chequerboard, and notes and the inset can be dragged.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ExportPreview(Document& document);

    /// Null shows nothing.
    void showPage(std::shared_ptr<const PageDraft::Drawn> drawn);
    /// The one on show.
    QImage image() const { return drawn_ ? drawn_->images[shown_] : QImage(); }
    /// In pixels: what an image may take.
    QSize room() const;
    /// Where a position in the page's units is shown.
    QPointF positionOf(QPointF onPage) const { return toWidget().map(onPage); }
    const std::shared_ptr<const PageDraft::Drawn>& drawn() const { return drawn_; }

    /// For the next drag.
    void useTool(NoteTool tool) { tool_ = tool; }

signals:
    void resized();
    void toolUsed(ballast::NoteTool tool);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF pageRect() const;
    QTransform toWidget() const;
    std::optional<NoteDrag> dragFrom(QPointF position) const;
    void dragTo(QPointF position);
    void showNext();

    Document& document_;
    std::shared_ptr<const PageDraft::Drawn> drawn_;
    std::size_t shown_ = 0;
    QTimer playing_;
    NoteTool tool_ = NoteTool::Move;
    std::optional<NoteDrag> drag_;
};

} // namespace ballast
