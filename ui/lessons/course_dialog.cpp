#include "ui/lessons/course_dialog.h"

#include "core/scene/course.h"
#include "ui/controls/widgets.h"
#include "ui/figure/model/qt_text.h"
#include "ui/state/document.h"

#include <QDialog>
#include <QTextBrowser>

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
    auto* const contents = named(new QTextBrowser, "course", "The course's lessons");
    contents->setOpenLinks(false);
    contents->document()->setDocumentMargin(12);
    contents->setHtml(contentsHtml(findInCourse(document.scene().lesson)));
    const QSize size = QSize(48, 32) * contents->fontMetrics().height();
    QDialog* const dialog = openPage(window, "The course", contents, size.boundedTo(window.size()));
    QObject::connect(contents, &QTextBrowser::anchorClicked, dialog,
                     [&document, dialog](const QUrl& link) {
                         dialog->accept();
                         document.visit(course().at(link.toString().toULong()).scene);
                     });
}

} // namespace ballast
