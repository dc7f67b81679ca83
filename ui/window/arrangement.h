#pragma once

#include <QWidget>

#include <optional>
#include <set>

class QScrollArea;
class QSplitter;

namespace ballast {

class HeadlineView;

/// Lays the window out: the data or a lesson, a page in the middle, and the recipe.
class Arrangement : public QWidget {
    Q_OBJECT

public:
    struct Parts {
        QWidget* lesson;
        QWidget* lessonFoot;
        QWidget* data;
        HeadlineView* headline;
        QWidget* plot;
        QWidget* charts;
        QWidget* bar;
        QWidget* verdict;
        QWidget* course;
        QWidget* recipe;
        /// The buttons that there are only while presenting.
        QWidget* presenter;
    };
    enum class Page { Plot, Verdict, Course };
    enum class Pane { Data, Lesson, Charts, Recipe };
    /// What has the window to itself.
    enum class Fill { Nothing, Panel, Chart };
    /// A lesson with few controls has them all beneath its text.
    enum class LessonRoom { None, AllControls, FewControls };

    explicit Arrangement(const Parts& parts);

    Page page() const { return page_; }
    void setPage(Page page);
    bool shows(Pane pane) const;
    /// A chart is open, even if a panel fills the window just now.
    bool hasChart() const { return open_.contains(Pane::Charts) || fill_ == Fill::Chart; }
    void setShown(Pane pane, bool shown);
    Fill fill() const { return fill_; }
    void setFill(Fill fill);
    void setLessonRoom(LessonRoom room);
    /// While presenting, the bar is there only if a stage or a playback needs it.
    void setBarNeeded(bool needed);
    void scrollToTop();
    /// In the order in which they are read.
    QList<QWidget*> regions() const;

signals:
    void changed();

protected:
    bool event(QEvent* event) override;

private:
    bool hasOneColumn() const;
    void moveParts();
    void apply();
    void shareWidth();

    Parts parts_;
    QSplitter* columns_;
    QSplitter* plotAndChart_;
    QWidget* plotPage_;
    QScrollArea* left_;
    QScrollArea* right_;
    Page page_ = Page::Plot;
    std::set<Pane> open_{Pane::Lesson, Pane::Recipe};
    Fill fill_ = Fill::Nothing;
    LessonRoom lesson_ = LessonRoom::None;
    bool barNeeded_ = false;
    /// All that the parts were last placed for, and the widths shared out for.
    std::optional<std::pair<LessonRoom, bool>> placedFor_;
    QList<int> sharedFor_;
};

} // namespace ballast
