#include "ui/tabs/point_tab.h"

#include "ui/controls/visibility.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {

namespace {

QString cellHtml(const std::string& text, const char* tag = "td") {
    return QString("<%1 align=left style='white-space: nowrap; padding-right: 12px'>%2</%1>")
        .arg(tag, qt(text).left(60).toHtmlEscaped());
}

/// On its side, since the pane is narrow and a table may have many columns.
QString tableHtml(const RowBesideParents& rows) {
    QString html = "<table style='margin-top: 6px'><tr><td></td>";
    for (const std::string& heading : rows.headings) {
        html += cellHtml(heading, "th").replace(" (", "<br>(");
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(rows.columnNames.size(), 60); ++i) {
        html += "</tr><tr>" + cellHtml(rows.columnNames[i]);
        for (std::size_t row = 0; row < rows.cells.size(); ++row) {
            html += cellHtml(rows.cells[row][i], row == 0 ? "th" : "td");
        }
    }
    return html + "</tr></table>";
}

} // namespace

PointTab::PointTab(const Document& document, const LiveResults& live, const Inspection& inspection)
    : document_(document), live_(live), inspection_(inspection) {
    setObjectName("Point");
    setAccessibleName("About the chosen point");
    setFrameShape(NoFrame);
    connect(&inspection, &Inspection::changed, this, &PointTab::refresh);
    connect(&live, &LiveResults::pictureChanged, this, &PointTab::refresh);
    followVisibility(*this, [this](bool /*shown*/) { refresh(); });
}

void PointTab::refresh() {
    if (!isVisible()) {
        return;
    }
    QString html =
        "Hover over a point, or click one, to see where it came from or what it produced. "
        "The keys N and P step through the points, and Esc deselects.";
    if (const std::optional<Inspection::Focus> focus = inspection_.focus()) {
        const PointStory story = tellStory(*live_.result(focus->panel), focus->point,
                                           document_.thresholdOf(focus->panel));
        html = "<b>" + qt(story.title).toHtmlEscaped() + "</b>";
        html += "<table>";
        for (const auto& fact : story.facts) {
            html += QString("<tr><td style='white-space: nowrap; padding-right: "
                            "12px'>%1</td><td>%2</td></tr>")
                        .arg(qt(fact.first).toHtmlEscaped(), qt(fact.second).toHtmlEscaped());
        }
        html += "</table>";
        if (focus->point.synthetic) {
            html += tableHtml(rowBesideParents(*live_.result(focus->panel), focus->point.index));
        }
    }
    if (std::exchange(shown_, html) != html) {
        setHtml(html);
    }
}

} // namespace ballast
