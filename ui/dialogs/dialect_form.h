#pragma once

#include "core/io/readers/dialect.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;

namespace ballast {

/// The answers for a file that is ambiguous: its format, encoding, separator and the like.
class DialectForm : public QWidget {
    Q_OBJECT

public:
    /// `mayHaveParts` shows the boxes for a workbook's sheet and an archive's file.
    DialectForm(Dialect dialect, bool mayHaveParts);

    const Dialect& dialect() const { return dialect_; }

signals:
    void changed();

private:
    template <typename Choices, typename Field>
    void addChoice(const QString& name, const Choices& choices, Field& target);
    void followText(QLineEdit& box, std::optional<std::string>& target);

    Dialect dialect_;
    QFormLayout* form_;
};

} // namespace ballast
