#include "ui/lessons/exercise_form.h"

#include "ui/controls/theme.h"
#include "ui/controls/widgets.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace ballast {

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

ExerciseForm::ExerciseForm(const Exercise& exercise, const std::optional<Outcome>& now)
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
    form->addRow("", remarkLabel("Ballast checks the goal as the student works, on the scores of "
                                 "the panel that was selected when the step was kept."));
    form->addRow("&Question", question_);
    for (int choice = 0; choice < mostChoices; ++choice) {
        form->addRow(choice == 0 ? "Choices" : "", makeChoice(exercise, choice));
    }
    form->addRow("",
                 remarkLabel("Mark the right one. With no choices, the student answers in words."));
    form->addRow("&Hint", hint_);
    form->addRow("&Solution", solution_);
}

QLayout* ExerciseForm::makeTarget(const std::optional<Target>& target,
                                  const std::optional<Outcome>& now) {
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

QLayout* ExerciseForm::makeChoice(const Exercise& exercise, int choice) {
    auto* const isRight = named(new QRadioButton, QString("Choice %1 is right").arg(choice + 1));
    isRight->setChecked(!exercise.choices.empty() && choice == exercise.rightChoice);
    right_->addButton(isRight, choice);
    QLineEdit* const text =
        choices_.emplace_back(named(new QLineEdit, QString("Choice %1").arg(choice + 1)));
    text->setText(choice < std::ssize(exercise.choices) ? qt(exercise.choices[choice]) : QString());
    return hbox({isRight, {text, 1}});
}

Exercise ExerciseForm::exercise() const {
    Exercise written{
        .question = typedIn(*question_), .hint = typedIn(*hint_), .solution = typedIn(*solution_)};
    for (const TargetRow& row : targets_) {
        if (row.score->currentIndex() > 0) {
            written.goal.push_back({static_cast<Score>(row.score->currentIndex() - 1),
                                    row.side->currentIndex() == 0, row.value->value()});
        }
    }
    for (int choice = 0; choice < mostChoices; ++choice) {
        if (const QString text = choices_[choice]->text().trimmed(); !text.isEmpty()) {
            written.rightChoice =
                choice == right_->checkedId() ? std::ssize(written.choices) : written.rightChoice;
            written.choices.push_back(text.toStdString());
        }
    }
    return written;
}

QString ExerciseForm::fault() const {
    const Exercise written = exercise();
    if (written.choices.size() == 1) {
        return "A question needs two choices or more, or none.";
    }
    const int right = right_->checkedId();
    if (!written.choices.empty() && (right < 0 || choices_[right]->text().trimmed().isEmpty())) {
        return "Mark the right choice, with the round button before it.";
    }
    return {};
}

} // namespace ballast
