#pragma once

#include "ui/figure/canvas/paint_text.h"
#include "ui/figure/page/page.h"

#include <QPaintDevice>
#include <QPaintEngine>
#include <QPainterPath>

namespace ballast {

/// A paint device of our own, in a page's units. It gets every shape as a path, and every line of
/// text whole.
class PageDevice : public QPaintDevice, public TextSetter, protected QPaintEngine {
public:
    PageDevice() : QPaintEngine(AllFeatures) {}

    QPaintEngine* paintEngine() const override { return const_cast<PageDevice*>(this); }
    bool setsMaths() const override { return true; }

protected:
    /// In the painter's pen and coordinates.
    virtual void addPath(const QPainterPath& path, const QBrush& brush) = 0;

    int metric(PaintDeviceMetric which) const override {
        const std::map<PaintDeviceMetric, int> known{
            {PdmDepth, 32},
            {PdmDevicePixelRatio, 1},
            {PdmDevicePixelRatioScaled, static_cast<int>(devicePixelRatioFScale())}};
        return known.contains(which) ? known.at(which) : unitsPerInch;
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {
        throw std::logic_error("a page has images, and no pixmaps");
    }
    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        addPath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }
};

/// Keeps nothing but the text, and whether there was any ink.
class ProofDevice : public PageDevice {
public:
    QStringList lines;
    bool inked = false;

    void setText(QPainter& /*painter*/, const QString& text, const QLineF& /*baseline*/,
                 Anchor /*anchor*/) override {
        lines << text;
        inked = true;
    }

protected:
    void addPath(const QPainterPath& path, const QBrush& /*brush*/) override {
        inked = inked || !path.isEmpty();
    }
};

} // namespace ballast
