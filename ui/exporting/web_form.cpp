#include "ui/exporting/web_form.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "ui/exporting/form_parts.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/web/web_page.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/state/document.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace ballast {

WebForm::WebForm(const Document& document)
    : document_(document), sliders_(named(new QLineEdit, "Sliders")),
      size_(named(plainLabel(), "page-size")) {
    sliders_->setPlaceholderText("Those of the first screen");
    QFormLayout* const form = makeForm(*this);
    form->addRow("Sliders", sliders_);
    form->addRow(
        remarkLabel("Keys with spaces between, as in: lambda=0.1x:100x shift=0,1 seed. The page "
                    "has the window's look, so the other tabs do not change it."));
    form->addRow(size_);
    connect(sliders_, &QLineEdit::editingFinished, this, [this] { follow(true); });
    connect(&sizing_, &Job::failed, this, [this](const QString& why) {
        size_->setText("⚠ " + qt(capitalised(why.toStdString())) + '.');
    });
}

std::vector<std::string> WebForm::sliders() const {
    return transformed(sliders_->text().split(' ', Qt::SkipEmptyParts),
                       [](const QString& word) { return word.toStdString(); });
}

void WebForm::follow(bool wanted) {
    const auto next =
        wanted ? std::optional(std::pair(document_.scene().setup(), sliders())) : std::nullopt;
    if (std::exchange(sizedFor_, next) == next) {
        return;
    }
    sizing_.cancel();
    if (next) {
        size_->setText("Working out the size…");
        sizing_.start([this, next](const Progress& progress) {
            return [this, size = describeWebPage({next->first}, next->second, progress)] {
                size_->setText(qt(size));
            };
        });
    }
}

} // namespace ballast
