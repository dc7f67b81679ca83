#pragma once

#include "core/base/progress.h"
#include "core/report/text_table.h"
#include "ui/figure/page/figure_content.h"

#include <QByteArray>

namespace ballast {

/// What a step of a lesson shows, for paper.
struct StepPictures {
    /// The scene at that step.
    Scene scene{};
    /// Its grid has no places if the step could not be computed.
    FigureContent points{};
    /// The step's chart or its table, if it is of a kind that can be printed.
    Chart chart{};
    TextTable table{};
    std::string error{};
};

/// One for each step, on any thread. A goal that a student has met is shown as it was met.
std::vector<StepPictures> picturesOfSteps(const Scene& scene, const Progress& progress);

QString scoreTableHtml(const TextTable& table);

enum class Solutions { Hidden, Printed };

/// The lesson as a PDF on A4, with a student's answers if it has any under a name. For the GUI
/// thread.
QByteArray handoutOf(const Lesson& lesson, const std::vector<StepPictures>& pictures,
                     Solutions solutions);

/// The same as the HTML of its pages, whose pictures are named "figure-N" and "chart-N".
QString handoutHtml(const Lesson& lesson, const std::vector<StepPictures>& pictures,
                    Solutions solutions);

} // namespace ballast
