#include "ui/tabs/panel_table.h"

#include "ui/figure/model/qt_text.h"
#include "ui/look/widgets.h"
#include "ui/state/document.h"

#include <QApplication>
#include <QHeaderView>
#include <QRegularExpression>

namespace ballast {
namespace {

int widthOfItem(const QTableWidgetItem* item) {
    QFont font = QApplication::font();
    font.setBold(item && item->font().bold());
    return item ? QFontMetrics(font).size(0, item->text()).width() : 0;
}

} // namespace

PanelTable::PanelTable(const QString& name) {
    named(this, name);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setCornerButtonEnabled(false);
    for (QHeaderView* const header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::ResizeToContents);
        header->setHighlightSections(false);
        header->viewport()->setBackgroundRole(QPalette::Base);
    }
}

void PanelTable::selectPanelsOf(Document& document) {
    connect(this, &QTableWidget::cellClicked, &document, [&document](int /*row*/, int column) {
        if (column < std::ssize(document.scene().panels)) {
            document.setActivePanel(column);
        }
    });
}

QTableWidgetItem& PanelTable::setHeading(Qt::Orientation header, int place, const QString& text,
                                         const QString& tip) {
    const int letters = header == Qt::Horizontal ? 11 : 18;
    static const QRegularExpression breaks(R"((?<= )|(?<=\w{4}-))");
    QStringList lines;
    for (const QString& word : text.split(breaks, Qt::SkipEmptyParts)) {
        if (lines.isEmpty() || (lines.back() + word).trimmed().size() > letters) {
            lines << word;
        } else {
            lines.back() += word;
        }
    }
    auto* const item = new QTableWidgetItem(lines.join('\n').replace(" \n", "\n"));
    item->setToolTip(tip.isEmpty() ? tip : plainTip(tip));
    header == Qt::Horizontal ? setHorizontalHeaderItem(place, item)
                             : setVerticalHeaderItem(place, item);
    return *item;
}

void PanelTable::fitText() {
    QFont fitted = QApplication::font();
    // In whole pixels, since glyphs are.
    const int usual = QFontInfo(fitted).pixelSize();
    const int padding = usual + 2;
    int text = 1;
    // Column −1 stands for the rows' headings.
    for (int column = -1; column < columnCount(); ++column) {
        int widest = column < 0 ? 0 : widthOfItem(horizontalHeaderItem(column));
        for (int row = 0; row < rowCount(); ++row) {
            widest = std::max(
                widest, widthOfItem(column < 0 ? verticalHeaderItem(row) : item(row, column)));
        }
        text += widest;
    }
    const double scale = static_cast<double>(width() - padding * (columnCount() + 1)) / text;
    fitted.setPixelSize(std::clamp(static_cast<int>(scale * usual),
                                   std::min(std::max(9, usual * 3 / 5), usual), usual));
    for (QWidget* const part :
         std::initializer_list<QWidget*>{this, horizontalHeader(), verticalHeader()}) {
        part->setFont(fitted);
    }
}

bool PanelTable::event(QEvent* event) {
    const bool handled = QTableWidget::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::ApplicationFontChange) {
        fitText();
    }
    return handled;
}

} // namespace ballast
