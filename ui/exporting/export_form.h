#pragma once

#include "ui/exporting/page_draft.h"
#include "ui/state/document.h"

#include <QWidget>

namespace ballast {

/// One tab of the export dialog. It edits the document's figure settings.
class ExportForm : public QWidget {
public:
    /// `scene` is the one that is exported. `drawn` is null if there is no page.
    virtual void refresh(const Scene& scene, const PageDraft::Drawn* drawn) = 0;
};

} // namespace ballast
