#pragma once

#include "ui/figure/page/screen_chart.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace ballast {

class Banner;
class Document;

/// Shows a chart, or a message while there is none. It tells the values under the pointer, zooms
/// with the wheel, pans by a drag, and asks to be exported. Where a plot has a track, a drag moves
/// the active panel's threshold instead.
class ChartView : public QWidget {
    Q_OBJECT

public:
    /// One that has a page to itself has larger text.
    ChartView(const QString& name, Document& document, double textScale = 1);

    void showChart(Chart chart);
    void showMessage(const QString& message);
    const Chart& chart() const { return screen_.chart(); }
    QPointF positionOf(const ChartPlace& place) const { return screen_.positionOf(place); }
    /// The values at a position, in lines. Empty if there are none.
    QString readout(QPointF position) const;

    /// A button that emits `exportWanted`, and is enabled while there is a chart.
    QToolButton* makeExportButton();

signals:
    /// None if the pointer is outside the plots.
    void pointed(const std::optional<ballast::ChartPlace>& place);
    void clicked(const ballast::ChartPlace& place);
    void shown(bool isChart);
    void exportWanted(const ballast::Chart& chart);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void layOut(Chart chart);
    void fit();
    void slideTo(QPointF position);
    void endDrag();

    Document& document_;
    double textScale_;
    ScreenChart screen_;
    QLabel* message_;

    struct Drag {
        ChartPlace start;
        QPointF last;
        /// In pixels, as it was at the press. Empty for a pan.
        std::vector<Stop> track{};
        bool moved = false;
    };
    std::optional<Drag> drag_;
};

} // namespace ballast
