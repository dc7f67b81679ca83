#include "core/results/exercises/mark_sheet.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/io/case_folding.h"
#include "core/io/csv_cell.h"
#include "core/io/files.h"
#include "core/io/json_field.h"
#include "core/results/assessment.h"
#include "core/results/exercises/marking.h"
#include "core/results/page_sliders.h"
#include "core/results/panel_result.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/lessons/steps.h"
#include "core/tables/workspace.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

namespace ballast {
namespace {

/// One student's file. A response's `reachedWith` is on the teacher's data, and is only a claim.
struct HandedIn {
    std::string name{};
    std::string id{};
    std::map<Index, Response> responses{};
    /// An ISO time, which sorts as text. Only a page's file has one.
    std::string saved{};
    std::filesystem::path path{};
    std::string file{};
};

/// A step with no setup of its own keeps the last one's.
Scene lessonAtStep(Scene lesson, Index step) {
    for (Index earlier = 0; earlier <= step; ++earlier) {
        goToStep(lesson, earlier);
    }
    return lesson;
}

void checkIsOfLesson(const std::string& fingerprint, const std::string& title,
                     const Lesson& lesson) {
    if (fingerprint != fingerprintOf(lesson)) {
        throw InputError("it answers {}{}, whose exercises are not this lesson's",
                         title == lesson.title ? "another version of " : "", inQuotes(title));
    }
}

Response responseFromPage(const JsonField& json, const Scene& lesson, Index step) {
    const Exercise& exercise = lesson.lesson.steps[step].exercise;
    Response response{.choices =
                          transformed(json["choices"].items(),
                                      [&](const JsonField& choice) {
                                          return choice.whole(0, std::ssize(exercise.choices) - 1);
                                      }),
                      .words = json["words"].text(),
                      .sawHint = json["saw_hint"].flag()};
    if (json["reached_with"].isGiven()) {
        const Scene scene = lessonAtStep(lesson, step);
        Setup& setup = response.reachedWith.emplace(scene.setup());
        for (const JsonField& slider : json["reached_with"].items()) {
            setSlider(setup, slider["key"].text(), slider["value"].text(), goalPanelOf(scene));
        }
    }
    return response;
}

HandedIn answersFromPage(const JsonField& json, const Scene& lesson) {
    json["ballast_answers"].whole(1, 1);
    checkIsOfLesson(json["fingerprint"].text(), json["lesson"].text(), lesson.lesson);
    HandedIn answers{json["name"].text(), json["id"].text(), {}, json["saved"].text()};
    for (const JsonField& answer : json["answers"].items()) {
        const Index step = answer["step"].whole(0, std::ssize(lesson.lesson.steps) - 1);
        answers.responses[step] = responseFromPage(answer, lesson, step);
    }
    return answers;
}

/// The student's choices on the teacher's data. Their own table may have fewer columns, or other
/// values.
Setup onTeachersData(const Setup& reached, const Setup& studentsStep, const Scene& teachers) {
    Setup setup = teachers.setup();
    setup.panels = reached.panels;
    setup.seed = reached.seed;
    setup.data.edits = reached.data.edits;
    if (reached.data.toy()) {
        setup.data.source = reached.data.source;
    }
    if (teachers.lesson.offers(Control::Preparation)) {
        setup.data.reading = reached.data.reading == studentsStep.data.reading
                                 ? setup.data.reading
                                 : reached.data.reading;
        setup.data.scale = reached.data.scale;
        setup.data.space = reached.data.space;
        setup.data.axes = reached.data.axes;
        setup.data.plane = reached.data.plane;
    }
    return setup;
}

HandedIn answersFromScene(const Scene& own, const Scene& lesson) {
    if (own.lesson.student.empty()) {
        throw InputError("it holds no saved answers");
    }
    checkIsOfLesson(fingerprintOf(own.lesson), own.lesson.title, lesson.lesson);
    HandedIn answers{own.lesson.student, "", own.lesson.responses};
    for (auto& [step, response] : answers.responses) {
        if (response.reachedWith) {
            response.reachedWith = onTeachersData(
                *response.reachedWith, lessonAtStep(own, step).setup(), lessonAtStep(lesson, step));
        }
    }
    return answers;
}

HandedIn readAnswers(const std::string& path, const Scene& lesson) {
    const std::string bytes = readFile(path);
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(bytes)).object();
    if (!json.contains("ballast_answers") && !json.contains("ballast")) {
        throw InputError("it is damaged, or is no file of answers");
    }
    HandedIn answers = json.contains("ballast") ? answersFromScene(readScene(bytes), lesson)
                                                : answersFromPage({json, ""}, lesson);
    if (trimmed(answers.name).empty()) {
        throw InputError("it has no name");
    }
    return answers;
}

/// One file for each student: the one saved last, or else the first by name.
std::vector<HandedIn> latestOfEach(std::vector<HandedIn> files, Notes& passedOver) {
    std::ranges::stable_sort(files, std::greater(), &HandedIn::saved);
    std::vector<HandedIn> latest;
    for (const HandedIn& one : files) {
        const auto hasSameId = [&](const HandedIn& other) {
            return !one.id.empty() && folded(other.id) == folded(one.id);
        };
        const auto same = std::ranges::find_if(latest, [&](const HandedIn& other) {
            return (one.id.empty() || other.id.empty() || hasSameId(other)) &&
                   folded(other.name) == folded(one.name);
        });
        if (same != latest.end()) {
            passedOver.push_back(Note::warning(
                "{} is not marked: it is a second file from {}, {} {}", one.file,
                inQuotes(one.name), one.saved < same->saved ? "older than" : "after", same->file));
            continue;
        }
        if (const auto twin = std::ranges::find_if(latest, hasSameId); twin != latest.end()) {
            passedOver.push_back(Note::warning(
                "{} has the ID of {} under another name; both are marked", one.file, twin->file));
        }
        latest.push_back(one);
    }
    std::ranges::sort(latest, {}, &HandedIn::path);
    return latest;
}

bool meetsGoal(Scene scene, const Setup& setup, const std::stop_token& stop) {
    scene.setup() = setup;
    try {
        const PanelResult result =
            computePanel(prepare(scene.data, scene.seed, {stop}), scene.panels[goalPanelOf(scene)],
                         scene.seed, {.stop = stop}, scene.protocol);
        return checkGoal(scene, assess(result, scene.seed, stop)).isMet;
    } catch (const InputError&) {
        return false;
    }
}

/// A student's cells, under their headings.
class MarkLine {
public:
    MarkLine(const Scene& lesson, const HandedIn& answers, const std::stop_token& stop) {
        for (Index step = 0; step < std::ssize(lesson.lesson.steps); ++step) {
            const Exercise& exercise = lesson.lesson.steps[step].exercise;
            const Response response =
                answers.responses.contains(step) ? answers.responses.at(step) : Response();
            prefix_ = fmt::format("step{}_", step + 1);
            if (!exercise.goal.empty()) {
                addGoal(lessonAtStep(lesson, step), response, stop);
            }
            addQuestion(exercise, response);
            if (!exercise.hint.empty()) {
                add("hint_seen", response.sawHint ? "1" : "0");
            }
            if (!exercise.solution.empty()) {
                add("solution_seen", response.sawSolution ? "1" : "0");
            }
        }
        cells_.insert(cells_.begin(), {{"name", answers.name},
                                       {"id", answers.id},
                                       {"file", answers.file},
                                       {"solved", std::to_string(solved_)},
                                       {"right_first_try", std::to_string(firstTries_)}});
    }

    std::string headings() const { return lineOf(&Cell::first); }
    std::string values() const { return lineOf(&Cell::second); }

private:
    using Cell = std::pair<std::string, std::string>;

    void add(const std::string& heading, const std::string& value) {
        cells_.emplace_back(prefix_ + heading, value);
    }

    void addGoal(const Scene& scene, const Response& response, const std::stop_token& stop) {
        const bool isMet = response.reachedWith && meetsGoal(scene, *response.reachedWith, stop);
        solved_ += isMet ? 1 : 0;
        add("goal", isMet ? "met" : (response.reachedWith ? "claimed but not met" : "not met"));
    }

    void addQuestion(const Exercise& exercise, const Response& response) {
        const Indices& tried = response.choices;
        if (!exercise.choices.empty()) {
            // Tries end at the right choice, which the teacher may have mended since.
            const auto right = std::ranges::find(tried, exercise.rightChoice);
            const bool isRight = right != tried.end();
            const Index tries = right - tried.begin() + (isRight ? 1 : 0);
            solved_ += isRight ? 1 : 0;
            firstTries_ += isRight && tries == 1 && !response.sawSolution ? 1 : 0;
            add("choice", isRight ? "right" : (tried.empty() ? "not answered" : "wrong"));
            add("tries", std::to_string(tries));
        } else if (exercise.asks()) {
            add("words", response.words);
        }
    }

    std::string lineOf(std::string Cell::*part) const {
        return joined(transformed(cells_, [part](const Cell& cell) { return csvCell(cell.*part); }),
                      ",") +
               '\n';
    }

    std::vector<Cell> cells_;
    std::string prefix_;
    Index solved_ = 0;
    Index firstTries_ = 0;
};

/// In the order of their names, without hidden ones.
std::set<std::filesystem::path> filesWithin(const std::string& folder) {
    namespace fs = std::filesystem;
    std::set<fs::path> files;
    try {
        for (auto entry = fs::recursive_directory_iterator(folder);
             entry != fs::recursive_directory_iterator(); ++entry) {
            if (entry->path().filename().string().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (entry->is_regular_file()) {
                files.insert(entry->path());
            }
        }
    } catch (const fs::filesystem_error& error) {
        throw InputError("{}: {}", folder, error.code().message());
    }
    return files;
}

} // namespace

std::string fingerprintOf(const Lesson& lesson) {
    // A student's copy lacks the solutions, and a slip in a text may be mended after it is handed
    // out.
    std::string exercises;
    for (const LessonStep& step : lesson.steps) {
        const Exercise& exercise = step.exercise;
        exercises +=
            fmt::format("{}\n{}\n{}\n", exercise.question, joined(exercise.choices, "\n"),
                        joined(transformed(exercise.goal, [](const Target& target) {
                            return fmt::format("{} {} {}", idOf(scoreChoices, target.score),
                                               target.isLeast, target.value);
                        })));
    }
    return QCryptographicHash::hash(QByteArray::fromStdString(exercises),
                                    QCryptographicHash::Sha256)
        .toHex()
        .left(16)
        .toStdString();
}

MarkSheet markFolder(const Scene& lesson, const std::string& folder,
                     const std::vector<std::string>& ignored, const Progress& progress) {
    if (describeProgress(lesson.lesson).empty()) {
        throw InputError("there is no lesson with an exercise to mark");
    }
    // Without a byte order mark, Excel garbles every name that is not in ASCII.
    MarkSheet sheet{.csv = "\ufeff" + MarkLine(lesson, {}, progress.stop).headings()};
    std::vector<HandedIn> read;
    for (const std::filesystem::path& file : filesWithin(folder)) {
        if (std::ranges::any_of(ignored, [&](const std::string& other) {
                return isSameFile(other, file.string());
            })) {
            continue;
        }
        const std::string name = asUtf8(file.lexically_relative(folder).string());
        try {
            HandedIn& answers = read.emplace_back(readAnswers(file.string(), lesson));
            answers.path = file;
            answers.file = name;
        } catch (const InputError& error) {
            sheet.passedOver.push_back(Note::warning("{} is not marked: {}", name, error.what()));
        }
    }
    const std::vector<HandedIn> marked = latestOfEach(std::move(read), sheet.passedOver);
    for (const HandedIn& answers : marked) {
        progress.report(sheet.students++, std::ssize(marked));
        sheet.csv += MarkLine(lesson, answers, progress.stop).values();
        sheet.permissions &= permissionsFrom(answers.path.string());
    }
    if (marked.empty() && sheet.passedOver.empty()) {
        throw InputError("{} holds no answers", folder);
    }
    return sheet;
}

} // namespace ballast
