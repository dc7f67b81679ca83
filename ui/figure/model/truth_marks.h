#pragma once

#include "core/results/assessment.h"
#include "core/results/other_samples.h"
#include "ui/figure/model/backdrop.h"

// Marks that put a classifier to the test: the truth, other samples, and unseen points.
namespace ballast {

/// Where the true probability of the minority is the threshold.
Mark bestBoundaryMark(const Workspace& workspace, const Truth& truth, double threshold);

/// The contours that hold half and nine tenths of the minority.
std::vector<Mark> densityMarks(const Workspace& workspace, const Truth& truth);

std::vector<Mark> otherSampleMarks(const Workspace& workspace, const OtherSamples& others,
                                   FixedThreshold threshold);

struct UnseenMarks {
    /// A fresh sample with its mistakes. It goes beneath the data.
    std::vector<Mark> beneath;
    /// Held-out points are in the picture already, and only their mistakes are marked.
    std::vector<Mark> above;
};

/// The assessment must have unseen points, and no leak.
UnseenMarks unseenMarks(const Assessment& assessment, const Backdrop& backdrop,
                        const Workspace& workspace, FixedThreshold threshold);

} // namespace ballast
