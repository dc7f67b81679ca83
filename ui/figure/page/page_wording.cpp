#include "ui/figure/page/page_wording.h"

#include "core/report/score_tables.h"
#include "core/results/panel_result.h"
#include "core/tables/data_words.h"
#include "core/tables/toys/toys.h"
#include "ui/figure/canvas/maths.h"
#include "ui/figure/model/qt_text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ballast {
namespace {

/// "Two moons", "stroke". Those that would be alike get their names in full.
QStringList namesOfData(const FigureContent& content) {
    std::map<Index, SharedWorkspace> byData;
    for (const FigureGrid::Place& place : content.grid.places) {
        byData.try_emplace(place.data, content.resultAt(place).workspace);
    }
    std::vector<SharedWorkspace> workspaces;
    QStringList brief;
    for (const auto& entry : byData) {
        const Workspace& workspace = *workspaces.emplace_back(entry.second);
        const Component* const toy = workspace.spec.toy();
        brief << (toy ? qt(findToy(toy->id).name)
                      : QFileInfo(qt(workspace.table->name)).completeBaseName());
    }
    QStringList names;
    for (const std::string& full : titlesOf(workspaces)) {
        const QString& own = brief[names.size()];
        names << (brief.count(own) == 1 ? own : qt(full).remove("toy:")).simplified();
    }
    return names;
}

class PageFiller {
public:
    PageFiller(const FigureContent& content, const Scene& scene, Index frame, Page& page)
        : content_(content), grid_(content.grid), scene_(scene), settings_(scene.figure),
          titles_(settings_.arguments()[titlesKey]), frame_(frame), page_(page) {}

    void fill() {
        if (!grid_.places.empty()) {
            addPanels();
        }
        addChart();
        addNotes();
        const Arguments look = settings_.arguments();
        page_.lettered = look[lettersKey] == Letters::On ||
                         (look[lettersKey] == Letters::IfSeveral && page_.cells.size() > 1 &&
                          !page_.cells[0].panel.tellsStage);
        for (Index i = 0; page_.lettered && i < std::ssize(page_.cells); ++i) {
            QString& title = page_.cells[i].panel.title;
            title = (letterOf(i) + ' ' + title).trimmed();
        }
        page_.footnote =
            look[footnotesKey] ? ownOr(settings_.footnote, footnotes_.join(' ')) : QString();
        if (page_.footnote != footnotes_.join(' ')) {
            page_.footnote = (page_.footnote + ' ' + content_.chart.caveats).trimmed();
        }
        page_.summary = summaries_.join("; ");
    }

private:
    /// The author's text if there is any, and otherwise Ballast's.
    QString ownOr(const std::string& typed, const QString& usual) {
        const QString own = authorsText(typed, settings_, page_);
        return own.isEmpty() ? usual : own;
    }

    QString unlessNone(const QString& name) const {
        return titles_ == Titles::None ? QString() : name;
    }

    QStringList headingsOf(const GridSide& side, const std::vector<std::string>& typed) {
        QStringList headings =
            side.kind == GridSide::Kind::Data ? namesOfData(content_) : QStringList();
        for (const std::string& heading : side.headings) {
            headings << withPowersOfTen(qt(heading));
        }
        for (Index i = 0; side.kind == GridSide::Kind::Method && i < side.count; ++i) {
            headings << content_.figureAt(grid_.places[0], frame_).panels[i].title;
        }
        for (Index i = 0; i < headings.size(); ++i) {
            const bool titled = side.kind == GridSide::Kind::Method;
            headings[i] =
                ownOr(i < std::ssize(typed) ? typed[i] : "",
                      ownOr(titled ? scene_.panels[i].title : "", unlessNone(headings[i])));
        }
        if (std::ssize(typed) > headings.size()) {
            page_.warnings << QString("%1 headings are given for a side of the grid that has %2")
                                  .arg(typed.size())
                                  .arg(headings.size());
        }
        return headings;
    }

    /// Without what the headings say already.
    QString settingsOf(const FigurePanel& panel) const {
        QStringList parts = panel.subtitle.split(", ", Qt::SkipEmptyParts);
        for (const GridSide* const side : {&grid_.rows, &grid_.columns}) {
            for (const std::string& heading : side->headings) {
                parts.removeAll(qt(heading));
            }
        }
        return titles_ == Titles::Full ? withPowersOfTen(parts.join(", ")) : QString();
    }

    /// For a grid with one side: whether the author has given that panel's heading.
    bool isTyped(Index cell) const {
        const std::vector<std::string>& typed = grid_.rows.kind == GridSide::Kind::Nothing
                                                    ? settings_.columnHeadings
                                                    : settings_.rowHeadings;
        return cell < std::ssize(typed) && !typed[cell].empty();
    }

    void addPanels() {
        const QStringList rows = headingsOf(grid_.rows, settings_.rowHeadings);
        const QStringList columns = headingsOf(grid_.columns, settings_.columnHeadings);
        if (grid_.isTable()) {
            page_.rowHeadings = rows.join("").isEmpty() ? QStringList() : rows;
            page_.columnHeadings = columns.join("").isEmpty() ? QStringList() : columns;
        }
        const bool ofMethods = grid_.rows.kind == GridSide::Kind::Method ||
                               grid_.columns.kind == GridSide::Kind::Method;
        for (const FigureGrid::Place& place : grid_.places) {
            const QString heading = (rows + columns).value(std::ssize(page_.cells));
            FigurePanel& panel = addPanel(place);
            const std::string& typed = scene_.panels[place.panel].title;
            const QString name = ownOr(typed, unlessNone(panel.title));
            panel.subtitle = typed.empty() ? settingsOf(panel) : QString();
            if (grid_.isTable()) {
                panel.title = ofMethods ? QString() : name;
            } else if (rows.size() + columns.size() == 0) {
                panel.title = name;
            } else if (ofMethods || isTyped(std::ssize(page_.cells) - 1) || name.isEmpty()) {
                panel.title = heading;
            } else {
                panel.title = heading.isEmpty() ? name : name + ", " + heading;
            }
            panel.verdicts = panel.subtitle.startsWith(panel.verdicts) ? panel.verdicts : QString();
        }
    }

    /// A toy's coordinates mean nothing to an audience.
    bool showsAxes(const FigureGrid::Place& place) const {
        const ShowAxes wanted = settings_.arguments()[axesKey];
        const bool isToy = content_.resultAt(place).workspace->table->format == Table::generated;
        return wanted == ShowAxes::On ||
               (wanted == ShowAxes::Automatic && !(isToy && isSlide(settings_)));
    }

    FigurePanel& addPanel(const FigureGrid::Place& place) {
        const Figure& figure = content_.figureAt(place, frame_);
        const FigurePanel& panel = figure.panels[place.panel];
        summaries_ << (panel.subtitle.isEmpty()
                           ? panel.title
                           : QString("%1 (%2)").arg(panel.title, panel.subtitle));
        if (!figure.footnote.isEmpty() && !footnotes_.contains(figure.footnote)) {
            footnotes_ << figure.footnote;
        }
        page_.widestScores = figure.widestScores;
        page_.slider = figure.slider;
        const ViewBox& view = figure.view;
        page_.cells.push_back(
            {.panel = panel,
             .plane = {view, figure.units, ownOr(settings_.xLabel, figure.xLabel),
                       figure.yLabel.isEmpty() ? QString() : ownOr(settings_.yLabel, figure.yLabel),
                       showsAxes(place)},
             .shape = std::clamp((view.top - view.bottom) / (view.right - view.left), 0.35, 1.25),
             .takesInset = place.data == 0,
             .inset = place.data == 0 ? settings_.inset : std::nullopt});
        return page_.cells.back().panel;
    }

    /// A method's name in a chart is its title, if it has one.
    QString withTitles(const QString& text) {
        for (const Panel& panel : scene_.panels) {
            if (!panel.title.empty() && text.startsWith(qt(panel.title))) {
                return ownOr(panel.title, {}) + text.mid(qt(panel.title).size());
            }
        }
        return qt(spelledOut(text.toStdString()));
    }

    void addChart() {
        const Chart& chart = content_.chart;
        const bool several = chart.plots.size() > 1;
        for (PageCell& cell : cellsOf(chart)) {
            Plot& plot = *cell.plot;
            QString title =
                several || chart.heading.isEmpty() ? withTitles(plot.title) : chart.heading.back();
            if (title.isEmpty() && !several && !grid_.places.empty()) {
                title = chart.title;
            }
            if (!settings_.moreData.empty() && !grid_.places.empty()) {
                title = namesOfData(content_).front() + (title.isEmpty() ? "" : ": ") + title;
            }
            plot.x.label = ownOr(settings_.chartXLabel, plot.x.label);
            plot.y.label = ownOr(settings_.chartYLabel, plot.y.label);
            for (Series& series : plot.series) {
                series.legend = withTitles(series.legend);
            }
            cell.panel.title = ownOr(several ? "" : settings_.chartTitle, unlessNone(title));
            page_.cells.push_back(std::move(cell));
        }
        page_.heading = several ? ownOr(settings_.chartTitle,
                                        unlessNone(chart.heading.value(chart.heading.size() - 1)))
                                : QString();
        footnotes_ << chart.footnotes;
        if (!chart.plots.empty()) {
            summaries_ << chart.title;
        }
    }

    void addNotes() {
        const Index panels = std::ssize(grid_.places);
        const auto pointOf = [](const Spot& spot) { return QPointF(spot[0], spot[1]); };
        for (Index number = 0; number < std::ssize(settings_.notes); ++number) {
            const Annotation& note = settings_.notes[number];
            const Index count = note.onChart ? std::ssize(page_.cells) - panels : panels;
            if (note.panel < count) {
                page_.cells[note.panel + (note.onChart ? panels : 0)].notes.push_back(
                    {number, ownOr(note.text, {}), pointOf(note.at),
                     note.textAt ? std::optional(pointOf(*note.textAt)) : std::nullopt});
            } else if (count > 0) {
                page_.warnings << qt(fmt::format("the note {} is for panel {}, which is not there",
                                                 inQuotes(note.text), note.panel + 1));
            }
        }
    }

    const FigureContent& content_;
    const FigureGrid& grid_;
    const Scene& scene_;
    const FigureSettings& settings_;
    Titles titles_;
    Index frame_;
    Page& page_;
    QStringList footnotes_;
    QStringList summaries_;
};

} // namespace

QString authorsText(const std::string& typed, const FigureSettings& settings, Page& page) {
    QString plain = qt(typed).simplified();
    static const QRegularExpression command(R"(\$[^$]*\\[a-zA-Z][^$]*\$)");
    if (plain.contains(command) && !settings.arguments()[mathsKey]) {
        page.warnings << qt(inQuotes(typed)) +
                             " is shown as it was typed; --maths on makes it mathematics";
    }
    if (!plain.contains('$') || !settings.arguments()[mathsKey]) {
        return plain;
    }
    const std::optional<QString> marked = withMaths(plain);
    if (!marked) {
        page.warnings << qt(inQuotes(typed)) +
                             " has a $ or a brace with no partner, so it is shown as plain text";
        return plain;
    }
    page.unknownCommands << setLine(*marked, Style().font()).unknown;
    return *marked;
}

void fillPage(const FigureContent& content, const Scene& scene, Index frame, Page& page) {
    PageFiller(content, scene, frame, page).fill();
}

} // namespace ballast
