#pragma once

#include "ui/figure/model/figure.h"

#include <QWidget>

#include <optional>

namespace ballast {

/// A share before and after, as numbers above a bar.
class ScoreMeter : public QWidget {
public:
    struct Reading {
        QString name{};
        std::optional<double> before{};
        std::optional<double> after{};
        bool isPreview = false;
        /// Newer numbers are on their way.
        bool isStale = false;

        bool operator==(const Reading&) const = default;
    };

    ScoreMeter(const QString& objectName, const QString& definition, Ink ink);

    const Reading& reading() const { return reading_; }
    void showReading(const Reading& reading);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// "34% → " and "89%".
    std::pair<QString, QString> numbers() const;

    Ink ink_;
    Reading reading_;
};

} // namespace ballast
