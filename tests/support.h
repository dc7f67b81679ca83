#pragma once

#include "core/base/errors.h"
#include "core/base/note.h"

#include <QRegularExpression>
#include <QTest>

#include <string>
#include <vector>

/// So that a failed QCOMPARE shows the text.
template <>
inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
}

namespace ballast::test {

/// For `init`, in tests that show widgets. In the others QT_FATAL_WARNINGS does the same.
inline void failOnQtWarnings() {
    static const QtMessageHandler log = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            // The offscreen platform says so of everything that a window manager would do.
            if (!text.startsWith("This plugin does not support")) {
                log(type, context, text);
            }
        });
    QTest::failOnWarning(QRegularExpression("."));
}

inline std::string fixture(const std::string& name) {
    return BALLAST_FIXTURES "/" + name;
}

/// The message of the InputError that `work` throws, or a remark that it threw none.
template <typename Work>
std::string refusal(Work work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(nothing was refused)";
}

inline std::string flat(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += line + '\n';
    }
    return text;
}

inline std::string flat(const Notes& notes) {
    return flat(textsOf(notes));
}

} // namespace ballast::test

#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        const double found = (actual);                                                             \
        const double wanted = (expected);                                                          \
        QVERIFY2(std::abs(found - wanted) <= (tolerance),                                          \
                 fmt::format("{} is {}, not {}", #actual, found, wanted).c_str());                 \
    } while (false)

#define VERIFY_SAYS(text, part)                                                                    \
    do {                                                                                           \
        const std::string said = (text);                                                           \
        QVERIFY2(said.find(part) != std::string::npos,                                             \
                 fmt::format("\"{}\" is not in: {}", part, said).c_str());                         \
    } while (false)
