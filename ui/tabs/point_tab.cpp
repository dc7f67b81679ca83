#include "ui/tabs/tab_makers.h"

#include "ui/figure/model/qt_text.h"
#include "ui/look/visibility.h"

#include <QTextBrowser>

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

QString storyHtml(const AppState& state) {
    const std::optional<PanelPoint> focus = state.inspection.focus();
    if (!focus) {
        return "Hover over a point, or click one, to see where it came from or what it produced. "
               "The keys N and P step through the points, and Esc deselects.";
    }
    const SharedResult result = state.live.result(focus->panel);
    const PointStory story =
        tellStory(*result, focus->point, state.document.thresholdOf(focus->panel));
    QString html = "<b>" + qt(story.title).toHtmlEscaped() + "</b><table>";
    for (const auto& [name, value] : story.facts) {
        html +=
            QString(
                "<tr><td style='white-space: nowrap; padding-right: 12px'>%1</td><td>%2</td></tr>")
                .arg(qt(name).toHtmlEscaped(), qt(value).toHtmlEscaped());
    }
    html += "</table>";
    return focus->point.synthetic ? html + tableHtml(rowBesideParents(*result, focus->point.index))
                                  : html;
}

class PointTab : public QTextBrowser {
public:
    explicit PointTab(const AppState& state) : state_(state) {
        named(this, "Point", "About the chosen point");
        setFrameShape(NoFrame);
        connect(&state.inspection, &Inspection::changed, this, &PointTab::refresh);
        connect(&state.live, &LiveResults::pictureChanged, this, &PointTab::refresh);
        followVisibility(*this, [this](bool /*shown*/) { refresh(); });
    }

private:
    void refresh() {
        if (!isVisible()) {
            return;
        }
        if (const QString html = storyHtml(state_); std::exchange(shown_, html) != html) {
            setHtml(html);
        }
    }

    const AppState& state_;
    QString shown_;
};

} // namespace

QWidget* makePointTab(const AppState& state) {
    return new PointTab(state);
}

} // namespace ballast
