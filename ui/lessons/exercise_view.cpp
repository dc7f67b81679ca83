#include "ui/lessons/exercise_view.h"

#include "core/results/exercises/marking.h"
#include "ui/figure/model/qt_text.h"
#include "ui/lessons/lesson_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QButtonGroup>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QToolButton>

namespace ballast {
namespace {

/// A radio button's own text cannot wrap.
class ChoiceText : public QLabel {
public:
    explicit ChoiceText(QAbstractButton& button) : button_(button) {
        setTextFormat(Qt::RichText);
        setTextInteractionFlags(Qt::NoTextInteraction);
        setWordWrap(true);
        setMinimumWidth(1);
    }

protected:
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { button_.click(); }

private:
    QAbstractButton& button_;
};

QString tickHtml(bool good) {
    return QString("<b style='color: %1'>%2</b>&nbsp;")
        .arg(screenStyle().colour(good ? Ink::Synthetic : Ink::Minority).name(), good ? "✓" : "✗");
}

} // namespace

ExerciseView::ExerciseView(AppState& state)
    : state_(state), goal_(lessonLabel("goal")), question_(lessonLabel("question")),
      choices_(new QButtonGroup(this)), words_(named(new QPlainTextEdit, "Your answer")),
      mark_(lessonLabel("mark")), hint_(makeReveal("Hint", &Response::sawHint)),
      solution_(makeReveal("Solution", &Response::sawSolution)),
      revealed_(lessonLabel("revealed")) {
    setObjectName("exercise");

    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    words_->setPlaceholderText("Your answer");
    words_->setTabChangesFocus(true);
    choices_->setExclusive(false);

    QVBoxLayout* const column = vbox({goal_, question_}, {5, 5, 5, 5}, 3);
    setLayout(column);
    for (int choice = 0; choice < mostChoices; ++choice) {
        column->addWidget(makeChoice(choice));
    }
    column->addWidget(words_);
    column->addLayout(hbox({{mark_, 1}, hint_, solution_}));
    column->addWidget(revealed_);

    connect(choices_, &QButtonGroup::idClicked, this, [this](Index choice) {
        const Index right = shown_.second.rightChoice;
        state_.document.respond([=](Response& response) {
            // Once it is right, it stays so.
            if (response.choices.empty() || response.choices.back() != right) {
                std::erase(response.choices, choice);
                response.choices.push_back(choice);
            }
        });
    });
    connect(words_, &QPlainTextEdit::textChanged, this, [this] {
        state_.document.respond(
            [this](Response& response) { response.words = words_->toPlainText().toStdString(); });
    });
    connect(&state.live, &LiveResults::updated, this, &ExerciseView::refresh);
    connect(&state.assessments, &Assessments::arrived, this, &ExerciseView::refresh);
    connect(&state.document, &Document::turned, this, [this] { showExercise(shown_.second); });
    showExercise({});
    refresh();
}

QWidget* ExerciseView::makeChoice(int choice) {
    auto* const button = new QRadioButton;
    button->setObjectName(QString("choice-%1").arg(choice + 1));
    button->setAutoExclusive(false);
    choices_->addButton(button, choice);
    QHBoxLayout* const row =
        hbox({button, {choiceTexts_.emplace_back(new ChoiceText(*button)), 1}}, noMargins, 5);
    row->setAlignment(button, Qt::AlignTop);
    return widgetWith(row);
}

QToolButton* ExerciseView::makeReveal(const QString& name, bool Response::*seen) {
    QToolButton* const button = toolButton(name, name, {}, [this, seen] {
        (seen == &Response::sawHint ? solution_ : hint_)->setChecked(false);
        state_.document.respond([seen](Response& response) { response.*seen = true; });
    });
    button->setCheckable(true);
    return button;
}

void ExerciseView::showExercise(const Exercise& exercise) {
    goal_->setVisible(!exercise.goal.empty());
    question_->setVisible(exercise.asks());
    question_->setText(exercise.asks() ? lessonHtml("Question", exercise.question) : QString());
    for (int choice = 0; choice < mostChoices; ++choice) {
        const bool exists = choice < std::ssize(exercise.choices);
        const QString text = exists ? qt(exercise.choices[choice]) : QString();
        choiceTexts_[choice]->parentWidget()->setVisible(exists);
        choiceTexts_[choice]->setText(exists ? lessonHtml(exercise.choices[choice]) : QString());
        choices_->button(choice)->setAccessibleName(text);
    }
    words_->setVisible(exercise.asks() && exercise.choices.empty());
    words_->setFixedHeight(5 * fontMetrics().height());
    hint_->setVisible(!exercise.hint.empty());
    solution_->setVisible(!exercise.solution.empty());
    hint_->setChecked(false);
    solution_->setChecked(false);
    revealed_->hide();
}

void ExerciseView::showResponse(const Exercise& exercise, const Response& response) {
    const Index chosen = response.choices.empty() ? -1 : response.choices.back();
    for (int choice = 0; choice < mostChoices; ++choice) {
        choices_->button(choice)->setChecked(choice == chosen);
    }
    if (const QString words = QString::fromStdString(response.words);
        words != words_->toPlainText()) {
        const QSignalBlocker silence(words_);
        words_->setPlainText(words);
    }
    QStringList marks;
    if (response.reachedWith) {
        marks << tickHtml(true) + "<b>Goal met.</b>";
    }
    if (chosen >= 0) {
        marks << tickHtml(chosen == exercise.rightChoice) +
                     (chosen == exercise.rightChoice ? "<b>Right.</b>" : "Try again.");
    }
    // Whoever marks a saved file wants to know how it was done.
    const std::string record = joined(describeResponse(exercise, response), " ");
    const bool named = !state_.document.scene().lesson.student.empty();
    mark_->setText(marks.join(' ') +
                   (named && !record.empty() ? "<br>" + qt(record).toHtmlEscaped() : ""));
    revealed_->setVisible(hint_->isChecked() || solution_->isChecked());
    if (!revealed_->isHidden()) {
        revealed_->setText(lessonHtml(hint_->isChecked() ? exercise.hint : exercise.solution));
    }
}

void ExerciseView::showGoal(const Exercise& exercise, const Response& response) {
    Document& document = state_.document;
    const Index panel = goalPanelOf(document.scene());
    const Assessment* const assessment =
        state_.live.isSettled() ? state_.assessments.of(panel) : nullptr;
    const GoalCheck check = assessment ? checkGoal(document.scene(), *assessment) : GoalCheck();
    QString html = document.scene().panels.size() > 1
                       ? QString("<b>Goal,</b> for panel %1:").arg(panel + 1)
                       : "<b>Goal:</b>";
    for (std::size_t i = 0; i < exercise.goal.size(); ++i) {
        const Target& target = exercise.goal[i];
        const double score = assessment ? check.scores[i] : noScore;
        const QString none = assessment ? "it has none" : "now …";
        html += "<br>" + (assessment ? tickHtml(target.isMetBy(score)) : "•&nbsp;") +
                qt(describeTarget(target)) + ": " +
                (std::isnan(score) ? none : "now " + QString::number(score, 'f', 3));
    }
    goal_->setText(html + (check.objection.empty() ? "" : "<br>⚠ " + qt(check.objection)));
    if (check.isMet && !response.reachedWith && !document.inGesture()) {
        // Not in the middle of the signal that brought the scores.
        QTimer::singleShot(0, this,
                           [&document, panel, scores = check.scores, scene = document.scene()] {
                               if (document.scene() == scene) {
                                   document.respond([&](Response& own) {
                                       own.reachedWith = scene.setup();
                                       own.panel = panel;
                                       own.scores = scores;
                                   });
                               }
                           });
    }
}

void ExerciseView::refresh() {
    const Lesson& lesson = state_.document.scene().lesson;
    const bool taken = lesson.current() && !state_.document.isWriting();
    const Exercise exercise = taken ? lesson.current()->exercise : Exercise();
    setVisible(exercise != Exercise());
    if (std::exchange(shown_, {lesson.step, exercise}) != std::pair(lesson.step, exercise)) {
        showExercise(exercise);
    }
    if (exercise == Exercise()) {
        return;
    }
    const Response response = lesson.responseAt(lesson.step);
    showResponse(exercise, response);
    if (!exercise.goal.empty()) {
        showGoal(exercise, response);
    }
}

} // namespace ballast
