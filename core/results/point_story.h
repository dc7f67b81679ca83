#pragma once

#include "core/base/index.h"
#include "core/classify/decision.h"
#include "core/scene/focus.h"
#include "core/tables/shared.h"

#include <string>

namespace ballast {

/// Where a point came from, or what came of it.
struct PointStory {
    struct Link {
        Index index = 0;
        double weight = 0;
    };

    std::string title{};
    /// Names and values, for people.
    std::vector<std::pair<std::string, std::string>> facts{};
    /// Of a synthetic point: rows, heaviest first.
    std::vector<Link> parents{};
    /// The synthetic points in which it has a weight of 1% or more.
    std::vector<Link> children{};
    /// Of a real point: real rows, nearest first.
    Indices neighbours{};
    /// The rows that a step has linked it to.
    Indices linked{};
};

/// A synthetic point as a row of the table, beside its heaviest parents.
struct RowBesideParents {
    /// "Synthetic", "line 12 (70%)".
    std::vector<std::string> headings{};
    std::vector<std::string> columnNames{};
    /// By heading, and then by column.
    std::vector<std::vector<std::string>> cells{};
};

RowBesideParents rowBesideParents(const PanelResult& result, Index point);

/// "line 12" for a row of a file, and otherwise "point 11" or "synthetic point 3".
std::string nameOfRow(const Workspace& workspace, Index row);

/// From a row of the resampling, and back.
PointId pointAtRow(const PanelResult& result, Index row);
Index rowOfPoint(const PanelResult& result, PointId point);

bool hasPoint(const PanelResult& result, PointId point);

PointStory tellStory(const PanelResult& result, PointId point, FixedThreshold threshold = {});

} // namespace ballast
