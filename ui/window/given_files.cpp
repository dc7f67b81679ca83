#include "ui/window/given_files.h"

#include "core/base/errors.h"
#include "core/classify/decision.h"
#include "core/scene/files/open.h"
#include "core/scene/given_panels.h"
#include "core/tables/given_tables.h"
#include "core/tables/workspace.h"
#include "ui/controls/banner.h"
#include "ui/figure/model/qt_text.h"
#include "ui/state/document.h"
#include "ui/state/live_results.h"

#include <QFileInfo>

namespace ballast {

GivenFiles::GivenFiles(Document& document, const LiveResults& live, Banner& banner)
    : document_(document), live_(live), banner_(banner) {
    QObject::connect(&reading_, &Job::failed, &banner_,
                     [this](const QString& message) { banner_.showError(message); });
    QObject::connect(&document_, &Document::replacing, &reading_, &Job::cancel);
}

void GivenFiles::add(const QString& path) {
    live_.workspace() ? read(path, {})
                      : banner_.showError("Open the data that the rows were made from first.");
}

void GivenFiles::addIfItFits(const QString& path, const std::function<void()>& openAsData) {
    const bool mayFit = live_.workspace() && QFileInfo(path).isFile() && !document_.inLesson();
    mayFit ? read(path, openAsData) : openAsData();
}

void GivenFiles::read(const QString& path, const std::function<void()>& openAsData) {
    banner_.follow(reading_, "Opening " + QFileInfo(path).fileName());
    reading_.start([this, file = QFileInfo(path).absoluteFilePath().toStdString(), openAsData,
                    workspace = live_.workspace()](const Progress& progress) -> Job::Delivery {
        try {
            const SharedTable table = openSecondTable(file, {}, progress);
            if (!looksOversampled(readGivenTable(*table, *workspace), *workspace) && openAsData) {
                return openAsData;
            }
            return [this, table, openAsData] { addPanel(table, openAsData); };
        } catch (const InputError&) {
            if (!openAsData) {
                throw;
            }
            return openAsData;
        }
    });
}

void GivenFiles::addPanel(const SharedTable& table, const std::function<void()>& openAsData) {
    if (std::ssize(document_.scene().panels) == mostPanels) {
        banner_.showError(
            QString("There is room for %1 panels. Remove one first.").arg(mostPanels));
        return;
    }
    const Component classifier = withoutDecision(document_.panel().recipe.classifier);
    document_.edit([&](Scene& scene) {
        scene.panels.push_back(
            {{.steps = {keepGivenTable(table, scene)}, .classifier = classifier}});
    });
    document_.setActivePanel(std::ssize(document_.scene().panels) - 1);
    if (openAsData) {
        banner_.showNotice(
            "These look like new rows for the open data, so they have a panel of their own.",
            {{"Open them as data", openAsData}});
    }
}

} // namespace ballast
