#include "ui/window/arrangement.h"

#include "ui/controls/theme.h"
#include "ui/controls/widgets.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>

namespace ballast {
namespace {

// Widths, in letters.
constexpr int dataWidth = 34;
constexpr int lessonWidth = 47;
constexpr int recipeWidth = 42;
constexpr int leastChartWidth = 46;
constexpr int plotAndChartWidth = 150;

int letterWidth() {
    return QFontMetrics(QApplication::font()).horizontalAdvance('x');
}

/// Stands at the window's edge for a pane that is folded away.
class EdgeTab : public QToolButton {
public:
    QSize sizeHint() const override {
        return {fontMetrics().height() + 4, fontMetrics().horizontalAdvance(text()) + 24};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().color(underMouse() ? QPalette::Base : QPalette::Button));
        painter.rotate(-90);
        painter.drawText(QRect(-height(), 0, height(), width()), Qt::AlignCenter, text());
    }
};

QWidget* makePaneHeading(const QString& title, const OnClick& onClose) {
    QToolButton* const close = iconButton("remove", "Hide the " + title.toLower(), onClose);
    close->setIconSize({11, 11});
    return widgetWith(hbox({{new QLabel(title), 1}, close}, {8, 2, 8, 0}));
}

} // namespace

Arrangement::Arrangement(const Parts& parts)
    : parts_(parts), splitter_(new QSplitter),
      prefersData_(QSettings().value("data-pane", true).toBool()),
      prefersRecipe_(QSettings().value("recipe-pane", true).toBool()) {
    dataHeading_ = makePaneHeading("Data", [this] { setShown(Pane::Data, false); });
    QWidget* const recipeHeading =
        makePaneHeading("Recipe", [this] { setShown(Pane::Recipe, false); });
    leftColumn_ =
        vbox({parts.lesson, parts.lessonFoot, dataHeading_, parts.data, spacer}, noMargins, 0);
    rightColumn_ = vbox({recipeHeading, {parts.recipe, 1}}, noMargins, 0);
    left_ = scrolling(widgetWith(leftColumn_));
    left_->setObjectName("Data");
    right_ = scrolling(widgetWith(rightColumn_));
    right_->setObjectName("Recipe");

    for (QWidget* const pane :
         std::initializer_list<QWidget*>{left_, parts.plot, parts.charts, right_}) {
        splitter_->addWidget(pane);
    }
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(3);
    dataTab_ = makeEdgeTab(Pane::Data, "Data");
    recipeTab_ = makeEdgeTab(Pane::Recipe, "Recipe");
    setLayout(hbox({dataTab_, {splitter_, 1}, recipeTab_}, noMargins, 0));
    layout()->setAlignment(dataTab_, Qt::AlignTop);
    layout()->setAlignment(recipeTab_, Qt::AlignTop);
    apply();
}

QToolButton* Arrangement::makeEdgeTab(Pane pane, const QString& name) {
    auto* const tab = new EdgeTab;
    tab->setText(name);
    tab->setObjectName("Show the " + name.toLower());
    tab->setAttribute(Qt::WA_Hover);
    connect(tab, &QToolButton::clicked, this, [this, pane] { setShown(pane, true); });
    return tab;
}

bool Arrangement::dataGivesWay() const {
    const int wanted = dataWidth + plotAndChartWidth + (prefersRecipe_ ? recipeWidth : 0);
    return appearance().presentingOn || (showsCharts_ && width() < wanted * letterWidth());
}

bool Arrangement::shows(Pane pane) const {
    if (pane == Pane::Charts) {
        return fill_ == Fill::Chart || (showsCharts_ && fill_ == Fill::Nothing);
    }
    if (fill_ != Fill::Nothing) {
        return false;
    }
    return pane == Pane::Recipe ? prefersRecipe_ && lesson_ != LessonRoom::FewControls
                                : leftWish_.value_or(lesson_ != LessonRoom::None ||
                                                     (prefersData_ && !dataGivesWay()));
}

void Arrangement::setShown(Pane pane, bool shown) {
    fill_ = Fill::Nothing;
    if (pane == Pane::Charts) {
        if (std::exchange(showsCharts_, shown) != shown && lesson_ == LessonRoom::None) {
            leftWish_.reset();
        }
    } else if (pane == Pane::Recipe) {
        QSettings().setValue("recipe-pane", prefersRecipe_ = shown);
    } else if (lesson_ != LessonRoom::None || dataGivesWay()) {
        leftWish_ = shown;
    } else {
        leftWish_.reset();
        QSettings().setValue("data-pane", prefersData_ = shown);
    }
    apply();
}

void Arrangement::setFill(Fill fill) {
    fill_ = fill;
    apply();
}

void Arrangement::setLessonRoom(LessonRoom room) {
    if (std::exchange(lesson_, room) == room) {
        return;
    }
    leftWish_.reset();
    const bool few = room == LessonRoom::FewControls;
    if ((leftColumn_->indexOf(parts_.recipe) >= 0) != few) {
        leftColumn_->removeWidget(parts_.lessonFoot);
        if (few) {
            leftColumn_->insertWidget(leftColumn_->count() - 1, parts_.recipe, 1);
        } else {
            rightColumn_->addWidget(parts_.recipe, 1);
        }
        // Behind all of the data's controls it would be out of sight.
        leftColumn_->insertWidget(few ? leftColumn_->count() : 1, parts_.lessonFoot);
    }
    apply();
}

void Arrangement::scrollToTop() {
    left_->verticalScrollBar()->setValue(0);
}

bool Arrangement::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    if (recipeTab_ &&
        (event->type() == QEvent::Resize || event->type() == QEvent::ApplicationFontChange)) {
        apply();
    }
    return handled;
}

void Arrangement::apply() {
    const bool hasTabs = fill_ == Fill::Nothing && !appearance().presentingOn;
    const QPointer<QWidget> focused = window()->focusWidget();
    const bool wasVisible = focused && focused->isVisible();
    left_->setVisible(shows(Pane::Data));
    parts_.plot->setVisible(fill_ != Fill::Chart);
    parts_.charts->setVisible(shows(Pane::Charts));
    right_->setVisible(shows(Pane::Recipe));
    dataHeading_->setVisible(lesson_ == LessonRoom::None);
    dataTab_->setText(lesson_ == LessonRoom::None ? "Data" : "Lesson");
    dataTab_->setVisible(hasTabs && !shows(Pane::Data));
    recipeTab_->setVisible(hasTabs && !prefersRecipe_ && lesson_ != LessonRoom::FewControls);
    // The keyboard must not fall to a box, where a tool's key would be a digit.
    if (wasVisible && focused && !focused->isVisible()) {
        (fill_ == Fill::Chart ? parts_.charts : parts_.plot)->setFocus();
    }
    shareWidth();
    emit changed();
}

void Arrangement::shareWidth() {
    const int letter = letterWidth();
    const auto side = [&](Pane pane, int letters) {
        return shows(pane) ? std::min(letters * letter, width() * 2 / 5) : 0;
    };
    const int left = side(Pane::Data, lesson_ == LessonRoom::None ? dataWidth : lessonWidth);
    const int right = side(Pane::Recipe, recipeWidth);
    const int middle = width() - left - right;
    const int charts =
        shows(Pane::Charts)
            ? std::min(std::max(middle * 42 / 100, leastChartWidth * letter), middle / 2)
            : 0;
    // Widths that the user has dragged last until something changes.
    const QList<int> sizes{left, fill_ == Fill::Chart ? 0 : middle - charts, charts, right};
    if (std::exchange(sharedFor_, sizes) != sizes) {
        splitter_->setSizes(sizes);
    }
}

} // namespace ballast
