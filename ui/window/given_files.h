#pragma once

#include "core/tables/data_spec.h"
#include "ui/jobs/job.h"

#include <QString>

#include <functional>

namespace ballast {

class Banner;
class Document;
class LiveResults;

/// Adds a file of another program's rows as a panel.
class GivenFiles {
public:
    GivenFiles(Document& document, const LiveResults& live, Banner& banner);

    void add(const QString& path);
    /// Only if it looks like the open data, oversampled. Otherwise, or if the user then asks for
    /// it, it runs `openAsData`.
    void addIfItFits(const QString& path, const std::function<void()>& openAsData);
    bool isBusy() const { return reading_.isRunning(); }

private:
    void read(const QString& path, const std::function<void()>& openAsData);
    void addPanel(const SharedTable& table, const std::function<void()>& openAsData);

    Document& document_;
    const LiveResults& live_;
    Banner& banner_;
    Job reading_;
};

} // namespace ballast
