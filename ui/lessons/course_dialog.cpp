#include "ui/lessons/course_dialog.h"

#include "core/scene/course.h"
#include "ui/figure/model/qt_text.h"
#include "ui/state/document.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace ballast {
namespace {

QString contentsHtml(const CourseLesson* open) {
    QString html =
        "<p>Each lesson takes a few minutes. Leaving one brings back what you had open.</p>"
        "<table width=100% style='margin-top: 8px'><tr><td width=50%>";
    std::string chapter;
    for (const CourseLesson& one : course()) {
        const Index place = &one - course().data();
        if (std::exchange(chapter, one.scene.lesson.chapter) != one.scene.lesson.chapter) {
            const bool startsColumn = 2 * place >= std::ssize(course()) && html.count("<td") == 1;
            html += QString(startsColumn ? "</td><td>" : "") +
                    "<p style='margin: 10px 0 2px 0'><b>" +
                    qt(split(one.number, '.')[0] + "  " + chapter).toHtmlEscaped() + "</b></p>";
        }
        html +=
            QString(
                "<p style='margin: 2px 0'><a href='%1' style='text-decoration: none'>%2</a>%3</p>")
                .arg(QString::number(place), qt(one.heading()).toHtmlEscaped(),
                     &one == open ? " ◂" : "");
    }
    return html + "</td></tr></table>";
}

} // namespace

void showCourse(Document& document, QWidget& window) {
    auto* const dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("The course");
    auto* const contents = new QTextBrowser;
    contents->setObjectName("course");
    contents->setAccessibleName("The course's lessons");
    contents->setOpenLinks(false);
    contents->document()->setDocumentMargin(12);
    contents->setHtml(contentsHtml(findInCourse(document.scene().lesson)));
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* const column = new QVBoxLayout(dialog);
    column->addWidget(contents);
    column->addWidget(buttons);
    dialog->resize((QSize(48, 32) * dialog->fontMetrics().height()).boundedTo(window.size()));
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(contents, &QTextBrowser::anchorClicked, dialog,
                     [&document, dialog](const QUrl& link) {
                         dialog->accept();
                         document.visit(course().at(link.toString().toULong()).scene);
                     });
    dialog->open();
}

} // namespace ballast
