#pragma once

#include "ui/controls/parameter_form.h"
#include "ui/state/document.h"

#include <QLineEdit>

class QFormLayout;

// What the forms of the export dialogs are made of.
namespace ballast {

class Banner;

QFormLayout* makeForm(QWidget& owner);

/// Removes every row, once the present event is over.
void clearForm(QFormLayout& form);

/// For parameters whose values are among the figure's settings.
ParameterForm* makeFigureForm(Document& document);

using ReadText = std::function<std::string(const Scene&)>;
/// It may throw InputError.
using WriteText = std::function<void(Scene&, const std::string&)>;

/// For words, which go into the scene as they are typed. All the typing is one step of history.
QLineEdit* makeWordsBox(Document& document, const QString& name, const ReadText& read,
                        const WriteText& write);
QLineEdit* makeWordsBox(Document& document, const QString& name,
                        std::string FigureSettings::*field);

/// For numbers and the like, which go in once they are whole, or are refused with the reason.
QLineEdit* makeValueBox(Document& document, const QString& name, const ReadText& read,
                        const WriteText& write);

/// An edit that leaves the scene as it was, and says why, if it throws InputError.
void tryEdit(Document& document, const std::function<void(Scene&)>& change);

void copyAndTell(const QString& text, Banner& banner);
/// If there is none, the banner says what to do.
void copyCommandLine(const std::optional<std::string>& command, Banner& banner);

} // namespace ballast
