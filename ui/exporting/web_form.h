#pragma once

#include "core/scene/setup.h"
#include "ui/jobs/job.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace ballast {

class Document;

/// A web page's sliders, and how large it will be.
class WebForm : public QWidget {
public:
    explicit WebForm(const Document& document);

    /// As `--slider` takes them.
    std::vector<std::string> sliders() const;
    /// Works the size out again, if it is wanted and something has changed.
    void follow(bool wanted);
    bool isBusy() const { return sizing_.isRunning(); }

private:
    const Document& document_;
    QLineEdit* sliders_;
    QLabel* size_;
    Job sizing_;
    std::optional<std::pair<Setup, std::vector<std::string>>> sizedFor_;
};

} // namespace ballast
