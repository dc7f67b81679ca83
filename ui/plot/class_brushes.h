#pragma once

#include "ui/state/live_results.h"

#include <QComboBox>

namespace ballast {

/// Chooses which class the brush paints, where classes are kept apart. Otherwise it is empty.
class ClassBrushes : public QComboBox {
public:
    explicit ClassBrushes(const LiveResults& live);

    /// Among the classes, largest first. None if there are none.
    std::optional<Index> place() const;

private:
    void follow(const LiveResults& live);

    QStringList names_;
};

} // namespace ballast
