#include "ui/figure/page/compose_page.h"

#include "ui/figure/model/qt_text.h"
#include "ui/figure/page/page_layout.h"
#include "ui/figure/page/page_wording.h"
#include "ui/figure/page/restyle.h"

namespace ballast {
namespace {

Arguments resolvedSettings(FigureSettings settings, const FigureContent& content, Index cells) {
    if (content.grid.places.empty()) {
        settings.values.try_emplace(widthKey, content.chart.width);
    }
    // The verdict has as many rows of text as nine panels have.
    const bool isDense = content.chart.source.kind == ChartKind::Verdict;
    settings.values.merge(automaticSizes(settings, isDense && isSlide(settings) ? 9 : cells,
                                         content.millisecondsPerFrame.has_value()));
    return settings.arguments();
}

Style styleOf(const Arguments& look, const std::string& font) {
    const bool dark = look[backgroundKey] == Background::Dark;
    return {.dark = dark,
            .colours = look[coloursKey],
            .inks = inksOf(look[paletteKey], dark, look[coloursKey]),
            .fontFamily = qt(font),
            .textSize = look[fontSizeKey] * unitsPerPoint,
            .markerSize = look[markerSizeKey] * unitsPerPoint,
            .lineWidth = look[lineWidthKey] * unitsPerPoint,
            .onScreen = false,
            .transparent = look[backgroundKey] == Background::Transparent};
}

/// None leaves it to the page.
std::optional<Index> wantedColumns(const FigureGrid& grid, PanelCounts layout, Index cells) {
    const std::string given = formatLayout(layout);
    if (grid.isTable() && !grid.places.empty()) {
        const Index rows = (cells - 1) / grid.columns.count + 1;
        if ((layout.rows > 0 && layout.rows != rows) ||
            (layout.columns > 0 && layout.columns != grid.columns.count)) {
            throw InputError("the grid is {}x{}, so its layout cannot be {}; --grid-rows and "
                             "--grid-columns choose what goes on each side",
                             rows, grid.columns.count, given);
        }
        return grid.columns.count;
    }
    if (layout.rows > 0 && layout.columns > 0 && layout.rows * layout.columns < cells) {
        throw InputError("a layout of {} has no room for {} panels", given, cells);
    }
    if (layout != PanelCounts()) {
        return layout.columns > 0 ? std::min(layout.columns, cells) : (cells - 1) / layout.rows + 1;
    }
    const bool onlyPoints = cells == std::ssize(grid.places);
    if (onlyPoints && grid.rows.kind != GridSide::Kind::Nothing) {
        return 1;
    }
    const bool asked =
        grid.columns.kind == GridSide::Kind::Setting || grid.columns.kind == GridSide::Kind::Data;
    return onlyPoints && asked && cells <= 4 ? std::optional(cells) : std::nullopt;
}

} // namespace

Page pageOf(const FigureContent& content, const Scene& scene, Index frame, const Page* like) {
    Page page;
    fillPage(content, scene, frame, page);
    const Index cells = std::ssize(page.cells);
    const std::optional<Index> columns = wantedColumns(content.grid, scene.figure.layout, cells);
    // A column of panels is as wide as one.
    const Arguments look = resolvedSettings(
        scene.figure, content, columns == 1 && !scene.figure.values.contains(widthKey) ? 1 : cells);
    page.style = styleOf(look, scene.figure.font);
    page.dpi = look[dpiKey];
    const LegendPlace legend = look[legendKey];
    page.labelsMarks = scene.shows(Layer::Legend) &&
                       (legend == LegendPlace::Labels ||
                        (legend == LegendPlace::Automatic && cells == 1 && isSlide(scene.figure)));
    page.legend = std::max(legend, LegendPlace::Below);
    restyle(scene.figure, page);
    if (like) {
        page.keys = like->keys;
        page.columns = like->columns;
        page.millimetres = like->millimetres;
        const PageLayout usual = page.labelsMarks ? layOutPage(*like) : PageLayout();
        for (std::size_t i = 0; i < usual.cells.size(); ++i) {
            page.cells[i].usualLabels = usual.cells[i].panel.labels;
        }
        return page;
    }
    page.keys = legendKeysOf(page, scene.shows(Layer::Legend));
    page.millimetres = {look[widthKey], look.given(heightKey).value_or(0)};
    page.columns = columns ? *columns
                           : bestColumns(page, content.grid.places.empty() ? content.chart.narrowest
                                                                           : Chart().narrowest);
    if (page.millimetres.height() == 0) {
        page.millimetres.setHeight(std::ceil(naturalHeight(page) / unitsPerMm));
    }
    if (!leavesRoom(page)) {
        throw InputError("the text leaves the panels no room on a page of {:.0f} by {:.0f} mm; "
                         "enlarge the page or lower the font size",
                         page.millimetres.width(), page.millimetres.height());
    }
    return page;
}

void checkAnimatedPixels(const Page& page, Index frames) {
    const QSizeF size = page.millimetres * page.dpi / 25.4;
    if (frames > 1 &&
        size.width() * size.height() * static_cast<double>(frames) > mostAnimatedPixels) {
        throw InputError("{} frames of {:.0f} by {:.0f} pixels are more than the limit of {:.0f} "
                         "million pixels in all; lower the frames, the size or the dpi",
                         frames, size.width(), size.height(), mostAnimatedPixels / 1e6);
    }
}

Page modelPageOf(const FigureContent& content, const Scene& scene) {
    // The last frame has every kind of mark that the result has. A stage has its own.
    Page page = pageOf(content, scene, content.frameCount() - 1);
    checkAnimatedPixels(page, content.frameCount());
    for (Index frame = 0; frame + 1 < content.frameCount(); ++frame) {
        const bool mayDiffer = frame == 0 || content.extraMillisecondsAt(frame) > 0;
        for (const Mark& key :
             mayDiffer ? pageOf(content, scene, frame).keys : std::vector<Mark>()) {
            if (std::ranges::count(page.keys, key.legend, &Mark::legend) == 0) {
                page.keys.push_back(key);
            }
        }
    }
    return page;
}

} // namespace ballast
