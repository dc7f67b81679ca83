#include "ui/controls/theme.h"

#include "ui/controls/widgets.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QLibraryInfo>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QScrollArea>
#include <QSettings>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>

namespace ballast {
namespace {

Appearance current;

/// Follows the application's font at nine tenths of its size.
class RemarkLabel : public QLabel {
public:
    RemarkLabel() { shrink(); }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ApplicationFontChange) {
            shrink();
        }
        return QLabel::event(event);
    }

private:
    void shrink() {
        QFont smaller;
        smaller.setPointSizeF(0.9 * QApplication::font().pointSizeF());
        setFont(smaller);
    }
};

QLabel* madePlain(QLabel* label, const QString& text) {
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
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
        painter.setPen(QPen(Qt::white, round ? side / 2.5 : side / 6, Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        const auto at = [&](double x, double y) { return box.topLeft() + side * QPointF(x, y); };
        round ? painter.drawPoint(box.center())
              : painter.drawPolyline(QPolygonF({at(0.22, 0.54), at(0.43, 0.74), at(0.78, 0.28)}));
    }
    painter.restore();
}

class DirectStyle : public QProxyStyle {
public:
    DirectStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        // A click on a slider's track takes the handle there and starts a drag.
        return hint == SH_Slider_AbsoluteSetButtons
                   ? static_cast<int>(Qt::LeftButton)
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        const int usual = QProxyStyle::pixelMetric(metric, option, widget);
        const bool grows = metric == PM_IndicatorWidth || metric == PM_IndicatorHeight ||
                           metric == PM_ExclusiveIndicatorWidth ||
                           metric == PM_ExclusiveIndicatorHeight || metric == PM_SliderThickness ||
                           metric == PM_SliderLength || metric == PM_ButtonIconSize;
        return grows ? qRound(usual * current.scale()) : usual;
    }

    /// Fusion's greys for a checked button and an empty box are hard to see across a room.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck ||
            element == PE_IndicatorRadioButton) {
            paintIndicator(*option, *painter, element == PE_IndicatorRadioButton);
            return;
        }
        if (element != PE_PanelButtonTool) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const bool on = option->state.testAnyFlags(State_On | State_Sunken);
        const QColor base = option->palette.color(QPalette::Base);
        const QColor accent = option->palette.color(QPalette::Active, QPalette::Highlight);
        const double hover = option->state.testFlag(State_MouseOver) ? 0.08 : 0;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(on ? accent : blend(base, option->palette.color(QPalette::Text), 0.2));
        painter->setBrush(blend(base, accent, on ? 0.2 : hover));
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter->restore();
    }
};

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QByteArray svg) : svg_(std::move(svg)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(svg_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const QColor ink = QApplication::palette().color(QPalette::Active, QPalette::WindowText);
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.28 : 0.9);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", ink.name().toLatin1()))
            .render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap = transparentPixmap(size);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray svg_;
};

QPalette paletteFor(const Style& style) {
    const QColor base = style.background();
    const QColor text = style.colour(Ink::Text);
    const QColor window = blend(base, text, 0.045);
    QPalette palette(blend(base, text, style.dark ? 0.12 : 0.03), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(window, text, 0.38));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, blend(window, text, 0.68));
    palette.setColor(QPalette::Highlight, style.dark ? 0x2b8fd0 : 0x0072b2);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, style.dark ? 0x56b4e9 : 0x0072b2);
    return palette;
}

} // namespace

void setUpApplication() {
    QApplication::setOrganizationName("ballast");
    QApplication::setApplicationName("ballast");
    QApplication::setDesktopFileName("ballast");
    QApplication::setApplicationVersion(BALLAST_VERSION);
    // Where the desktop's font is missing, Qt would take any other.
    QFont::insertSubstitution(QApplication::font().family(), Style().fontFamily);
    QApplication::setStyle(new DirectStyle);
    // The style caches pixmaps under new keys for each new palette, and older Qt never frees a key
    // (QTBUG-112200).
    if (QLibraryInfo::version() < QVersionNumber(6, 6)) {
        QPixmapCache::setCacheLimit(0);
    }
    setAppearance(
        {QSettings().value("dark").toBool(), {}, QSettings().value("text-size", 1).toDouble()});
    QApplication::setWindowIcon(themedIcon("ballast"));
}

double Appearance::scale() const {
    return textSize * (presentingOn ? std::max(*presentingOn / 620.0, 1.2) : 1);
}

Appearance appearance() {
    return current;
}

void setAppearance(Appearance next) {
    static const QFont usual = QApplication::font();
    if (next.dark != QSettings().value("dark").toBool()) {
        QSettings().setValue("dark", next.dark);
    }
    next.textSize = std::clamp(next.textSize, 0.7, 2.0);
    // A size that was chosen for a room would not suit the desk.
    if (!next.presentingOn && next.textSize != QSettings().value("text-size", 1).toDouble()) {
        QSettings().setValue("text-size", next.textSize);
    }
    current = next;
    QFont font = usual;
    font.setPointSizeF(usual.pointSizeF() * next.scale());
    QApplication::setFont(font);
    QApplication::setPalette(paletteFor(screenStyle()));
    QToolTip::setPalette(QApplication::palette());
    // Qt tells only the windows, and a widget with a font size of its own would not follow them.
    for (QWidget* const widget : QApplication::allWidgets()) {
        QEvent change(QEvent::ApplicationFontChange);
        QApplication::sendEvent(widget, &change);
    }
}

Style screenStyle() {
    const double scale = current.scale();
    return {
        .dark = current.dark, .textSize = 12 * scale, .markerSize = 8 * scale, .lineWidth = scale};
}

QToolButton* iconButton(const QString& icon, const QString& name, const OnClick& onClick) {
    QToolButton* const button = named(toolButton(name, {}, name, onClick), name);
    button->setAutoRaise(true);
    button->setIcon(themedIcon(icon));
    return button;
}

QIcon themedIcon(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    return QIcon(
        new ThemedIconEngine(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()));
}

QScrollArea* scrolling(QWidget* pane) {
    auto* const scroller = new QScrollArea;
    scroller->setWidget(pane);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

QLabel* plainLabel(const QString& text) {
    return madePlain(new QLabel, text);
}

QLabel* remarkLabel(const QString& text) {
    QLabel* const label = madePlain(new RemarkLabel, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace ballast
