#include "ui/window/arrangement.h"

#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/panes/headline_view.h"

#include <QEvent>
#include <QPainter>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>

namespace ballast {
namespace {

// Widths, in ems.
constexpr double dataWidth = 22.5;
constexpr double lessonWidth = 29;
constexpr double recipeWidth = 24.5;
constexpr double leastChartWidth = 26;
constexpr double plotAndChartWidth = 72;

/// Its handles are thin lines.
class ThinSplitter : public QSplitter {
public:
    ThinSplitter(std::initializer_list<QWidget*> panes) {
        setChildrenCollapsible(false);
        setHandleWidth(1);
        std::ranges::for_each(panes, [this](QWidget* pane) { addWidget(pane); });
    }

protected:
    QSplitterHandle* createHandle() override { return new Handle(orientation(), this); }

private:
    struct Handle : QSplitterHandle {
        using QSplitterHandle::QSplitterHandle;
        void paintEvent(QPaintEvent* /*event*/) override {
            QPainter(this).fillRect(contentsRect(), palette().color(QPalette::Midlight));
        }
    };
};

QScrollArea* makeColumn(const QString& name) {
    QScrollArea* const column = scrolling(widgetWith(vbox({}, noMargins, 0)));
    column->setObjectName(name);
    column->setBackgroundRole(QPalette::Base);
    column->widget()->setBackgroundRole(QPalette::Base);
    return column;
}

void fillColumn(QScrollArea& column, const QList<QWidget*>& parts) {
    auto* const layout = static_cast<QVBoxLayout*>(column.widget()->layout());
    while (layout->count() > 0) {
        delete layout->takeAt(0);
    }
    for (QWidget* const part : parts) {
        layout->addWidget(part);
    }
    layout->addStretch(1);
}

} // namespace

Arrangement::Arrangement(const Parts& parts)
    : parts_(parts), plotAndChart_(new ThinSplitter({parts.plot, parts.charts})),
      plotPage_(widgetWith(vbox({{plotAndChart_, 1}, parts.bar}, noMargins, 0))),
      left_(makeColumn("Data")), right_(makeColumn("Recipe")) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    QWidget* const middle =
        widgetWith(vbox({plotPage_, parts.verdict, parts.course}, noMargins, 0));
    columns_ = new ThinSplitter({left_, middle, right_});
    setLayout(hbox({columns_}, noMargins, 0));
    if (!QSettings().value("recipe-pane", true).toBool()) {
        open_.erase(Pane::Recipe);
    }
    apply();
}

bool Arrangement::hasOneColumn() const {
    return lesson_ == LessonRoom::FewControls ||
           (lesson_ != LessonRoom::None && appearance().presentingOn);
}

bool Arrangement::shows(Pane pane) const {
    if (pane == Pane::Charts) {
        return page_ == Page::Plot &&
               (fill_ == Fill::Chart || (open_.contains(pane) && fill_ == Fill::Nothing));
    }
    if (fill_ != Fill::Nothing || page_ == Page::Course || !open_.contains(pane)) {
        return false;
    }
    return pane == Pane::Lesson
               ? lesson_ != LessonRoom::None
               : !hasOneColumn() && (pane == Pane::Recipe || !appearance().presentingOn);
}

void Arrangement::setPage(Page page) {
    page_ = page;
    fill_ = page == Page::Plot ? fill_ : Fill::Nothing;
    apply();
}

void Arrangement::setShown(Pane pane, bool shown) {
    fill_ = Fill::Nothing;
    if (shown && (pane == Pane::Charts || page_ == Page::Course)) {
        page_ = Page::Plot;
    }
    // On a small screen the data gives way to a chart.
    if (shown && pane == Pane::Charts && !open_.contains(pane) &&
        width() < em(dataWidth + plotAndChartWidth + recipeWidth)) {
        open_.erase(Pane::Data);
    }
    if (shown) {
        open_.insert(pane);
    } else {
        open_.erase(pane);
    }
    if (pane == Pane::Recipe) {
        QSettings().setValue("recipe-pane", shown);
    }
    apply();
}

void Arrangement::setFill(Fill fill) {
    fill_ = fill;
    page_ = fill == Fill::Nothing ? page_ : Page::Plot;
    apply();
}

void Arrangement::setLessonRoom(LessonRoom room) {
    if (std::exchange(lesson_, room) != room) {
        open_.insert(Pane::Lesson);
        apply();
    }
}

void Arrangement::setBarNeeded(bool needed) {
    if (std::exchange(barNeeded_, needed) != needed) {
        apply();
    }
}

void Arrangement::scrollToTop() {
    left_->verticalScrollBar()->setValue(0);
}

QList<QWidget*> Arrangement::regions() const {
    return {left_, parts_.plot, parts_.charts, parts_.verdict, parts_.course, right_, parts_.bar};
}

bool Arrangement::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    if (layout() &&
        (event->type() == QEvent::Resize || event->type() == QEvent::ApplicationFontChange)) {
        apply();
    }
    return handled;
}

/// A presentation has one column of words and sliders, so that the plot gets the screen's whole
/// height.
void Arrangement::moveParts() {
    const bool presenting = appearance().presentingOn.has_value();
    if (const std::pair wanted(lesson_, presenting); std::exchange(placedFor_, wanted) == wanted) {
        return;
    }
    // Behind all of the data's controls, a lesson's foot would be out of sight.
    QList<QWidget*> left{parts_.lesson, parts_.lessonFoot, parts_.data};
    QList<QWidget*> right{parts_.recipe};
    if (hasOneColumn()) {
        left = {parts_.lesson, parts_.data, parts_.recipe, parts_.lessonFoot};
        right.clear();
    }
    QList<QWidget*>& column = hasOneColumn() ? left : right;
    if (presenting) {
        column.insert(hasOneColumn() ? 1 : 0, parts_.headline);
        plotPage_->layout()->removeWidget(parts_.headline);
    }
    fillColumn(*left_, left);
    fillColumn(*right_, right);
    (hasOneColumn() ? left_ : right_)->widget()->layout()->addWidget(parts_.presenter);
    if (!presenting) {
        static_cast<QVBoxLayout*>(plotPage_->layout())->insertWidget(0, parts_.headline);
    }
    const HeadlineView::Form presented =
        lesson_ == LessonRoom::None ? HeadlineView::Form::Column : HeadlineView::Form::Numbers;
    parts_.headline->setForm(presenting ? presented : HeadlineView::Form::Row);
}

void Arrangement::apply() {
    const bool presenting = appearance().presentingOn.has_value();
    const QPointer<QWidget> focused = window()->focusWidget();
    const bool wasVisible = focused && focused->isVisible();
    moveParts();
    left_->setVisible(shows(Pane::Data) || shows(Pane::Lesson));
    parts_.data->setVisible(lesson_ == LessonRoom::FewControls || shows(Pane::Data));
    right_->setVisible(shows(Pane::Recipe));
    plotPage_->setVisible(page_ == Page::Plot);
    parts_.verdict->setVisible(page_ == Page::Verdict);
    parts_.course->setVisible(page_ == Page::Course);
    parts_.headline->setVisible(fill_ != Fill::Chart && page_ == Page::Plot);
    parts_.plot->setVisible(fill_ != Fill::Chart);
    parts_.charts->setVisible(shows(Pane::Charts));
    parts_.bar->setVisible(!presenting || barNeeded_);
    parts_.presenter->setVisible(presenting);
    // The keyboard must not fall to a box, where a tool's key would be a digit.
    if (wasVisible && focused && !focused->isVisible()) {
        (parts_.plot->isVisible() ? parts_.plot : this)->setFocus();
    }
    shareWidth();
    emit changed();
}

void Arrangement::shareWidth() {
    const auto side = [&](const QWidget* column, double ems) {
        return column->isHidden() ? 0 : std::min(em(ems), width() * 2 / 5);
    };
    const bool narrow = lesson_ == LessonRoom::None || appearance().presentingOn;
    const int left =
        side(left_, narrow ? (lesson_ == LessonRoom::None ? dataWidth : recipeWidth) : lessonWidth);
    const int right = side(right_, recipeWidth);
    const int middle = width() - left - right;
    const int charts = shows(Pane::Charts)
                           ? std::min(std::max(middle * 42 / 100, em(leastChartWidth)), middle / 2)
                           : 0;
    // Widths that the user has dragged last until something changes.
    if (const QList<int> sizes{left, middle, right, charts};
        std::exchange(sharedFor_, sizes) != sizes) {
        columns_->setSizes(sizes.first(3));
        plotAndChart_->setSizes({middle - charts, charts});
    }
}

} // namespace ballast
