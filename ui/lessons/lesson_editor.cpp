#include "ui/lessons/lesson_editor.h"

#include "core/results/panel_result.h"
#include "core/scene/lessons/steps.h"
#include "ui/figure/compose/build_figure.h"
#include "ui/figure/model/plane_points.h"
#include "ui/figure/model/qt_text.h"
#include "ui/lessons/step_dialog.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace ballast {
namespace {

QString lineFor(const LessonStep& step, Index place) {
    const Exercise& exercise = step.exercise;
    const QString kind = !exercise.goal.empty() || exercise.asks() ? "[exercise] " : "";
    return QString("%1  ").arg(place + 1) + kind +
           qt(step.text.empty() ? step.task + exercise.question : step.text)
               .left(120)
               .remove('*')
               .simplified();
}

} // namespace

LessonEditor::LessonEditor(AppState& state, std::function<Tab()> openChart)
    : state_(state), openChart_(std::move(openChart)), title_(new QLineEdit),
      summary_(new QLineEdit), steps_(named(new QListWidget, "lesson-steps", "The lesson's steps")),
      keep_(pushButton("Keep as a step", "Keep as a step…", {}, [this] { keepAsStep(); })),
      update_(pushButton("Update the step", {}, "Sets the step up like the window. Its words stay",
                         [this] { updateStep(); })),
      advice_(remarkLabel()) {
    const auto setUpLine = [this](QLineEdit* line, const QString& name,
                                  std::string Lesson::*field) {
        named(line, name)->setPlaceholderText(name);
        // Otherwise the box would keep the keyboard, and take Undo for its own.
        connect(line, &QLineEdit::returnPressed, keep_, qOverload<>(&QWidget::setFocus));
        connect(line, &QLineEdit::textEdited, this, [this, field](const QString& text) {
            document_.setDraft(
                [field, text](Scene& scene) { scene.lesson.*field = text.toStdString(); });
        });
        whenEdited(line, [this, line, field] {
            changeLesson(
                [&](Lesson& lesson) { lesson.*field = line->text().trimmed().toStdString(); });
            document_.setDraft({});
        });
    };
    setUpLine(title_, "The lesson's title", &Lesson::title);
    setUpLine(summary_, "What was learned, for the last step", &Lesson::summary);
    steps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    steps_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    advice_->setMinimumWidth(1);

    for (QPushButton* const button : {keep_, update_}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    setLayout(vbox({plainLabel("Writing a lesson"), title_, steps_, summary_, makeStepButtons(),
                    hbox({{keep_, 1}, {update_, 1}}), advice_},
                   {16, 6, 16, 6}, 3));

    connect(steps_, &QListWidget::currentRowChanged, this, &LessonEditor::turnTo,
            Qt::QueuedConnection);
    connect(steps_, &QListWidget::itemDoubleClicked, this, &LessonEditor::editStep);
    connect(&document_, &Document::changed, this, &LessonEditor::refresh);
    refresh();
}

QLayout* LessonEditor::makeStepButtons() {
    const auto move = [this](Index by) {
        changeLesson(
            [by](Lesson& lesson) { moveLessonStep(lesson, lesson.step, lesson.step + by); });
    };
    edit_ = toolButton("Edit step", "Edit step…", "Its text, its controls and its exercise",
                       [this] { editStep(); });
    up_ = iconButton("up", "Move the lesson's step up", [move] { move(-1); });
    down_ = iconButton("down", "Move the lesson's step down", [move] { move(1); });
    remove_ = iconButton("remove", "Delete the lesson's step", [this] {
        document_.beginGesture();
        changeLesson([](Lesson& lesson) { removeLessonStep(lesson, lesson.step); });
        if (document_.scene().lesson.current()) {
            document_.turnTo(document_.scene().lesson.step);
        }
        document_.endGesture();
    });
    QToolButton* const done =
        toolButton("Done", "Done", "Shows the lesson as a student sees it", [this] { finish(); });
    for (QToolButton* const button : {edit_, up_, down_, remove_, done}) {
        button->setFocusPolicy(Qt::StrongFocus);
    }
    return hbox({edit_, up_, down_, remove_, spacer, done}, noMargins, 2);
}

void LessonEditor::changeLesson(const std::function<void(Lesson&)>& change) {
    document_.edit([&](Scene& scene) {
        change(scene.lesson);
        scene.lesson.chapter.clear();
    });
}

LessonStep LessonEditor::withWindow(LessonStep step) const {
    step.setup = document_.scene().setup();
    step.tab = openChart_();
    step.activePanel = document_.activePanel();
    return step;
}

bool LessonEditor::windowDiffers() const {
    const LessonStep* const step = document_.scene().lesson.current();
    return step && step->setup &&
           (!document_.scene().looksLike(*step->setup) ||
            !document_.scene().looksFrom(*step->setup) || openChart_() != step->tab);
}

std::optional<Spot> LessonEditor::selectedPlace() const {
    const std::optional<PanelPoint>& selected = document_.scene().selected;
    const SharedResult result = selected ? state_.live.result(selected->panel) : nullptr;
    if (!result || !hasPoint(*result, selected->point)) {
        return std::nullopt;
    }
    const QPointF place = PlanePoints(*result)[rowOfPoint(*result, selected->point)];
    const std::array<AxisUnits, 2> units = unitsOf(*result->workspace);
    return Spot{units[0].offset + units[0].unit * place.x(),
                units[1].offset + units[1].unit * place.y()};
}

void LessonEditor::ask(const LessonStep& step,
                       const std::function<void(Lesson&, const LessonStep&)>& store) {
    const bool isOnShow = !step.setup || document_.scene().looksLike(*step.setup);
    const Assessment* const scored =
        isOnShow ? state_.assessments.of(document_.activePanel()) : nullptr;
    const auto keep = [this, store](const LessonStep& written) {
        document_.setWriting(true);
        changeLesson([&](Lesson& lesson) { store(lesson, written); });
    };
    const auto keepDraft = [this, store](const LessonStep& written) {
        document_.setDraft([store, written](Scene& scene) { store(scene.lesson, written); });
    };
    const QDialog* const dialog = askForStep(
        step, step.setup.value_or(document_.scene().setup()),
        scored && scored->unseen ? std::optional(scored->unseen->at(document_.panel().threshold()))
                                 : std::nullopt,
        isOnShow ? selectedPlace() : std::nullopt, this, keepDraft, keep);
    connect(dialog, &QDialog::finished, this, [this] { document_.setDraft({}); });
}

void LessonEditor::keepAsStep() {
    ask(withWindow({}), insertStep);
}

void LessonEditor::updateStep() {
    changeLesson(
        [this](Lesson& lesson) { lesson.steps[lesson.step] = withWindow(*lesson.current()); });
}

void LessonEditor::editStep() {
    if (const Lesson& open = document_.scene().lesson;
        open.current() && !QApplication::activeModalWidget()) {
        ask(*open.current(), [place = open.step](Lesson& lesson, const LessonStep& step) {
            if (place < std::ssize(lesson.steps)) {
                if (lesson.steps[place].exercise != step.exercise) {
                    lesson.responses.erase(place);
                }
                lesson.steps[place] = step;
            }
        });
    }
}

void LessonEditor::settleChanges(const std::function<void()>& then) {
    if (!windowDiffers()) {
        then();
        return;
    }
    const Index number = document_.scene().lesson.step + 1;
    auto* const question = new QMessageBox(
        QMessageBox::Question, "Changes that no step has",
        QString("The window is no longer as step %1 has it. Keep the changes?").arg(number),
        QMessageBox::Save | QMessageBox::Apply | QMessageBox::Discard | QMessageBox::Cancel, this);
    question->button(QMessageBox::Save)->setText(QString("Update step %1").arg(number));
    question->button(QMessageBox::Apply)->setText("Keep as a new step…");
    question->button(QMessageBox::Discard)->setText("Discard");
    connect(question, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save) {
            updateStep();
        }
        if (answer == QMessageBox::Save || answer == QMessageBox::Discard) {
            then();
        } else if (answer == QMessageBox::Apply) {
            keepAsStep();
        }
        refresh();
    });
    openOnce(question);
}

void LessonEditor::turnTo(Index step) {
    const Lesson& lesson = document_.scene().lesson;
    if (step >= 0 && step < std::ssize(lesson.steps) && step != lesson.step &&
        !QApplication::activeModalWidget()) {
        settleChanges([this, step] { document_.turnTo(step); });
    }
}

void LessonEditor::finish() {
    settleChanges([this] {
        document_.setWriting(false);
        if (document_.scene().lesson.current()) {
            document_.turnTo(0);
        }
    });
}

void LessonEditor::showSteps(const Lesson& lesson) {
    QStringList lines;
    for (const LessonStep& step : lesson.steps) {
        lines << lineFor(step, lines.size());
    }
    const QSignalBlocker silence(steps_);
    if (steps_->property("lines") != lines) {
        steps_->setProperty("lines", lines);
        steps_->clear();
        steps_->addItems(lines);
    }
    steps_->setCurrentRow(static_cast<int>(lesson.step));
    steps_->setFixedHeight(5 * fontMetrics().height());
    steps_->setVisible(!lines.isEmpty());
}

void LessonEditor::refresh() {
    setVisible(document_.isWriting() && parent());
    if (!document_.isWriting()) {
        return;
    }
    const Lesson& lesson = document_.scene().lesson;
    for (const auto& [line, text] :
         {std::pair(title_, lesson.title), std::pair(summary_, lesson.summary)}) {
        if (!line->isModified() && line->text() != qt(text)) {
            line->setText(qt(text));
            line->setCursorPosition(0);
        }
    }
    showSteps(lesson);
    const LessonStep* const step = lesson.current();
    edit_->setEnabled(step);
    remove_->setEnabled(step);
    up_->setEnabled(lesson.step > 0);
    down_->setEnabled(lesson.step + 1 < std::ssize(lesson.steps));
    update_->setText(QString("Update step %1").arg(lesson.step + 1));
    update_->setEnabled(step && *step != withWindow(*step));
    advice_->setText(windowDiffers()
                         ? QString("The window differs from step %1.").arg(lesson.step + 1)
                         : "Set the window up, and keep it as a step.");
}

} // namespace ballast
