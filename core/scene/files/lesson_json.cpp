#include "core/scene/files/lesson_json.h"

#include "core/base/lists.h"
#include "core/io/json.h"
#include "core/scene/files/setup_json.h"

namespace ballast {
namespace {

std::vector<JsonField> itemsUpTo(const JsonField& json, Index most) {
    const JsonField list = json.orElse(QJsonArray());
    if (list.array().size() > most) {
        list.fail(fmt::format("a list of at most {}", most));
    }
    return list.items();
}

QJsonValue controlsToJson(const Controls& controls) {
    return controls ? toJsonArray(*controls) : QJsonValue();
}

Controls controlsFromJson(const JsonField& json) {
    if (json.isNull()) {
        return std::nullopt;
    }
    const std::vector<std::string> names = json.texts();
    return std::set(names.begin(), names.end());
}

QJsonValue exerciseToJson(const Exercise& exercise) {
    if (exercise == Exercise()) {
        return {};
    }
    const auto targetToJson = [](const Target& target) {
        return QJsonObject{{"score", toJson(idOf(scoreChoices, target.score))},
                           {target.isLeast ? "at_least" : "at_most", target.value}};
    };
    return QJsonObject{{"goal", toJsonArray(exercise.goal, targetToJson)},
                       {"question", toJson(exercise.question)},
                       {"choices", toJsonArray(exercise.choices)},
                       {"right", toJson(exercise.rightChoice)},
                       {"hint", toJson(exercise.hint)},
                       {"solution", toJson(exercise.solution)}};
}

Exercise exerciseFromJson(const JsonField& json) {
    if (!json.isGiven()) {
        return {};
    }
    Exercise exercise{.question = json["question"].orElse("").text(),
                      .hint = json["hint"].orElse("").text(),
                      .solution = json["solution"].orElse("").text()};
    for (const JsonField& target : itemsUpTo(json["goal"], mostTargets)) {
        const bool isLeast = target["at_most"].isAbsent();
        exercise.goal.push_back({findById(scoreChoices, target["score"].text(), "score").value,
                                 isLeast,
                                 target[isLeast ? "at_least" : "at_most"].number({-1, 1})});
    }
    exercise.choices = transformed(itemsUpTo(json["choices"], mostChoices), &JsonField::text);
    if (!exercise.choices.empty()) {
        exercise.rightChoice = json["right"].whole(0, std::ssize(exercise.choices) - 1);
    }
    return exercise;
}

QJsonObject stepToJson(const LessonStep& step, KnownTables& known) {
    QJsonObject json =
        step.setup ? setupToJson(*step.setup, known) : QJsonObject{{"panels", QJsonArray()}};
    json["text"] = toJson(step.text);
    json["try"] = toJson(step.task);
    json["markdown"] = step.isMarkdown;
    json["tab"] = toJson(idOf(tabChoices, step.tab));
    json["controls"] = controlsToJson(step.controls);
    json["active_panel"] = toJson(step.activePanel);
    json["exercise"] = exerciseToJson(step.exercise);
    return json;
}

/// Reads all of a step but its setup.
LessonStep stepFromJson(const JsonField& json, const Controls& usualControls) {
    // A name that is not known closes the charts.
    const auto* const tab = std::ranges::find(tabChoices, json["tab"].text(), &Named<Tab>::id);
    return {.text = json["text"].text(),
            .task = json["try"].text(),
            .tab = tab == tabChoices.end() ? Tab::None : tab->value,
            .controls =
                json["controls"].isAbsent() ? usualControls : controlsFromJson(json["controls"]),
            .activePanel = json["active_panel"].orElse(0).whole(0, mostPanels - 1),
            .exercise = exerciseFromJson(json["exercise"]),
            .isMarkdown = json["markdown"].orElse(false).flag()};
}

QJsonObject responseToJson(Index step, const Response& response, KnownTables& known) {
    return {{"step", toJson(step)},
            {"choices", toJsonArray(response.choices)},
            {"words", toJson(response.words)},
            {"reached_with",
             response.reachedWith ? setupToJson(*response.reachedWith, known) : QJsonValue()},
            {"panel", toJson(response.panel)},
            {"scores", toJsonArray(response.scores)},
            {"saw_hint", response.sawHint},
            {"saw_solution", response.sawSolution}};
}

Response responseFromJson(const JsonField& json, const Exercise& exercise, KnownTables& known) {
    Response response{.words = json["words"].text(),
                      .panel = json["panel"].whole(0, mostPanels - 1),
                      .sawHint = json["saw_hint"].flag(),
                      .sawSolution = json["saw_solution"].flag()};
    for (const JsonField& choice : itemsUpTo(json["choices"], std::ssize(exercise.choices))) {
        response.choices.push_back(choice.whole(0, std::ssize(exercise.choices) - 1));
    }
    for (const JsonField& score : itemsUpTo(json["scores"], std::ssize(exercise.goal))) {
        response.scores.push_back(score.number({-1, 1}));
    }
    if (json["reached_with"].isGiven()) {
        response.reachedWith = setupFromJson(json["reached_with"], known);
    }
    return response;
}

} // namespace

QJsonValue lessonToJson(const Lesson& lesson, KnownTables& known) {
    if (lesson.steps.empty()) {
        return {};
    }
    // The reader meets the tables in this order too.
    const QJsonArray steps =
        toJsonArray(lesson.steps, [&](const LessonStep& step) { return stepToJson(step, known); });
    const QJsonArray responses = toJsonArray(lesson.responses, [&](const auto& entry) {
        return responseToJson(entry.first, entry.second, known);
    });
    return QJsonObject{
        {"title", toJson(lesson.title)},     {"steps", steps},
        {"step", toJson(lesson.step)},       {"controls", controlsToJson(lesson.controls)},
        {"summary", toJson(lesson.summary)}, {"chapter", toJson(lesson.chapter)},
        {"student", toJson(lesson.student)}, {"answers", responses}};
}

Lesson lessonFromJson(const JsonField& root, const Setup& setup, KnownTables& known) {
    const JsonField json = root["lesson"];
    if (json.isNull()) {
        return {};
    }
    Lesson lesson{.title = json["title"].text(),
                  .controls = controlsFromJson(json["controls"]),
                  .summary = json["summary"].orElse("").text(),
                  .chapter = json["chapter"].orElse("").text(),
                  .student = json["student"].orElse("").text()};
    const Component classifier = classifierFromJson(root["classifier"]);
    for (const JsonField& field : json["steps"].items()) {
        LessonStep& step = lesson.steps.emplace_back(stepFromJson(field, lesson.controls));
        if (!field["panels"].array().isEmpty()) {
            step.setup = setupFromJson(field, known, &setup, classifier);
        }
    }
    const Index last = std::ssize(lesson.steps) - 1;
    lesson.step = json["step"].whole(0, last);
    for (const JsonField& field : itemsUpTo(json["answers"], last + 1)) {
        const Index step = field["step"].whole(0, last);
        lesson.responses[step] = responseFromJson(field, lesson.steps[step].exercise, known);
    }
    return lesson;
}

} // namespace ballast
