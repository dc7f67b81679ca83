#pragma once

#include "ui/exporting/page_draft.h"
#include "ui/state/document.h"

#include <QWidget>

namespace ballast {

class Banner;
class ExportPreview;
class LiveResults;

/// One tab of the export dialog. It edits the document's figure settings.
class ExportForm : public QWidget {
public:
    /// `scene` is the one that is exported. `drawn` is null if there is no page.
    virtual void refresh(const Scene& scene, const PageDraft::Drawn* drawn) = 0;
};

/// What the panels are: their layout, further data sets, a grid over settings, and a chart.
ExportForm* makePanelsForm(Document& document, const LiveResults& live, Banner& banner);
/// The palette, the look of each layer, and style files.
ExportForm* makeColoursForm(Document& document, Banner& banner);
/// Which text there is, its font, and the author's own words for it.
ExportForm* makeWordsForm(Document& document);
/// The notes and the inset. They are placed on the preview, and their numbers can be typed here.
ExportForm* makeNotesForm(Document& document, ExportPreview& preview);

} // namespace ballast
