#pragma once

#include "core/tables/preview.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace ballast {

/// Which column is the label, and what is done with its classes. It edits a reading that its owner
/// keeps.
class ClassChooser : public QWidget {
    Q_OBJECT

public:
    explicit ClassChooser(Reading& reading);

    void showClasses(const SharedTable& table, const Preview& preview);

signals:
    void edited();
    void refused(const QString& why);

private:
    bool keepsApart() const { return reading_.classes && reading_.minority.empty(); }
    void chooseLabel(int column);
    void chooseClasses();
    void showCandidates(const Preview& preview);

    Reading& reading_;
    SharedTable table_;
    std::optional<Index> labelShown_;
    std::vector<std::string> names_;
    QComboBox* label_;
    QLabel* candidates_;
    QComboBox* mode_;
    QLabel* heading_;
    QListWidget* classes_;
};

} // namespace ballast
