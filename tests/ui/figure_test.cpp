#include "tests/suite.h"
#include "tests/support.h"
#include "ui/figure/model/stacks.h"
#include "ui/figure/paint/contours.h"
#include "ui/figure/paint/layout.h"

namespace ballast::test::figure_test {

class FigureTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void aFrameHasOneScaleAndShowsAllOfItsView() {
        const Frame frame({10, 20, 400, 100}, {0, 2, 0, 1});
        QCOMPARE(frame.toDevice(QPointF(0, 0)), QPointF(110, 120));
        QCOMPARE(frame.toDevice(QPointF(1, 1)), QPointF(210, 20));
        QVERIFY((frame.visible() == ViewBox{-1, 3, 0, 1}));
        const Line line{{3, -4}, 1};
        VERIFY_NEAR(frame.toDevice(line).at(frame.toDevice(QPointF(1, 2))),
                    100 * line.at({1, 2}) / 5, 1e-9);
    }

    void geometryIsClipped() {
        const QRectF rect(0, 0, 10, 10);
        QCOMPARE(*clipped(QLineF(5, 5, 1e30, 5), rect), QLineF(5, 5, 10, 5));
        QVERIFY(!clipped(QLineF(-1, 0.5, 0.2, -1), rect));
        VERIFY_NEAR(clipped(Line{{1, -1}, 0}, rect)->length(), std::sqrt(200), 1e-9);
        QVERIFY(!clipped(Line{{}, 1}, rect));
        QCOMPARE(clipped(QPolygonF(rect), {{1, 0}, -4}).boundingRect(), QRectF(4, 0, 6, 10));
    }

    void contoursFollowTheFieldAndLeaveHolesEmpty() {
        // A ring from radius 10 to 30, cut in half by the left edge, and a speck far from it.
        Index looks = 0;
        const auto field = [&](QPointF point) {
            ++looks;
            return std::max(10 - std::abs(QLineF({0, 50}, point).length() - 20),
                            1.5 - QLineF({150, 20}, point).length());
        };
        const QRectF rect(0, 0, 200, 100);
        const std::vector<QPolygonF> contours = traceContours(field, 1, rect, 1);
        QVERIFY(looks < 200 * 100 / 5);
        QCOMPARE(contours.size(), 2);
        double area = 0;
        for (const QPolygonF& contour : contours) {
            const QPolygonF inside = clipped(contour, rect);
            for (Index i = 0; i < inside.size(); ++i) {
                const QPointF next = inside[(i + 1) % inside.size()];
                area += (inside[i].x() * next.y() - inside[i].y() * next.x()) / 2;
            }
            for (const QPolygonF& part : visibleParts(contour, rect)) {
                QVERIFY(std::ranges::all_of(
                    part, [&](QPointF point) { return std::abs(field(point)) < 0.15; }));
            }
        }
        VERIFY_NEAR(std::abs(area), M_PI * (400 + 2.25), 5);
    }

    void aBoxIsTracedWithItsFourCorners() {
        const QRectF box(10.3, 20.6, 41.2, 17.1);
        const ScalarField field = [&](QPointF point) { return box.contains(point) ? 1 : -1; };
        const Lattice lattice({0, 0, 100, 50}, 2);
        const Matrix values =
            Matrix::NullaryExpr(lattice.rows, lattice.columns, [&](Index row, Index column) {
                return field(lattice[QPoint(static_cast<int>(column), static_cast<int>(row))]);
            });
        const Contours contours = traceContours(lattice, values, 0, Surface::Boxes, field);
        QCOMPARE(contours.size(), 1);
        for (const QPointF corner :
             {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
            QVERIFY(std::ranges::any_of(
                contours[0], [&](QPointF point) { return QLineF(point, corner).length() < 0.05; }));
        }
        QVERIFY(contours[0].size() <= 6);
    }

    void ticksHaveJustTheDigitsTheyNeed() {
        QCOMPARE(ticksBetween(-0.7, 0.6, 0.5).values().join(' '), "−0.5 0.0 0.5");
        QCOMPARE(ticksBetween(999.99, 1000.025, 0.02).values().join(' '), "1000.00 1000.02");
        QCOMPARE(ticksBetween(1e8, 5e8, 2e8).values().join(' '), "2e8 4e8");
    }

    void stacksShowTheirCounts() {
        Points points(7, {1, 1});
        points.insert(points.end(), {{2, 2}, {3, 3}, {2, 2}, {1.001, 1}, {3.001, 3}});
        QVERIFY((stackCounts(points) == Labels{{{1, 1}, "×7"}, {{2, 2}, "×2"}}));
        QVERIFY((stackCounts(points, 0.01) == Labels{{{1, 1}, "×8"}, {{2, 2}, "×2"}}));
    }

    void panelsNeverOverlapOrLeaveTheFigure() {
        for (Index count = 1; count <= mostPanels; ++count) {
            for (const QSize size : {QSize(700, 600), QSize(1500, 400), QSize(400, 900)}) {
                const Layout layout = layOut({std::vector<FigurePanel>(count), "x", "y"}, {}, size);
                QRegion taken;
                for (const PanelLayout& panel : layout.panels) {
                    const QRect area = panel.frame.rect().united(panel.title).toRect();
                    QVERIFY(QRect({}, size).contains(area) && !taken.intersects(area));
                    taken += area;
                }
            }
        }
    }
};

const Suite<FigureTest> suite("figure");

} // namespace ballast::test::figure_test

#include "figure_test.moc"
