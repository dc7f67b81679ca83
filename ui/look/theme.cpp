#include "ui/look/theme.h"

#include "ui/look/widget_style.h"
#include "ui/look/widgets.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QLabel>
#include <QLibraryInfo>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollArea>
#include <QSettings>
#include <QSvgRenderer>
#include <QToolTip>

namespace ballast {
namespace {

Appearance current;

QString windowFontFamily() {
    return QFontDatabase::hasFamily("Inter") ? "Inter" : Style().fontFamily;
}

/// Keeps its parent's font at a multiple of the application's.
class FontFollower : public QObject {
public:
    FontFollower(QWidget* widget, double scale, bool bold)
        : QObject(widget), scale_(scale), bold_(bold) {
        widget->installEventFilter(this);
        apply();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::ApplicationFontChange) {
            apply();
        }
        return false;
    }

private:
    void apply() {
        QFont font = QApplication::font();
        font.setPointSizeF(scale_ * font.pointSizeF());
        font.setBold(bold_);
        static_cast<QWidget*>(parent())->setFont(font);
    }

    double scale_;
    bool bold_;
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
    const QColor window = blend(base, text, 0.04);
    QPalette palette(blend(base, text, style.dark ? 0.12 : 0.03), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(window, text, 0.38));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Midlight, blend(base, text, 0.13));
    palette.setColor(QPalette::PlaceholderText, blend(window, text, 0.68));
    palette.setColor(QPalette::Highlight, style.accent());
    palette.setColor(QPalette::HighlightedText, base);
    palette.setColor(QPalette::Link, style.accent());
    return palette;
}

} // namespace

void setUpApplication() {
    QApplication::setOrganizationName("ballast");
    QApplication::setApplicationName("ballast");
    QApplication::setDesktopFileName("ballast");
    QApplication::setApplicationVersion(BALLAST_VERSION);

    QApplication::setStyle(makeWidgetStyle());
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
    QFont font;
    font.setFamilies({windowFontFamily(), Style().fontFamily});
    font.setPointSizeF(std::max(usual.pointSizeF(), 10.0) * next.scale());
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
    return {.dark = current.dark,
            .fontFamily = QApplication::font().family(),
            .textSize = 12 * scale,
            .markerSize = 8 * scale,
            .lineWidth = scale};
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

void scaleFont(QWidget* widget, double scale, bool bold) {
    new FontFollower(widget, scale, bold);
}

int em(double count) {
    return qRound(count * QFontInfo(QApplication::font()).pixelSize());
}

QColor tintOf(const Parameters& parameters, const std::string& key) {
    // Each can be read on both themes.
    constexpr std::array<QRgb, 2> tints{0xa85cc0, 0xb27a10};
    const auto own = std::ranges::find(parameters, key, &Parameter::key);
    const auto hasEnds = [](const Parameter& parameter) { return !parameter.ends[0].empty(); };
    return own != parameters.end() && hasEnds(*own)
               ? QColor(tints.at(std::count_if(parameters.begin(), own, hasEnds) % tints.size()))
               : QColor();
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
    auto* const label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* remarkLabel(const QString& text) {
    QLabel* const label = withFont(plainLabel(text), 0.9);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace ballast
