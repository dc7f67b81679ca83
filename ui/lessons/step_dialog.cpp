#include "ui/lessons/step_dialog.h"

#include "core/scene/steps.h"
#include "ui/controls/theme.h"
#include "ui/controls/widgets.h"
#include "ui/figure/model/qt_text.h"
#include "ui/lessons/exercise_form.h"
#include "ui/lessons/lesson_text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTabWidget>

namespace ballast {

StepDialog::StepDialog(LessonStep step, const Setup& setup, const std::optional<Outcome>& now,
                       QWidget* parent)
    : QDialog(parent), given_(std::move(step)), pages_(new QTabWidget),
      text_(makeTextBox("Text", given_.text, 7)), task_(makeTextBox("Try", given_.task, 2)),
      allControls_(new QCheckBox("Offer &every control")),
      controls_(named(new QListWidget, "Controls", "The controls on offer")),
      exercise_(new ExerciseForm(given_.exercise, now)), fault_(plainLabel()), now_(now) {
    setWindowTitle("Step of the lesson[*]");
    pages_->addTab(makeTextPage(), "Text");
    pages_->addTab(makeControlsPage(setup), "Controls");
    pages_->addTab(scrolling(exercise_), "Exercise");
    fault_->setObjectName("step-fault");
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("keep-step");
    buttons->button(QDialogButtonBox::Ok)->setShortcut({"Ctrl+Return"});
    setLayout(vbox({{pages_, 1}, hbox({{fault_, 1}, buttons})}));
    resize((QSize(44, 39) * fontMetrics().height()).boundedTo(parent->window()->size()));

    const auto markModified = [this] {
        setWindowModified(true);
        warned_ = false;
    };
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

QWidget* StepDialog::makeTextPage() {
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
    form->addRow("", remarkLabel("Write **bold**, *italics* and `code`. A line that starts with - "
                                 "is an item of a list. Type \\* for an asterisk."));
    form->addRow("T&ry", task_);
    form->addRow("Preview", scrolling(preview));
    return widgetWith(form);
}

QWidget* StepDialog::makeControlsPage(const Setup& setup) {
    allControls_->setObjectName("every-control");
    allControls_->setChecked(!given_.controls);
    for (const Choice& control : controlsFor(setup)) {
        auto* const item = new QListWidgetItem(qt(control.label), controls_);
        item->setData(Qt::UserRole, qt(control.id));
        item->setCheckState(
            given_.controls && given_.controls->contains(control.id) ? Qt::Checked : Qt::Unchecked);
    }
    connect(controls_, &QListWidget::itemChanged, allControls_,
            [this] { allControls_->setChecked(false); });
    QLabel* const advice =
        remarkLabel("Or tick the few that the student needs. They then stand beneath the "
                    "text, and a goal counts only if it is met with them.");
    return widgetWith(vbox({allControls_, advice, {controls_, 1}}));
}

LessonStep StepDialog::step() const {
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

void StepDialog::acceptIfSound() {
    const LessonStep written = step();
    if (!exercise_->fault().isEmpty()) {
        pages_->setCurrentIndex(2);
        fault_->setText("⚠ " + exercise_->fault());
    } else if (!written.exercise.goal.empty() && written.controls && written.controls->empty()) {
        pages_->setCurrentIndex(1);
        fault_->setText("⚠ Offer a control with which the goal can be met.");
    } else if (const std::vector<Target>& goal = written.exercise.goal;
               now_ && !goal.empty() && std::ranges::all_of(goal, [this](const Target& target) {
                   return target.isMetBy(now_->overall(target.score));
               })) {
        fault_->setText("⚠ The step meets this goal as it stands. Press OK again to keep it so.");
        now_.reset();
    } else {
        accept();
    }
}

void StepDialog::reject() {
    if (isWindowModified() && !std::exchange(warned_, true)) {
        fault_->setText("⚠ Press Cancel to discard what you have written.");
    } else {
        QDialog::reject();
    }
}

} // namespace ballast
