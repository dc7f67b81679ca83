#include "ui/dialogs/about_box.h"

#include "core/io/files.h"
#include "core/pipeline/recipe.h"
#include "core/tables/toys/toys.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/widgets.h"

#include <QDialog>
#include <QTextBrowser>

namespace ballast {
namespace {

QString citationEntry(const std::string& name, const std::string& text) {
    return QString("<p><b>%1.</b> %2</p>").arg(qt(name).toHtmlEscaped(), qt(text).toHtmlEscaped());
}

QString aboutHtml() {
    QString html = "<h2>Ballast " BALLAST_VERSION
                   "</h2><p>It shows how oversamplers treat imbalanced "
                   "data, and comes with no warranty.</p><h3>Licences</h3><p>" +
                   qt(readResource("desktop/copyright")).replace("\n\n", "</p><p>") +
                   "</p><h3>Please cite the methods that you use</h3>";
    for (const Part part : {Part::Step, Part::Metric, Part::Classifier}) {
        for (const ComponentType* const type : typesFor(part)) {
            html +=
                type->card.citation.empty() ? "" : citationEntry(type->name, type->card.citation);
        }
    }
    html += "<h3>Data</h3>";
    for (const Toy& toy : toys()) {
        html += toy.isGenerated() ? "" : citationEntry(toy.name, toy.summary);
    }
    return html;
}

} // namespace

void showAboutBox(QWidget& window) {
    auto* const text = named(new QTextBrowser, "about", "About Ballast");
    text->setHtml(aboutHtml());
    openPage(window, "About Ballast", text, QSize(44, 38) * text->fontMetrics().height());
}

} // namespace ballast
