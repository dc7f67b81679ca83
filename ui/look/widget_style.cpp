#include "ui/look/widget_style.h"

#include "ui/look/theme.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolButton>

namespace ballast {
namespace {

QColor accentOf(const QStyleOption& option) {
    return option.palette.color(QPalette::Active, QPalette::Highlight);
}

/// That share of the way from the background to the text.
QColor greyOf(const QStyleOption& option, double share) {
    return blend(option.palette.color(QPalette::Active, QPalette::Base),
                 option.palette.color(QPalette::Active, QPalette::Text), share);
}

bool hasKeyboardFocus(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void paintRounded(QPainter& painter, const QRectF& rect, const QPen& pen, const QBrush& brush) {
    const double inset = pen.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), 6, 6);
    painter.restore();
}

void paintIndicator(const QStyleOption& option, QPainter& painter, bool round) {
    const bool on = option.state.testFlag(QStyle::State_On);
    const QColor base = option.palette.color(QPalette::Base);
    const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
    const bool marked = on || option.state.testFlag(QStyle::State_HasFocus);
    const QRectF box = QRectF(option.rect).adjusted(1, 1, -1, -1);
    const double side = box.width();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4);
    painter.setPen(QPen(
        marked ? accent : blend(base, option.palette.color(QPalette::Active, QPalette::Text), 0.7),
        side / 8));
    painter.setBrush(on ? accent : base);
    painter.drawRoundedRect(box, round ? side / 2 : side / 6, round ? side / 2 : side / 6);
    if (on) {
        painter.setPen(
            QPen(base, round ? side / 2.5 : side / 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const auto at = [&](double x, double y) { return box.topLeft() + side * QPointF(x, y); };
        round ? painter.drawPoint(box.center())
              : painter.drawPolyline(QPolygonF({at(0.22, 0.54), at(0.43, 0.74), at(0.78, 0.28)}));
    }
    painter.restore();
}

void paintButtonPanel(const QStyleOption& option, QPainter& painter) {
    const bool on = option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken);
    const bool flat = option.state.testFlag(QStyle::State_AutoRaise);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const QColor fill =
        on ? blend(greyOf(option, 0), accentOf(option), 0.2) : greyOf(option, hovered ? 0.08 : 0);
    const QColor border =
        on ? blend(fill, accentOf(option), 0.6) : greyOf(option, flat ? 0.08 : 0.2);
    paintRounded(painter, option.rect,
                 hasKeyboardFocus(option) ? QPen(accentOf(option), 2) : QPen(border), fill);
}

void paintTrack(const QStyleOption& option, const QRectF& handle, QPainter& painter) {
    const double radius = handle.width() / 2 - 2;
    const QPointF middle(handle.center().x(), QRectF(option.rect).center().y());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4);
    painter.setPen(QPen(greyOf(option, 0.17), radius / 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(
        QLineF(option.rect.left() + radius, middle.y(), option.rect.right() - radius, middle.y()));
    painter.setPen(QPen(accentOf(option), radius / 3.2));
    painter.setBrush(option.state.testFlag(QStyle::State_HasFocus) ? accentOf(option)
                                                                   : greyOf(option, 0));
    painter.drawEllipse(middle, radius, radius);
    painter.restore();
}

void paintProgress(const QStyleOptionProgressBar& bar, QPainter& painter) {
    QRectF done = bar.rect;
    done.setWidth(done.width() * std::max(bar.progress - bar.minimum, 0) /
                  (bar.maximum - bar.minimum));
    paintRounded(painter, bar.rect, Qt::NoPen, greyOf(bar, 0.08));
    if (done.width() > 1) {
        paintRounded(painter, done, Qt::NoPen, blend(greyOf(bar, 0), accentOf(bar), 0.3));
    }
    painter.setPen(greyOf(bar, 1));
    painter.drawText(bar.rect, Qt::AlignCenter,
                     bar.fontMetrics.elidedText(bar.textVisible ? bar.text : QString(),
                                                Qt::ElideRight, bar.rect.width()));
}

class WidgetStyle : public QProxyStyle {
public:
    WidgetStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        // A click on a slider's track takes the handle there and starts a drag.
        return hint == SH_Slider_AbsoluteSetButtons
                   ? static_cast<int>(Qt::LeftButton)
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        const bool ofSlider = metric == PM_SliderThickness || metric == PM_SliderLength;
        const int usual = ofSlider ? 18 : QProxyStyle::pixelMetric(metric, option, widget);
        const bool grows = ofSlider || metric == PM_IndicatorWidth ||
                           metric == PM_IndicatorHeight || metric == PM_ExclusiveIndicatorWidth ||
                           metric == PM_ExclusiveIndicatorHeight || metric == PM_ButtonIconSize;
        return grows ? qRound(usual * appearance().scale()) : usual;
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        const auto* const tool = qobject_cast<const QToolButton*>(widget);
        const bool hasText =
            type == CT_PushButton ||
            (type == CT_ToolButton && tool && !tool->text().isEmpty() && tool->icon().isNull());
        return hasText ? QSize(size.width() + em(type == CT_PushButton ? 1.8 : 0.7), em(2.1))
                             .expandedTo({0, size.height() + 4})
                       : usual;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool isActive = option->state.testAnyFlags(State_HasFocus | State_MouseOver);
        if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck ||
            element == PE_IndicatorRadioButton) {
            paintIndicator(*option, *painter, element == PE_IndicatorRadioButton);
        } else if (element == PE_PanelButtonTool || element == PE_PanelButtonCommand) {
            paintButtonPanel(*option, *painter);
        } else if (element == PE_FrameFocusRect && qobject_cast<const QAbstractButton*>(widget)) {
            paintRounded(*painter, widget->rect(),
                         option->state.testFlag(State_KeyboardFocusChange)
                             ? QPen(accentOf(*option), 2)
                             : QPen(Qt::NoPen),
                         Qt::NoBrush);
        } else if (element != PE_PanelLineEdit || !widget || !widget->property(quietBox).toBool() ||
                   isActive) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const auto* const bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        if (element == CE_ProgressBar && bar && bar->maximum > bar->minimum) {
            paintProgress(*bar, *painter);
        } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
            painter->fillRect(option->rect,
                              greyOf(*option, element == CE_HeaderSection ? 0.04 : 0));
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override {
        control == CC_Slider
            ? paintTrack(*option, subControlRect(control, option, SC_SliderHandle, widget),
                         *painter)
            : QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
};

} // namespace

QStyle* makeWidgetStyle() {
    return new WidgetStyle;
}

} // namespace ballast
