#include "app/request.h"

#include "core/io/files.h"
#include "core/scene/figure_grid.h"
#include "core/tables/label_guess.h"

#include <algorithm>
#include <cstdio>

namespace ballast {

namespace {

bool quiet = false;

} // namespace

Opened openWithOptions(const Request& request, Space space) {
    Opened opened = openData(request.data, dialectOf(request.options));
    if (!opened.isWhole) {
        opened.scene.data.space = space;
    }
    // A table has room for more methods than a picture.
    applyOptions(request.options, opened.scene,
                 request.command == Command::Evaluate ? 1000 : mostPanels);
    const DataSpec& data = opened.scene.data;
    const auto* const table = std::get_if<SharedTable>(&data.source);
    if (table && !opened.isWhole && !data.reading.label && request.command != Command::Inspect) {
        if (const LabelGuess guess = guessLabel(**table, data.reading); !guess.rivals.empty()) {
            throw InputError("{}: {}", (*table)->name, askWhichLabel(**table, guess));
        }
    }
    return opened;
}

Scene sceneOf(const Request& request, Space space) {
    return openWithOptions(request, space).scene;
}

Scene figureSceneOf(const Request& request, Space space) {
    if (request.has(opt::testData) && request.allData.size() > 1) {
        throw InputError("--test-data goes with one data set; for several, give each as a scene");
    }
    Request one = request;
    one.data = request.allData.front();
    Scene scene = sceneOf(one, space);
    for (std::size_t i = 1; i < request.allData.size(); ++i) {
        one.data = request.allData[i];
        // Only its data is wanted, and it may have other panels than the options are for.
        one.options.erase("title");
        scene.figure.moreData.push_back(sceneOf(one, space).data);
    }
    gridOf(scene);
    return scene;
}

void checkOutput(const Request& request, const std::string& path) {
    if (path.empty()) {
        throw InputError("the output needs a name");
    }
    const auto isIt = [&](const std::string& data) { return isSameFile(data, path); };
    if (isIt(request.data) || isIt(request.value(opt::testData)) ||
        std::ranges::any_of(request.allData, isIt)) {
        throw InputError("{} is the input, and would be lost; write to another file", path);
    }
    checkWritable(path);
}

void printToErrors(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
    std::fflush(stderr);
}

void checkParagraph(const Request& request) {
    if (!request.has(opt::paragraph)) {
        return;
    }
    const std::string path = request.value(opt::paragraph);
    for (const OptionName name : {opt::output, opt::report, opt::predictions, opt::curves}) {
        for (const std::string& other : allOf(request.options, name)) {
            if (isSameFile(path, other)) {
                throw InputError("the paragraph needs a file of its own");
            }
        }
    }
    if (path == "-") {
        throw InputError("the paragraph needs a file, since standard output has the results");
    }
    checkOutput(request, path);
}

void beQuiet() {
    quiet = true;
}

bool isQuiet() {
    return quiet;
}

void printNotes(const Notes& notes, const std::string& prefix) {
    for (const Note& note : notes) {
        if (note.warns() || !quiet) {
            printToErrors(
                fmt::format("{}: {}{}\n", note.warns() ? "warning" : "note", prefix, note.text));
        }
    }
}

void printResult(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw OutputError("cannot write to standard output");
    }
}

} // namespace ballast
