#include "ui/lessons/step_dialog.h"

#include "core/scene/lessons/steps.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"
#include "ui/lessons/lesson_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QWidget>
#include <fmt/format.h>

namespace ballast {
namespace {

/// A box for a few lines of a lesson's text.
QPlainTextEdit* makeTextBox(const QString& name, const std::string& text, int lines) {
    auto* const box = named(new QPlainTextEdit, name);
    box->setPlainText(qt(text));
    box->setTabChangesFocus(true);
    box->setFixedHeight(lines * box->fontMetrics().lineSpacing() + 14);
    return box;
}

std::string typedIn(const QPlainTextEdit& box) {
    return box.toPlainText().trimmed().toStdString();
}

/// Where a lecturer writes an exercise.
class ExerciseForm : public QWidget {
public:
    /// `now` is how the active panel scores, if that is known.
    ExerciseForm(const Exercise& exercise, const std::optional<Outcome>& now)
        : question_(makeTextBox("Question", exercise.question, 2)), right_(new QButtonGroup(this)),
          hint_(makeTextBox("Hint", exercise.hint, 2)),
          solution_(makeTextBox("Solution", exercise.solution, 2)) {
        auto* const form = new QFormLayout(this);
        form->setVerticalSpacing(4);
        for (Index i = 0; i < mostTargets; ++i) {
            form->addRow(i == 0 ? "Goal" : "and",
                         makeTarget(i < std::ssize(exercise.goal) ? std::optional(exercise.goal[i])
                                                                  : std::nullopt,
                                    now));
        }
        form->addRow("",
                     remarkLabel("Ballast checks the goal as the student works, on the scores of "
                                 "the panel that was selected when the step was kept."));
        form->addRow("&Question", question_);
        for (int choice = 0; choice < mostChoices; ++choice) {
            form->addRow(choice == 0 ? "Choices" : "", makeChoice(exercise, choice));
        }
        form->addRow(
            "", remarkLabel("Mark the right one. With no choices, the student answers in words."));
        form->addRow("&Hint", hint_);
        form->addRow("&Solution", solution_);
    }

    Exercise exercise() const {
        Exercise written{.question = typedIn(*question_),
                         .hint = typedIn(*hint_),
                         .solution = typedIn(*solution_)};
        for (const TargetRow& row : targets_) {
            if (row.score->currentIndex() > 0) {
                written.goal.push_back({static_cast<Score>(row.score->currentIndex() - 1),
                                        row.side->currentIndex() == 0, row.value->value()});
            }
        }
        for (int choice = 0; choice < mostChoices; ++choice) {
            if (const QString text = choices_[choice]->text().trimmed(); !text.isEmpty()) {
                written.rightChoice = choice == right_->checkedId() ? std::ssize(written.choices)
                                                                    : written.rightChoice;
                written.choices.push_back(text.toStdString());
            }
        }
        return written;
    }

    /// What keeps it from being an exercise. Empty if nothing does.
    QString fault() const {
        const Exercise written = exercise();
        if (written.choices.size() == 1) {
            return "A question needs two choices or more, or none.";
        }
        const int right = right_->checkedId();
        if (!written.choices.empty() &&
            (right < 0 || choices_[right]->text().trimmed().isEmpty())) {
            return "Mark the right choice, with the round button before it.";
        }
        return {};
    }

private:
    struct TargetRow {
        QComboBox* score;
        QComboBox* side;
        QDoubleSpinBox* value;
    };

    QLayout* makeTarget(const std::optional<Target>& target, const std::optional<Outcome>& now) {
        const QString name = QString("Goal %1 ").arg(targets_.size() + 1);
        const TargetRow& inputs = targets_.emplace_back(
            TargetRow{named(new QComboBox, name + "score"), named(new QComboBox, name + "side"),
                      named(new QDoubleSpinBox, name + "value")});
        inputs.score->addItem("None");
        for (const Named<Score>& score : scoreChoices) {
            inputs.score->addItem(qt(score.label) +
                                  (score.value == Score::Sensitivity ? " (recall)" : ""));
        }
        inputs.side->addItems({"at least", "at most"});
        inputs.value->setLocale(QLocale::c());
        inputs.value->setRange(-1, 1);
        inputs.value->setDecimals(3);
        inputs.value->setSingleStep(0.05);
        inputs.value->setValue(target ? target->value : 0.5);
        inputs.score->setCurrentIndex(target ? static_cast<int>(target->score) + 1 : 0);
        inputs.side->setCurrentIndex(target && !target->isLeast ? 1 : 0);
        auto* const present = new QLabel;
        const auto follow = [inputs, present, now] {
            const int place = inputs.score->currentIndex() - 1;
            inputs.side->setEnabled(place >= 0);
            inputs.value->setEnabled(place >= 0);
            const auto score = static_cast<Score>(std::max(place, 0));
            present->setText(place >= 0 && now ? "now " + formatScore(score, now->overall(score))
                                               : QString());
        };
        connect(inputs.score, &QComboBox::currentIndexChanged, present, follow);
        follow();
        return hbox({inputs.score, inputs.side, inputs.value, {present, 1}});
    }

    QLayout* makeChoice(const Exercise& exercise, int choice) {
        auto* const isRight =
            named(new QRadioButton, QString("Choice %1 is right").arg(choice + 1));
        isRight->setChecked(!exercise.choices.empty() && choice == exercise.rightChoice);
        right_->addButton(isRight, choice);
        QLineEdit* const text =
            choices_.emplace_back(named(new QLineEdit, QString("Choice %1").arg(choice + 1)));
        text->setText(choice < std::ssize(exercise.choices) ? qt(exercise.choices[choice])
                                                            : QString());
        return hbox({isRight, {text, 1}});
    }

    std::vector<TargetRow> targets_;
    QPlainTextEdit* question_;
    std::vector<QLineEdit*> choices_;
    QButtonGroup* right_;
    QPlainTextEdit* hint_;
    QPlainTextEdit* solution_;
};

class StepDialog : public QDialog {
public:
    StepDialog(LessonStep step, const Setup& setup, const std::optional<Outcome>& now,
               const std::optional<Spot>& place, const OnStep& onDraft, QWidget* parent)
        : QDialog(parent), given_(std::move(step)), pages_(new QTabWidget),
          text_(makeTextBox("Text", given_.text, 7)), task_(makeTextBox("Try", given_.task, 2)),
          allControls_(new QCheckBox("Offer &every control")),
          controls_(named(new QListWidget, "Controls", "The controls on offer")),
          exercise_(new ExerciseForm(given_.exercise, now)), fault_(plainLabel()), now_(now) {
        setWindowTitle("Step of the lesson[*]");
        pages_->addTab(makeTextPage(place), "Text");
        pages_->addTab(makeControlsPage(setup), "Controls");
        pages_->addTab(scrolling(exercise_), "Exercise");
        fault_->setObjectName("step-fault");
        auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setObjectName("keep-step");
        buttons->button(QDialogButtonBox::Ok)->setShortcut({"Ctrl+Return"});
        setLayout(vbox({{pages_, 1}, hbox({{fault_, 1}, buttons})}));
        resize((QSize(44, 39) * fontMetrics().height()).boundedTo(parent->window()->size()));

        const auto keepDraft = [this, onDraft] { onDraft(this->step()); };
        const auto markModified = [this, keepDraft] {
            setWindowModified(true);
            warned_ = false;
            keepDraft();
        };
        for (const QComboBox* const box : findChildren<QComboBox*>()) {
            connect(box, &QComboBox::activated, this, keepDraft);
        }
        for (const QRadioButton* const button : findChildren<QRadioButton*>()) {
            connect(button, &QRadioButton::clicked, this, keepDraft);
        }
        for (const QDoubleSpinBox* const box : findChildren<QDoubleSpinBox*>()) {
            connect(box, &QDoubleSpinBox::valueChanged, this, keepDraft);
        }
        connect(controls_, &QListWidget::itemChanged, this, keepDraft);
        for (const QPlainTextEdit* const box : findChildren<QPlainTextEdit*>()) {
            connect(box, &QPlainTextEdit::textChanged, this, markModified);
        }
        for (const QLineEdit* const box : findChildren<QLineEdit*>()) {
            connect(box, &QLineEdit::textEdited, this, markModified);
        }
        connect(buttons, &QDialogButtonBox::accepted, this, &StepDialog::acceptIfSound);
        connect(buttons, &QDialogButtonBox::rejected, this, [this] { QDialog::reject(); });
        text_->setFocus();
    }

    LessonStep step() const {
        LessonStep written = given_;
        written.text = typedIn(*text_);
        written.task = typedIn(*task_);
        written.isMarkdown = given_.isMarkdown || written.text != given_.text;
        written.exercise = exercise_->exercise();
        written.controls.reset();
        if (!allControls_->isChecked()) {
            written.controls.emplace();
            for (int row = 0; row < controls_->count(); ++row) {
                if (controls_->item(row)->checkState() == Qt::Checked) {
                    written.controls->insert(
                        controls_->item(row)->data(Qt::UserRole).toString().toStdString());
                }
            }
        }
        return written;
    }

    /// Asks first, if anything has been written.
    void reject() override {
        if (isWindowModified() && !std::exchange(warned_, true)) {
            fault_->setText("⚠ Press Cancel to discard what you have written.");
        } else {
            QDialog::reject();
        }
    }

private:
    QWidget* makeTextPage(const std::optional<Spot>& place) {
        QLabel* const preview = lessonLabel("step-preview");
        preview->setAlignment(Qt::AlignTop);
        const auto follow = [this, preview] {
            const LessonStep written = step();
            preview->setText(lessonHtml(written.text, written.isMarkdown));
        };
        connect(text_, &QPlainTextEdit::textChanged, preview, follow);
        preview->setText(lessonHtml(given_.text, given_.isMarkdown));
        auto* const form = new QFormLayout;
        form->addRow("&Text", text_);
        form->addRow(
            "",
            remarkLabel(
                "Write **bold**, *italics*, `code` and $mathematics$. A line that starts with - "
                "is an item of a list. Type \\* for an asterisk."));
        QPushButton* const point = pushButton(
            "point-at", "Point at the selected point",
            "Marks its place on the plot, with the words that are selected here", [this, place] {
                const QString words = text_->textCursor().selectedText();
                text_->insertPlainText(qt(fmt::format(
                    "[{}](@{:.5g},{:.5g})", words.isEmpty() ? "this point" : words.toStdString(),
                    (*place)[0], (*place)[1])));
            });
        point->setEnabled(place.has_value());
        form->addRow("", hbox({point, spacer}));
        form->addRow("T&ry", task_);
        form->addRow("Preview", scrolling(preview));
        return widgetWith(form);
    }

    QWidget* makeControlsPage(const Setup& setup) {
        allControls_->setObjectName("every-control");
        allControls_->setChecked(!given_.controls);
        for (const Choice& control : controlsFor(setup)) {
            auto* const item = new QListWidgetItem(qt(control.label), controls_);
            item->setData(Qt::UserRole, qt(control.id));
            item->setCheckState(given_.controls && given_.controls->contains(control.id)
                                    ? Qt::Checked
                                    : Qt::Unchecked);
        }
        connect(controls_, &QListWidget::itemChanged, allControls_,
                [this] { allControls_->setChecked(false); });
        QLabel* const advice =
            remarkLabel("Or tick the few that the student needs. They then stand beneath the "
                        "text, and a goal counts only if it is met with them.");
        return widgetWith(vbox({allControls_, advice, {controls_, 1}}));
    }

    void acceptIfSound() {
        const LessonStep written = step();
        if (!exercise_->fault().isEmpty()) {
            pages_->setCurrentIndex(2);
            fault_->setText("⚠ " + exercise_->fault());
        } else if (!written.exercise.goal.empty() && written.controls &&
                   written.controls->empty()) {
            pages_->setCurrentIndex(1);
            fault_->setText("⚠ Offer a control with which the goal can be met.");
        } else if (const std::vector<Target>& goal = written.exercise.goal;
                   now_ && !goal.empty() && std::ranges::all_of(goal, [this](const Target& target) {
                       return target.isMetBy(now_->overall(target.score));
                   })) {
            fault_->setText(
                "⚠ The step meets this goal as it stands. Press OK again to keep it so.");
            now_.reset();
        } else {
            accept();
        }
    }

    LessonStep given_;
    QTabWidget* pages_;
    QPlainTextEdit* text_;
    QPlainTextEdit* task_;
    QCheckBox* allControls_;
    QListWidget* controls_;
    ExerciseForm* exercise_;
    QLabel* fault_;
    bool warned_ = false;
    std::optional<Outcome> now_;
};

} // namespace

QDialog* askForStep(const LessonStep& step, const Setup& setup, const std::optional<Outcome>& now,
                    const std::optional<Spot>& place, QWidget* parent, const OnStep& onDraft,
                    const OnStep& onAccept) {
    auto* const dialog = new StepDialog(step, setup, now, place, onDraft, parent);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, onAccept] { onAccept(dialog->step()); });
    openOnce(dialog);
    return dialog;
}

} // namespace ballast
