#include "ui/lessons/step_pictures.h"

#include "core/report/remarks.h"
#include "core/report/score_tables.h"
#include "core/scene/steps.h"
#include "ui/charts/scene_chart.h"
#include "ui/charts/score_charts.h"

namespace ballast {
namespace {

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

} // namespace ballast
