#pragma once

#include "core/base/progress.h"
#include "core/results/page_sliders.h"

#include <QHash>
#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

namespace ballast {

/// One file of HTML, with a step for a scene, or for each of a lesson's.
class WebPage {
public:
    /// Works out every cell of the grid, or only these. `words` has the step's own fields. Returns
    /// false if the scene is at a step with a goal, and no cell meets it.
    bool addStep(const Scene& scene, const SliderGrid& grid, bool withStages, QJsonObject words,
                 const Progress& progress, const Indices& onlyCells = {});

    /// `still` is the HTML that stands in for it all where scripts are off.
    std::string html(const QString& title, const QJsonValue& lesson, const QString& still) const;

private:
    /// The place of an equal value, which is added if there is none. Most marks are the same in
    /// every cell.
    int share(const QJsonValue& value);
    QJsonObject sharingParts(QJsonObject panel);

    QJsonArray steps_;
    QJsonArray shared_;
    QHash<QByteArray, int> places_;
};

/// An `img` element that holds the picture, and no metadata.
QString imageElement(const QImage& image, const QString& description);

/// The scene's panels as such an element.
QString stillElement(const Scene& scene, const std::stop_token& stop);

/// `sliders` are requests as for `gridOfSliders`. With none, they are the first screen's. Throws
/// InputError and Cancelled.
std::string webPageOf(const Scene& scene, const std::vector<std::string>& sliders,
                      const Progress& progress = {});

/// "About 1.2 MB, for 49 settings: 7 of lambda by 7 of epsilon.", from a few of them.
std::string describeWebPage(const Scene& scene, const std::vector<std::string>& sliders,
                            const Progress& progress = {});

} // namespace ballast
