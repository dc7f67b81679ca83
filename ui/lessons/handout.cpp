#include "ui/lessons/handout.h"

#include "core/base/lists.h"
#include "core/report/remarks.h"
#include "core/report/score_tables.h"
#include "core/results/exercises/marking.h"
#include "core/scene/lessons/steps.h"
#include "ui/charts/scene_chart.h"
#include "ui/charts/score_charts.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/page/compose_page.h"
#include "ui/figure/page/paint_page.h"
#include "ui/lessons/lesson_text.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>

namespace ballast {
namespace {

// The text is laid out in pixels of this size, and drawn as vectors.
constexpr int pixelsPerInch = 96;
constexpr double pixelsPerMm = pixelsPerInch / 25.4;
/// In millimetres. A single panel and its chart stand side by side.
struct PictureSizes {
    QSizeF figure{170, 78};
    QSizeF chart{170, 58};

    explicit PictureSizes(const StepPictures& pictures) {
        if (pictures.chart.plots.size() > 2) {
            chart.setHeight(85);
        } else if (pictures.points.grid.places.size() == 1) {
            figure.setWidth(pictures.chart.plots.empty() ? 115 : 86);
            chart = {83, figure.height()};
        } else if (pictures.points.grid.places.size() > 3) {
            figure.setHeight(120);
        }
    }
};

QString spaced(const QString& html) {
    return "<table width=100% cellspacing=0 style='margin-top: 7px'><tr><td>" + html +
           "</td></tr></table>";
}

QString imageHtml(const QString& name, QSizeF millimetres) {
    const QSize size = (millimetres * pixelsPerMm).toSize();
    return QString("<img src='%1' width=%2 height=%3>")
        .arg(name)
        .arg(size.width())
        .arg(size.height());
}

} // namespace

QString scoreTableHtml(const TextTable& table) {
    QString html = "<table cellpadding=3 style='font-size: 10px'><tr>";
    for (const std::string& name : table.header) {
        html += "<th align=left>" + qt(name).toHtmlEscaped() + "</th>";
    }
    for (const std::vector<TextTable::Cell>& row : table.rows) {
        html += "</tr><tr>";
        for (const TextTable::Cell& cell : row) {
            html += "<td>" + qt(cell.text + cell.mark).toHtmlEscaped() + "</td>";
        }
    }
    return html + "</tr></table><p style='font-size: 9px'>" + qt(table.title).toHtmlEscaped() +
           "</p>";
}

namespace {

QString picturesHtml(const StepPictures& pictures, Tab tab, Index step) {
    const PictureSizes sizes(pictures);
    QString html = "<p style='margin: 7px 0 0 0'>";
    if (!pictures.points.grid.places.empty()) {
        html += imageHtml(QString("figure-%1").arg(step), sizes.figure);
    }
    if (!pictures.chart.plots.empty()) {
        html += (pictures.points.grid.places.size() > 1 ? "<br>" : "") +
                imageHtml(QString("chart-%1").arg(step), sizes.chart);
    }
    html += "</p>";
    if (!pictures.table.rows.empty()) {
        html += scoreTableHtml(pictures.table);
    } else if (tab != Tab::None && pictures.chart.plots.empty()) {
        html += "<p><i>In Ballast, this step also opens the chart “" +
                qt(std::ranges::find(tabChoices, tab, &Named<Tab>::value)->label) + "”.</i></p>";
    }
    return html + (pictures.error.empty() ? QString()
                                          : spaced(lessonHtml("Not drawn", pictures.error, false)));
}

QString exerciseHtml(const Exercise& exercise, const std::optional<Response>& response,
                     Solutions solutions) {
    QString html;
    if (!exercise.goal.empty()) {
        std::vector<std::string> targets = transformed(exercise.goal, describeTarget);
        html += spaced(lessonHtml("Goal", joined(targets, "; ") + '.', false));
    }
    if (exercise.asks()) {
        html += spaced(lessonHtml("Question", exercise.question));
    }
    for (Index choice = 0; choice < std::ssize(exercise.choices); ++choice) {
        const bool chosen =
            response && !response->choices.empty() && response->choices.back() == choice;
        const bool right = solutions == Solutions::Printed && choice == exercise.rightChoice;
        html += lessonHtml((chosen ? "☒ " : "☐ ") + exercise.choices[choice] +
                           (right ? "  (right)" : ""));
    }
    if (response) {
        html += response->words.empty() ? QString()
                                        : spaced(lessonHtml("Answer", response->words, false));
        const std::string marks = joined(describeResponse(exercise, *response), " ");
        html += marks.empty() ? QString() : spaced(lessonHtml("Result", marks, false));
    } else if (solutions == Solutions::Hidden &&
               (!exercise.goal.empty() || (exercise.asks() && exercise.choices.empty()))) {
        html += "<p style='margin: 7px 0 0 0'><i>Your answer:</i><br><br><br></p>";
    }
    for (const auto& [lead, text] :
         {std::pair("Hint", exercise.hint), std::pair("Solution", exercise.solution)}) {
        html += solutions == Solutions::Printed && !text.empty() ? spaced(lessonHtml(lead, text))
                                                                 : QString();
    }
    return html;
}

void addImages(const StepPictures& pictures, Index step, QTextDocument& document) {
    constexpr double dpi = 250;
    Scene scene = pictures.scene;
    const auto add = [&](const QString& name, QSizeF size, const FigureContent& picture) {
        scene.figure.values = {{widthKey, size.width()}, {heightKey, size.height()}};
        document.addResource(QTextDocument::ImageResource, name.arg(step),
                             rasterise(pageOf(picture, scene), dpi));
    };
    if (!pictures.points.grid.places.empty()) {
        add("figure-%1", PictureSizes(pictures).figure, pictures.points);
    }
    if (!pictures.chart.plots.empty()) {
        scene.figure.notes.clear();
        add("chart-%1", PictureSizes(pictures).chart, {.chart = pictures.chart});
    }
}

/// A step that would run over the foot of its page starts the next one.
void keepStepsWhole(QTextDocument& document) {
    const auto pageAt = [&](const QTextBlock& block, bool end) {
        const QRectF place = document.documentLayout()->blockBoundingRect(block);
        return static_cast<int>((end ? place.bottom() - 1 : place.top()) /
                                document.pageSize().height());
    };
    std::vector<QTextBlock> headings;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 3) {
            headings.push_back(block);
        }
    }
    for (std::size_t i = 1; i < headings.size(); ++i) {
        const QTextBlock last =
            i + 1 < headings.size() ? headings[i + 1].previous() : document.lastBlock();
        if (pageAt(headings[i], false) != pageAt(last, true)) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(headings[i]).mergeBlockFormat(format);
        }
    }
}

void addScoreTable(const std::stop_token& stop, StepPictures& pictures) {
    const Scene& scene = pictures.scene;
    const EvaluationResults results = crossValidate(scene, {stop});
    std::set<Score> scores = scene.panelScores;
    scores.insert(Score::Auc);
    pictures.table = scoreTable(results, results.outcomes[0].data,
                                scoresAmong({scores.begin(), scores.end()}, results));
    pictures.table.title = remarksOn(results);
}

void addPictures(const LessonStep& step, const std::stop_token& stop, StepPictures& pictures) {
    Scene& scene = pictures.scene;
    scene.figure.notes = pointersOf(step);
    scene.figure.values[scoresKey] = idOf(onOffChoices, scene.shows(Layer::Scores));
    pictures.points = contentOf(scene, false, {}, {stop});
    if (step.tab == Tab::CrossValidation) {
        addScoreTable(stop, pictures);
    }
    ChartSource source = chartOfTab(step.tab);
    if (!source.isOfScores()) {
        source.panel = std::min(step.activePanel, std::ssize(scene.panels) - 1);
    }
    pictures.chart = chartOf(source, scene, pictures.points.parts[0].results, {stop});
}

} // namespace

std::vector<StepPictures> picturesOfSteps(const Scene& scene, const Progress& progress) {
    const Lesson& lesson = scene.lesson;
    std::vector<StepPictures> all;
    Setup setup = scene.setup();
    for (const LessonStep& step : lesson.steps) {
        progress.report(std::ssize(all), std::ssize(lesson.steps));
        setup = lesson.responseAt(std::ssize(all)).reachedWith.value_or(step.setup.value_or(setup));
        StepPictures& pictures = all.emplace_back(StepPictures{{setup}});
        try {
            addPictures(step, progress.stop, pictures);
        } catch (const InputError& error) {
            pictures.error = error.what();
        }
    }
    return all;
}

QString handoutHtml(const Lesson& lesson, const std::vector<StepPictures>& pictures,
                    Solutions solutions) {
    const bool answered = !lesson.student.empty();
    QString html = "<h2>" + qt(lesson.title).toHtmlEscaped() + "</h2>";
    if (answered) {
        html += lessonHtml("Answers of " + qt(lesson.student), describeProgress(lesson), false);
    } else if (solutions == Solutions::Hidden && !describeProgress(lesson).empty()) {
        html += "<p>Name: " + QString(40, '_') + "</p>";
    }
    for (Index place = 0; place < std::ssize(lesson.steps); ++place) {
        const LessonStep& step = lesson.steps[place];
        html += QString("<h3>Step %1</h3>").arg(place + 1) +
                lessonHtml(step.text, step.isMarkdown) +
                picturesHtml(pictures[place], step.tab, place) +
                (step.task.empty() ? QString()
                                   : spaced(lessonHtml("Try", step.task, step.isMarkdown))) +
                exerciseHtml(step.exercise,
                             answered ? std::optional(lesson.responseAt(place)) : std::nullopt,
                             solutions);
    }
    return html + (lesson.summary.empty() ? QString()
                                          : spaced(lessonHtml("What you learned", lesson.summary)));
}

QByteArray handoutOf(const Lesson& lesson, const std::vector<StepPictures>& pictures,
                     Solutions solutions) {
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    QPdfWriter writer(&output);
    writer.setCreator("Ballast " BALLAST_VERSION);
    writer.setTitle(qt(lesson.title));
    writer.setResolution(pixelsPerInch);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({19, 16, 19, 10}, QPageLayout::Millimeter);

    QFont font = Style{.textSize = 12, .onScreen = false}.font();
    const QSizeF page(writer.width(), writer.height() - 24);
    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.setDefaultFont(font);
    document.setDocumentMargin(0);
    document.setHtml(handoutHtml(lesson, pictures, solutions));
    for (Index step = 0; step < std::ssize(pictures); ++step) {
        addImages(pictures[step], step, document);
    }
    document.setPageSize(page);
    keepStepsWhole(document);

    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    for (int number = 0; number < document.pageCount(); ++number) {
        if (number > 0) {
            writer.newPage();
        }
        context.clip = QRectF({0, number * page.height()}, page);
        painter.save();
        painter.translate(-context.clip.topLeft());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        painter.setFont(font);
        painter.drawText(QRectF(0, page.height(), page.width(), 24),
                         Qt::AlignHCenter | Qt::AlignBottom, QString::number(number + 1));
    }
    painter.end();
    return output.data();
}

} // namespace ballast
