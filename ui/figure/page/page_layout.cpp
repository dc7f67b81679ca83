#include "ui/figure/page/page_layout.h"

#include "core/base/lists.h"
#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/page/page_notes.h"
#include "ui/figure/paint/legend_layout.h"

#include <numeric>

namespace ballast {
namespace {

double sumOf(const std::vector<double>& lengths, Index count) {
    return std::accumulate(lengths.begin(), lengths.begin() + count, 0.0);
}

/// As few lines as fit the width, with no word left alone on the last.
QStringList evenLines(const QString& text, const QFont& font, double width) {
    const qsizetype count = wrappedLines(text, font, width).size();
    for (int tries = 0;
         count > 1 && tries < 20 && wrappedLines(text, font, 0.96 * width).size() == count;
         ++tries) {
        width *= 0.96;
    }
    return wrappedLines(text, font, width);
}

/// The size of the frames decides their labels, and the labels decide the room that is left for the
/// frames. A few rounds settle both.
class PageArranger {
public:
    explicit PageArranger(const Page& page)
        : page_(page), style_(page.style), em_(style_.textSize), count_(std::ssize(page.cells)),
          columns_(page.columns), rows_((count_ - 1) / columns_ + 1),
          size_(page.millimetres * unitsPerMm),
          footnote_(evenLines(page.footnote, style_.font(0.85), size_.width() - em_)) {
        frame_ = QSizeF(1, shape()) * 0.8 * size_.width() / static_cast<double>(columns_);
        for (int round = 0; round < 4; ++round) {
            const std::pair before(frame_, legendInGap_);
            measureCells();
            measureLegend();
            fitFrames();
            if (before == std::pair(frame_, legendInGap_)) {
                break;
            }
        }
    }

    QSizeF frameSize() const { return frame_; }
    double height() const { return fixedHeight() + static_cast<double>(rows_) * frame_.height(); }

    double shape() const {
        double sum = 0;
        std::ranges::for_each(page_.cells, [&](const PageCell& cell) { sum += cell.shape; });
        return sum / static_cast<double>(count_);
    }

    PageLayout layOut() const {
        PageLayout layout{.legend = legend_};
        for (Index i = 0; i < count_; ++i) {
            layout.cells.push_back(layOutCell(i));
            placeNotes(page_.cells[i], style_, layout.cells.back());
            if (PanelLayout& panel = layout.cells.back().panel; page_.labelsMarks) {
                panel.labels = placeDirectLabels(
                    page_.cells[i].panel.marks, panel.frame, style_, page_.cells[i].usualLabels,
                    transformed(layout.cells.back().notes, &NoteLayout::box));
            }
        }
        addHeadings(layout);
        layout.slider = {edge(), size_.height() - edge() - sliderHeight(),
                         size_.width() - 2 * edge(), sliderHeight()};
        const double footnoteTop = layout.slider.top() - footnoteHeight();
        for (const QString& line : footnote_) {
            const double top =
                footnoteTop + (0.2 + 1.1 * static_cast<double>(layout.footnote.size())) * em_;
            layout.footnote.push_back({line, {0, top, size_.width(), 1.1 * em_}});
        }
        moveLegend(layout.legend, legendCorner(footnoteTop));
        if (std::vector<LegendEntry> inner = inner_; !inner.empty()) {
            const std::size_t host = page_.cells.back().plot ? count_ - 1 : 0;
            layout.innerLegend = emptiestCorner(page_.cells[host], layout.cells[host],
                                                innerSize_ + QSizeF(0.6, 0.2) * em_, style_);
            moveLegend(inner, layout.innerLegend.topLeft() + QPointF(0.3, 0.1) * em_);
            std::ranges::move(inner, std::back_inserter(layout.legend));
        }
        return layout;
    }

private:
    /// On screen a frame lies on whole pixels, so that its border is sharp.
    QRectF snapped(const QRectF& rect) const {
        return style_.onScreen ? QRectF(rect.topLeft().toPoint(), rect.size().toSize()) : rect;
    }
    /// On a slide nothing should touch the rim of the screen.
    double edge() const { return (size_.width() > 200 * unitsPerMm ? 0.5 : 0.2) * em_; }
    double gap() const { return 0.8 * em_; }
    double footnoteHeight() const {
        return footnote_.isEmpty() ? 0 : (0.2 + 1.1 * static_cast<double>(footnote_.size())) * em_;
    }
    double sliderHeight() const { return page_.slider ? 2.8 * em_ : 0; }
    double rowHeadingWidth() const { return page_.rowHeadings.isEmpty() ? 0 : 1.7 * em_; }
    double headingHeight() const { return page_.heading.isEmpty() ? 0 : 1.6 * em_; }
    double legendAt(LegendPlace place) const {
        if (page_.legend != place || legendInGap_ || legend_.empty()) {
            return 0;
        }
        return place == LegendPlace::Right ? legendSize_.width() + gap()
                                           : legendSize_.height() + 0.2 * em_;
    }
    double top() const {
        return edge() + headingHeight() + legendAt(LegendPlace::Above) +
               (page_.columnHeadings.isEmpty() ? 0 : 1.4 * em_);
    }
    double fixedWidth() const {
        return 2 * edge() + rowHeadingWidth() + sumOf(left_, columns_) + sumOf(right_, columns_) +
               static_cast<double>(columns_ - 1) * gap() + legendAt(LegendPlace::Right);
    }
    double fixedHeight() const {
        return top() + sumOf(above_, rows_) + sumOf(axis_, rows_) + sumOf(footer_, rows_) +
               sumOf(aside_, rows_) + static_cast<double>(rows_ - 1) * gap() / 2 +
               legendAt(LegendPlace::Below) + footnoteHeight() + sliderHeight() + edge();
    }
    Index spareCells() const { return rows_ * columns_ - count_; }

    /// A cell's axis is labelled unless its neighbour toward the rim has the same one.
    bool labelsX(Index i) const {
        const bool offset =
            i + 2 * columns_ >= rows_ * columns_ && spareCells() > 0 && !legendInGap_;
        return i + columns_ >= count_ || offset || axes_[i].x != axes_[i + columns_].x;
    }
    bool labelsY(Index i) const { return i % columns_ == 0 || axes_[i].y != axes_[i - 1].y; }

    Axes colourBarAxes(const PageCell& cell, const QRectF& frame) const {
        return axesOf(cell.colourBar->x, cell.colourBar->y,
                      snapped({frame.right() + 0.5 * em_, frame.top(), 0.8 * em_, frame.height()}),
                      style_);
    }
    double colourBarRoom(const PageCell& cell) const {
        return cell.colourBar ? 1.3 * em_ + colourBarAxes(cell, {{}, frame_}).roomBeside(style_)
                              : 0;
    }

    void measureCells() {
        axes_.clear();
        lines_.assign(rows_, {});
        for (const PageCell& cell : page_.cells) {
            lines_[std::ssize(axes_) / columns_].fit(cell.panel, page_.widestScores, style_,
                                                     frame_.width());
            axes_.push_back(axesOf(cell, {{}, frame_}, style_));
        }
        // Room is only ever added, or the rounds could swing between two layouts.
        left_.resize(columns_, 0.1 * em_);
        right_.resize(columns_);
        above_ = axis_ = footer_ = aside_ = std::vector<double>(rows_);
        const auto widen = [](double& room, double needed) { room = std::max(room, needed); };
        for (Index i = 0; i < count_; ++i) {
            const PageCell& cell = page_.cells[i];
            const FigurePanel& panel = cell.panel;
            const Index row = i / columns_;
            widen(left_[i % columns_], labelsY(i) ? axes_[i].roomBeside(style_) : 0);
            const bool overhangs = cell.plot && cell.plot->x.names.isEmpty();
            widen(right_[i % columns_], std::max(colourBarRoom(cell), overhangs ? 0.6 * em_ : 0));
            const bool titled = !panel.title.isEmpty() || !panel.subtitle.isEmpty();
            widen(above_[row], (titled ? 0.6 + 1.1 * lines_[row].title : 0.4) * em_);
            widen(axis_[row], labelsX(i) ? axes_[i].roomBeneath(style_) : 0.25 * em_);
            widen(footer_[row], panel.footer.isEmpty() ? 0 : (0.5 + lines_[row].footer) * em_);
            widen(aside_[row], panel.aside.isEmpty() ? 0 : 1.25 * em_);
        }
        widen(right_.back(), 0.3 * em_);
    }

    /// Takes out the keys that go within a frame. A chart that stands beside points keeps its own
    /// keys if they fit, since in a shared legend its curves could be taken for boundaries.
    void measureInnerLegend(std::vector<Mark>& keys) {
        const bool asked = page_.legend == LegendPlace::Inside;
        if (!asked && page_.cells.front().plot) {
            return;
        }
        const auto ofChart =
            std::ranges::find_if(keys, [](const Mark& key) { return key.role >= Role::ChartLine; });
        const auto first = asked ? keys.begin() : ofChart;
        innerSize_ = layOutLegend({first, keys.end()}, LegendShape::Column, style_,
                                  asked ? frame_.width() + 1.5 * em_ : size_.width(), inner_);
        const bool fits = innerSize_.width() < frame_.width() - 1.4 * em_ &&
                          innerSize_.height() < 0.5 * frame_.height();
        if (asked || fits) {
            keys.erase(first, keys.end());
        } else {
            inner_.clear();
        }
    }

    /// The legend fills the gap in a last row that is not full, if it fits there.
    void measureLegend() {
        std::vector<Mark> keys =
            page_.legend == LegendPlace::None ? std::vector<Mark>() : page_.keys;
        measureInnerLegend(keys);
        const bool beside = page_.legend == LegendPlace::Right;
        legendSize_ = layOutLegend(keys, LegendShape::Column, style_,
                                   size_.width() * (beside ? 0.45 : 1), legend_);
        legendInGap_ = page_.legend == LegendPlace::Below && spareCells() > 0 && !keys.empty() &&
                       legendSize_.width() < static_cast<double>(spareCells()) * frame_.width() &&
                       legendSize_.height() < frame_.height() + em_;
        if (!legendInGap_ && !beside) {
            const bool ofChart =
                std::ranges::count(keys, Role::ChartLine, &Mark::role) == std::ssize(keys);
            legendSize_ = layOutLegend(keys, ofChart ? LegendShape::Table : LegendShape::Rows,
                                       style_, size_.width(), legend_);
        }
    }

    void fitFrames() {
        const auto rows = static_cast<double>(rows_);
        const double width =
            std::max((size_.width() - fixedWidth()) / static_cast<double>(columns_), 1.0);
        // One panel across two columns of a paper would otherwise fill half the page.
        double natural = std::min({shape() * width, 30 * em_, std::max(66 * em_ / rows, 9 * em_)});
        for (const PageCell& cell : page_.cells) {
            if (cell.plot && !cell.plot->heat) {
                natural = std::max(natural, (cell.plot->y.headings.empty() ? 1.2 : 2.3) * em_ *
                                                static_cast<double>(cell.plot->y.names.size()));
            }
        }
        const double height =
            size_.height() > 0 ? std::max((size_.height() - fixedHeight()) / rows, 1.0) : natural;
        // A wider frame shows more of the plane, but only stretches a chart. That suits a pane, and
        // not paper.
        const bool keepsShape = page_.cells.front().plot && !style_.onScreen;
        frame_ = {keepsShape ? std::min(width, 1.6 * height / shape()) : width, height};
    }

    QRectF frameOf(Index i) const {
        const Index row = i / columns_;
        const Index column = i % columns_;
        const double unused =
            size_.width() - fixedWidth() - static_cast<double>(columns_) * frame_.width();
        const double stride = frame_.width() + gap();
        const double centring = row == rows_ - 1 && !legendInGap_ && page_.columnHeadings.isEmpty()
                                    ? static_cast<double>(spareCells()) * stride / 2
                                    : 0;
        return {QPointF(edge() + rowHeadingWidth() + unused / 2 + centring +
                            sumOf(left_, column + 1) + sumOf(right_, column) +
                            static_cast<double>(column) * stride,
                        top() + sumOf(above_, row + 1) + sumOf(axis_, row) + sumOf(footer_, row) +
                            sumOf(aside_, row) +
                            static_cast<double>(row) * (frame_.height() + gap() / 2)),
                frame_};
    }

    CellLayout layOutCell(Index i) const {
        const PageCell& cell = page_.cells[i];
        const Index row = i / columns_;
        const QRectF rect = snapped(frameOf(i));
        const QRectF footer(rect.left(), rect.bottom() + axis_[row], rect.width(), footer_[row]);
        CellLayout layout{{Frame(rect, cell.plane.view),
                           {rect.left(), rect.top() - above_[row],
                            rect.width() + colourBarRoom(cell), above_[row]},
                           footer,
                           labelsX(i),
                           labelsY(i),
                           lines_[row].title,
                           lines_[row].footer,
                           {footer.bottomLeft(), QSizeF(rect.width(), aside_[row])}},
                          axesOf(cell, rect, style_)};
        if (cell.colourBar) {
            layout.colourBar = colourBarAxes(cell, rect);
        }
        return layout;
    }

    void addHeadings(PageLayout& layout) const {
        layout.headings.push_back({page_.heading, {0, edge(), size_.width(), headingHeight()}});
        for (Index column = 0; column < page_.columnHeadings.size(); ++column) {
            const QRectF frame = frameOf(column);
            layout.headings.push_back(
                {page_.columnHeadings[column],
                 {frame.left(), top() - 1.4 * em_, frame.width(), 1.4 * em_}});
        }
        for (Index row = 0; row < page_.rowHeadings.size(); ++row) {
            const QRectF frame = frameOf(row * columns_);
            layout.rowHeadings.push_back(
                {page_.rowHeadings[row],
                 {edge(), frame.top() - em_, 1.2 * em_, frame.height() + 2 * em_}});
        }
    }

    QPointF legendCorner(double footnoteTop) const {
        if (legendInGap_) {
            const QRectF gap = frameOf(count_).united(frameOf(rows_ * columns_ - 1));
            return gap.center() - QPointF(legendSize_.width(), legendSize_.height()) / 2;
        }
        if (page_.legend == LegendPlace::Right) {
            return {frameOf(columns_ - 1).right() + right_.back() + gap(), frameOf(0).top()};
        }
        return {0, page_.legend == LegendPlace::Above ? edge() + headingHeight()
                                                      : footnoteTop - legendSize_.height()};
    }

    const Page& page_;
    const Style& style_;
    double em_;
    Index count_;
    Index columns_;
    Index rows_;
    QSizeF size_;
    QStringList footnote_;

    QSizeF frame_;
    std::vector<Axes> axes_;
    /// By row.
    std::vector<TextLines> lines_;
    /// The room beside the frames of each column, and above and beneath those of each row.
    std::vector<double> left_, right_, above_, axis_, footer_, aside_;
    std::vector<LegendEntry> legend_;
    QSizeF legendSize_;
    bool legendInGap_ = false;
    std::vector<LegendEntry> inner_;
    QSizeF innerSize_;
};

} // namespace

PageLayout layOutPage(const Page& page) {
    return PageArranger(page).layOut();
}

Index bestColumns(Page& page, double narrowest) {
    const Index count = std::ssize(page.cells);
    if (page.millimetres.height() == 0) {
        const double ems = page.millimetres.width() * unitsPerMm / page.style.textSize - 4;
        const double beside = page.legend == LegendPlace::Right ? 9 : 0;
        const Index rows =
            (count - 1) / std::clamp<Index>(static_cast<Index>((ems - beside) / narrowest), 1, 4) +
            1;
        const Index even = (count - 1) / rows + 1;
        // One column fewer is worth a grid with no gap.
        const bool fewerFill =
            count % even != 0 && count % (even - 1) == 0 && count / (even - 1) <= 4;
        return fewerFill ? even - 1 : even;
    }
    std::pair<double, Index> best{0, 1};
    for (page.columns = 1; page.columns <= count; ++page.columns) {
        const PageArranger arranger(page);
        const QSizeF frame = arranger.frameSize();
        // A grid with a gap must earn it by larger frames, and three cells never leave one.
        const double forGap = count == 3 ? 0 : 0.85;
        const double score = std::min(arranger.shape() * frame.width(), frame.height()) *
                             (count % page.columns == 0 ? 1 : forGap);
        best = score > best.first ? std::pair(score, page.columns) : best;
    }
    return best.second;
}

double naturalHeight(const Page& page) {
    return PageArranger(page).height();
}

bool leavesRoom(const Page& page) {
    const QSizeF frame = PageArranger(page).frameSize();
    return std::min(frame.width(), frame.height()) >= 2 * page.style.textSize;
}

} // namespace ballast
