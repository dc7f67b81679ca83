#include "core/base/note.h"

#include <algorithm>

namespace ballast {

Note Note::of(Level level, fmt::string_view wording, fmt::format_args args) {
    return {{wording.data(), wording.size()}, level, fmt::vformat(wording, args)};
}

void append(Notes& notes, const Notes& more, const std::string& prefix) {
    for (const Note& note : more) {
        notes.push_back({prefix + note.kind, note.level, prefix + note.text, note.remedies});
    }
}

std::vector<std::string> textsOf(const Notes& notes) {
    std::vector<std::string> texts(notes.size());
    std::ranges::transform(notes, texts.begin(), &Note::text);
    return texts;
}

} // namespace ballast
