#include "core/tables/preview.h"

#include "core/base/lists.h"
#include "core/tables/columns/column_kinds.h"
#include "core/tables/workspace.h"

namespace ballast {
namespace {

Preview previewOf(const SharedWorkspace& workspace) {
    const Selection& selection = workspace->selection;
    Preview preview{
        selection.labelColumn, {},       selection.classes, selection.columns, selection.ignored,
        workspace->notes(),    workspace};
    preview.notes.insert(preview.notes.begin(), Note::info("{}", workspace->summary()));
    return preview;
}

Preview partialPreview(const Table& table, const Reading& reading, const Progress& progress) {
    Preview preview;
    try {
        preview.label = labelColumnOf(table, reading, preview.guess);
        const Categories labels = categoriesOf(table.columns[*preview.label].cells);
        for (std::size_t i = 0; i < labels.names.size(); ++i) {
            const std::string& name = labels.names[i];
            preview.classes.push_back(
                {name, labels.counts[i], contains(reading.minority, name),
                 !reading.classes || reading.classes->empty() || contains(*reading.classes, name)});
        }
        FeatureColumns columns = extractFeatures(table, reading, *preview.label, progress);
        preview.columns = std::move(columns.columns);
        preview.ignored = std::move(columns.ignored);
    } catch (const InputError&) {
        // This is the error that the caller has already. What came before it is kept.
    }
    return preview;
}

} // namespace

Preview previewOf(const DataSpec& data, const Progress& progress) {
    const Table& table = *std::get<SharedTable>(data.source);
    Preview preview;
    try {
        preview = previewOf(prepare(data, 0, progress));
    } catch (const InputError& error) {
        preview = partialPreview(table, data.reading, progress);
        preview.error = error.what();
    }
    preview.guess = guessLabel(table);
    return preview;
}

std::vector<double> outlineOf(const Column& column, const ColumnUse& use) {
    constexpr Index bins = 16;
    Cells sample;
    for (Index row = 0; row < column.cells.size(); row += 1 + column.cells.size() / 2000) {
        sample.append(column.cells[row]);
    }
    std::vector<double> values = ParsedColumn(sample).values;
    std::erase_if(values, [&](double x) { return std::isnan(x) || contains(use.codes, x); });
    const Categories categories = categoriesOf(sample);
    if (std::ssize(categories.names) <= bins || use.kind == ColumnKind::Nominal || values.empty()) {
        return {categories.counts.begin(),
                categories.counts.begin() + std::min(std::ssize(categories.counts), 2 * bins)};
    }
    // Halves, since the difference of two doubles may not be one.
    const double low = std::ranges::min(values) / 2;
    const double width = std::max(std::ranges::max(values) / 2 - low, 1e-300);
    std::vector<double> heights(bins);
    for (const double value : values) {
        ++heights[std::min(static_cast<Index>((value / 2 - low) / width * bins), bins - 1)];
    }
    return heights;
}

} // namespace ballast
