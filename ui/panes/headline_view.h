#pragma once

#include "ui/figure/model/figure.h"
#include "ui/state/app_state.h"

#include <QWidget>

class QLabel;

namespace ballast {

struct Assessment;
class PlotView;
class ScoreMeter;

/// The answer, above the plot: a sentence, what it rests on, and two numbers before and after.
class HeadlineView : public QWidget {
public:
    HeadlineView(const AppState& state, const PlotView& plot);

    /// In a column it wraps. Beside a lesson's text it has only the numbers.
    enum class Form { Row, Column, Numbers };
    void setForm(Form form);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Words {
        QString sentence;
        QString detail;
    };

    /// None while they are on their way.
    std::optional<Words> wordsOnOne() const;
    std::optional<Words> wordsOnSeveral() const;
    QString basisOf(const Assessment& assessment) const;
    const FigurePanel& activePanel() const;
    bool isChanged(const PanelResult& result) const;
    void showMeters();
    void showNotes();
    void arrange();
    void refresh();

    const AppState& state_;
    const PlotView& plot_;
    Form form_ = Form::Row;
    QLabel* sentence_;
    QLabel* detail_;
    QLabel* badge_;
    ScoreMeter* found_;
    ScoreMeter* alarms_;
    QWidget* meters_;
    /// The last that were known. They stay during a drag.
    Words words_;
};

} // namespace ballast
