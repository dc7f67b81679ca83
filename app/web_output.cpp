#include "app/web_output.h"

#include "core/base/lists.h"
#include "core/io/files.h"
#include "core/scene/scene_tables.h"
#include "core/tables/workspace.h"
#include "ui/figure/web/web_page.h"
#include "ui/lessons/lesson_pages.h"

#include <filesystem>

namespace ballast {
namespace {

void writeCourse(const std::filesystem::path& index) {
    if (index.filename() != "index.html") {
        throw InputError("the course is a folder of pages, so give -o FOLDER/index.html");
    }
    std::error_code ignored;
    std::filesystem::create_directories(index.parent_path(), ignored);
    checkWritable(index.string());
    printNotes({Note::info("each page says where a step needs the program")});
    const WrittenPages course = coursePages();
    printNotes(course.warnings);
    writeFiles(transformed(course.pages,
                           [&](const std::pair<std::string, std::string>& page) {
                               return std::pair((index.parent_path() / page.first).string(),
                                                sourceOf(page.second));
                           }),
               Permissions::all);
}

} // namespace

ExitCode renderWebPage(const Request& request) {
    const std::string output = request.value(opt::output);
    const std::vector<std::string> sliders = allOf(request.options, opt::slider);
    if (request.allData.size() > 1 || request.has(opt::chart) || request.has(opt::animate) ||
        request.has(opt::embedData)) {
        throw InputError(
            "a page shows the points of one data set, with no --chart, --animate or --embed-data");
    }
    const bool isCourse =
        request.allData[0] == "course" && !std::filesystem::is_regular_file("course");
    const Scene scene = isCourse ? Scene() : figureSceneOf(request, Space::Plane);
    if ((isCourse || scene.lesson.current()) && !sliders.empty()) {
        throw InputError(
            "a lesson's sliders are the controls of its steps, so it takes no --slider");
    }
    if (isCourse) {
        writeCourse(output);
        return Done;
    }
    checkOutput(request, output);
    if (scene.lesson.current()) {
        printNotes(whatAPageLacks(scene));
        const WrittenPages written = lessonPageOf(scene);
        printNotes(written.warnings);
        writeFile(output, written.pages[0].second, permissionsOf(scene));
    } else {
        printNotes(prepare(scene.data, scene.seed)->notes());
        writeFile(output, webPageOf(scene, sliders), permissionsOf(scene));
    }
    return Done;
}

} // namespace ballast
