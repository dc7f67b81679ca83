#include "ui/lessons/lesson_pages.h"

#include "core/base/lists.h"
#include "core/io/files.h"
#include "core/results/exercises/mark_sheet.h"
#include "core/scene/lessons/course.h"
#include "core/scene/lessons/steps.h"
#include "core/scene/scene_sliders.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/page/compose_page.h"
#include "ui/figure/page/paint_page.h"
#include "ui/figure/web/web_page.h"
#include "ui/lessons/handout.h"
#include "ui/lessons/lesson_text.h"

#include <QRegularExpression>

namespace ballast {
namespace {

Index activePanelOf(const Scene& scene) {
    return std::min(scene.lesson.current()->activePanel, std::ssize(scene.panels) - 1);
}

bool isOnCanvas(const Scene& scene) {
    return std::holds_alternative<BlankCanvas>(scene.data.source);
}

/// The keys of those that the present step offers.
std::vector<std::string> slidersOfStep(const Scene& scene) {
    const Index panel = activePanelOf(scene);
    const Lesson& lesson = scene.lesson;
    if (isOnCanvas(scene)) {
        return {};
    }
    if (!lesson.controls) {
        return leadingSliders(scene, panel);
    }
    std::vector<std::string> keys;
    for (const SceneSlider& slider : slidersOf(scene)) {
        const Parameter& parameter = *slider.entry.parameter;
        const bool isOffered =
            slider.panel ? slider.panel == panel && &parameter != &classifierChoice() &&
                               (lesson.shows(controlNameOf(slider.entry.slot.part, parameter)) ||
                                (lesson.offers(slider.entry.slot.part, parameter) &&
                                 !parameter.advanced && parameter.choices.empty()))
                         : lesson.shows(parameter.key);
        if (isOffered) {
            keys.push_back(slider.entry.key);
        }
    }
    if (lesson.offers(Control::Seed)) {
        keys.push_back(seedParameter().key);
    }
    // More would leave each too few values.
    keys.resize(std::min<std::size_t>(keys.size(), 4));
    return keys;
}

/// Each follows "needs".
std::vector<std::string> lacksOfStep(const Scene& scene) {
    static const QRegularExpression painting(R"(\b(paint|erase)\w*)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression gestures(
        R"(\b([Pp]ress|[Hh]old)( the)? [A-Z]\b|play button|\bPlay the|\bClick (a|the|each)\b|\b[Dd]rag (the (dot|boundary)|it about))");
    const LessonStep& step = *scene.lesson.current();
    const QString text = qt(joined({step.text, step.task, step.exercise.question}, " "));
    std::vector<std::string> lacks;
    const auto add = [&](bool needed, const char* what) {
        if (needed) {
            lacks.emplace_back(what);
        }
    };
    const auto names = [&](Control control) {
        return step.controls && scene.lesson.offers(control);
    };
    add(isOnCanvas(scene) || text.contains(painting), "painting");
    add(text.contains(gestures), "keys and clicks on the plot");
    add(names(Control::Methods) || names(Control::MetricChoice) || names(Control::ClassifierChoice),
        "choosing another method or classifier");
    add(names(Control::Toys) || names(Control::Preparation), "choosing other data");
    add(names(Control::Overlay) || names(Control::Tabs), "choosing layers");
    add(step.tab != Tab::None && step.tab != Tab::QuickScores, "a live chart");
    return lacks;
}

QString chartElement(const StepPictures& pictures, const std::stop_token& stop) {
    if (pictures.chart.plots.empty()) {
        return pictures.table.rows.empty() ? QString() : scoreTableHtml(pictures.table);
    }
    Scene scene{pictures.scene.setup()};
    scene.figure.values = {{widthKey, pictures.chart.plots.size() > 1 ? 150.0 : 100.0}};
    return imageElement(rasterise(pageOf({.chart = pictures.chart}, scene), 170, stop),
                        pictures.chart.title);
}

QJsonObject wordsOfStep(const Scene& scene, const StepPictures& pictures,
                        const std::stop_token& stop) {
    const LessonStep& step = *scene.lesson.current();
    const Exercise& exercise = step.exercise;
    const auto unlessEmpty = [](const QString& lead, const std::string& text, bool isMarkdown) {
        return text.empty() ? QString() : lessonHtml(lead, text, isMarkdown);
    };
    QJsonArray choices;
    std::ranges::for_each(exercise.choices,
                          [&](const std::string& choice) { choices << lessonHtml(choice); });
    const std::vector<std::string> lacks = lacksOfStep(scene);
    return {{"text", lessonHtml(step.text, step.isMarkdown)},
            {"task", unlessEmpty("Try", step.task, step.isMarkdown)},
            {"lacks", lacks.empty() ? QString()
                                    : "Part of this step needs the Ballast program: " +
                                          qt(joined(lacks, "; ")) + '.'},
            {"chart", chartElement(pictures, stop)},
            {"question", unlessEmpty("Question", exercise.question, true)},
            {"choices", choices},
            {"right", static_cast<int>(exercise.rightChoice)},
            {"hint", unlessEmpty("Hint", exercise.hint, true)}};
}

WrittenPages pageOfLesson(Scene scene, const QString& title, const QJsonObject& links,
                          const Progress& progress) {
    scene.lesson.responses.clear();
    const Lesson lesson = scene.lesson;
    const std::vector<StepPictures> pictures = picturesOfSteps(scene, {progress.stop});
    const auto count = static_cast<double>(lesson.steps.size());
    WrittenPages written;
    WebPage page;
    QString still;
    for (Index place = 0; place < std::ssize(lesson.steps); ++place) {
        goToStep(scene, place);
        const LessonStep& step = lesson.steps[place];
        const auto done = static_cast<double>(place);
        try {
            if (!page.addStep(scene,
                              gridOfSliders(scene, slidersOfStep(scene), activePanelOf(scene)),
                              scene.stage || !step.controls,
                              wordsOfStep(scene, pictures[place], progress.stop),
                              progress.part(done / count, (done + 1) / count))) {
                written.warnings.push_back(
                    Note::warning("no setting on the page meets the goal of step {}", place + 1));
            }
            still += QString("<h2>Step %1</h2>").arg(place + 1) +
                     lessonHtml(step.text, step.isMarkdown) + stillElement(scene, progress.stop);
        } catch (const InputError& error) {
            throw InputError("step {}: {}", place + 1, error.what());
        }
    }
    QJsonObject about = links;
    about["title"] = title;
    about["fingerprint"] = qt(fingerprintOf(lesson));
    about["summary"] =
        lesson.summary.empty() ? QString() : lessonHtml("What you learned", lesson.summary);
    written.pages = {
        {"", page.html(title, about, "<h1>" + title.toHtmlEscaped() + "</h1>" + still)}};
    return written;
}

std::string fileOf(const CourseLesson& lesson) {
    return lesson.number.empty() ? "tour.html" : "lesson-" + lesson.number + ".html";
}

} // namespace

Notes whatAPageLacks(const Scene& lesson) {
    Scene scene = lesson;
    Notes notes;
    for (Index place = 0; place < std::ssize(lesson.lesson.steps); ++place) {
        goToStep(scene, place);
        if (const std::vector<std::string> lacks = lacksOfStep(scene); !lacks.empty()) {
            notes.push_back(
                Note::warning("step {} needs {}; on a page that part is a still picture", place + 1,
                              joined(lacks, ", and ")));
        }
    }
    return notes;
}

WrittenPages lessonPageOf(const Scene& lesson, const Progress& progress) {
    return pageOfLesson(lesson, qt(lesson.lesson.title.empty() ? "Lesson" : lesson.lesson.title),
                        {}, progress);
}

WrittenPages coursePages(const Progress& progress) {
    const std::vector<CourseLesson>& lessons = course();
    WrittenPages all;
    QString list;
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        progress.report(static_cast<Index>(i), std::ssize(lessons));
        const CourseLesson& lesson = lessons[i];
        const QString heading = qt(lesson.heading()).simplified();
        const WrittenPages one =
            pageOfLesson(lesson.scene, heading,
                         {{"index", "index.html"},
                          {"next", i + 1 < lessons.size() ? qt(fileOf(lessons[i + 1])) : ""}},
                         {progress.stop});
        all.pages.emplace_back(fileOf(lesson), one.pages[0].second);
        append(all.warnings, one.warnings, fileOf(lesson) + ": ");
        if (const std::string& chapter = lesson.scene.lesson.chapter;
            i > 0 && chapter != lessons[i - 1].scene.lesson.chapter) {
            list += "<h2>" + qt(chapter).toHtmlEscaped() + "</h2>";
        }
        list += QString("<p><a href=\"%1\">%2</a></p>")
                    .arg(qt(fileOf(lesson)), heading.toHtmlEscaped());
    }
    all.pages.emplace_back("index.html", qt(readResource("web/index.html"))
                                             .arg(qt(readResource("web/page.css")), list)
                                             .toStdString());
    return all;
}

} // namespace ballast
