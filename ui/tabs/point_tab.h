#pragma once

#include "ui/state/inspection.h"

#include <QTextBrowser>

namespace ballast {

/// The story of the point in focus, in words.
class PointTab : public QTextBrowser {
    Q_OBJECT

public:
    PointTab(const Document& document, const LiveResults& live, const Inspection& inspection);

private:
    void refresh();

    const Document& document_;
    const LiveResults& live_;
    const Inspection& inspection_;
    QString shown_;
};

} // namespace ballast
