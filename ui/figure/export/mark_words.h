#pragma once

#include "ui/figure/page/page.h"

namespace ballast {

/// What a caption needs to know of the results, to explain their marks.
struct MarkFacts {
    /// "a linear SVM".
    std::string classifier;
    bool classesApart = false;
    /// A boundary is only the slice through the plane.
    bool slice = false;
};

/// A sentence on the marks that can be seen on the page, in the colours and shapes that they have.
std::string describeMarks(const Page& page, const MarkFacts& facts);

} // namespace ballast
