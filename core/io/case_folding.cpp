#include "core/io/case_folding.h"

#include <QRegularExpression>
#include <QString>

namespace ballast {

std::string folded(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text))
        .simplified()
        .toCaseFolded()
        .normalized(QString::NormalizationForm_KC)
        .toStdString();
}

std::string inWords(std::string_view name) {
    static const QRegularExpression wordBreak(
        R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|[^\p{L}\p{N}#])");
    return folded(
        QString::fromUtf8(name.data(), std::ssize(name)).replace(wordBreak, " ").toStdString());
}

} // namespace ballast
