#include "core/scene/files/embedded_scene.h"

#include "core/scene/files/scene_file.h"

#include <QByteArray>

namespace ballast {
namespace {

constexpr std::string_view sceneMark = "ballast-scene:\n";
constexpr std::string_view settingsMark = "ballast-settings:\n";

} // namespace

bool isMadeHere(const DataSpec& data) {
    const auto* const table = std::get_if<SharedTable>(&data.source);
    return !data.testTable && (!table || (*table)->format == Table::generated);
}

std::string embedScene(const Scene& scene) {
    Scene carried = scene;
    // They have no bearing on the picture, and no option of `render` can set them.
    for (Panel& panel : carried.panels) {
        panel.shelved.clear();
    }
    carried.figure.table = {};
    const bool mayEmbed = scene.figure.arguments()[embedDataKey];
    const bool whole = mayEmbed || (isMadeHere(scene.data) &&
                                    std::ranges::all_of(scene.figure.moreData, isMadeHere));
    if (!whole) {
        carried.data.source = BlankCanvas();
        carried.data.edits = {};
        carried.data.testTable.reset();
        carried.figure.moreData.clear();
    }
    // Nor may a figure give away a table in another step of its lesson, or a student's answers.
    carried.lesson.student.clear();
    carried.lesson.responses.clear();
    if (!mayEmbed && std::ranges::any_of(scene.lesson.steps, [](const LessonStep& step) {
            return step.setup && !isMadeHere(step.setup->data);
        })) {
        carried.lesson = {};
    }
    const QByteArray encoded = QByteArray::fromStdString(writeScene(carried)).toBase64();
    std::string text(whole ? sceneMark : settingsMark);
    for (Index start = 0; start < encoded.size(); start += 96) {
        text += encoded.mid(start, 96).toStdString() + '\n';
    }
    return text + '.';
}

bool looksLikeFigure(std::string_view bytes) {
    return bytes.starts_with("%PDF-") || bytes.starts_with("\x89PNG") ||
           bytes.starts_with("% Made with Ballast") ||
           (bytes.starts_with('<') && bytes.substr(0, 1000).find("<svg") != std::string_view::npos);
}

Scene readEmbeddedScene(std::string_view bytes) {
    // Without the line's end, which an editor may have changed.
    const std::size_t mark = bytes.find(trimmed(sceneMark));
    if (mark == std::string_view::npos) {
        throw InputError("{}", bytes.find(trimmed(settingsMark)) == std::string_view::npos
                                   ? "this is a picture, and holds no Ballast scene"
                                   : "this figure holds its settings but not its data, which was "
                                     "not embedded (--embed-data yes)");
    }
    const std::string_view rest = bytes.substr(mark + trimmed(sceneMark).size());
    // Decoding passes over line ends and comment signs.
    return readScene(QByteArray::fromBase64(
                         QByteArray::fromStdString(std::string(rest.substr(0, rest.find('.')))))
                         .toStdString());
}

} // namespace ballast
