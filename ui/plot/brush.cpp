#include "ui/plot/brush.h"

#include "ui/figure/model/plane_points.h"

#include <cmath>

namespace ballast {
namespace {

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double squared = QPointF::dotProduct(along, along);
    const double share =
        squared > 0 ? std::clamp(QPointF::dotProduct(point - from, along) / squared, 0.0, 1.0) : 0;
    return QLineF(point, from + share * along).length();
}

} // namespace

bool canPaint(const Workspace& workspace) {
    const Dataset& data = workspace.selection.data;
    const auto isNumber = [&](const Field& field) {
        const Feature& feature = workspace.selection.features[field.features[0]];
        return !feature.category && feature.levels.empty() && !field.isCategorical();
    };
    return data.points.cols() == 2 && std::ranges::all_of(data.schema->fields, isNumber);
}

Stroke::Stroke(Document& document, SharedWorkspace workspace, Tool tool, QPointF start,
               double radius, Index brushClass)
    : document_(document), workspace_(std::move(workspace)), tool_(tool), radius_(radius),
      points_(PlanePoints(*workspace_).real), last_(start), className_(classToPaint(brushClass)) {
    document_.beginGesture();
    if (tool == Tool::Erase) {
        eraseAlong(start, start);
    } else if (tool == Tool::Move) {
        grabNearest();
    } else {
        editPoints([&](Edits& edits) { edits.add(placedAt(start), workspace_->table->rows()); });
    }
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a valueless variant could throw.
Stroke::~Stroke() {
    document_.endGesture();
}

void Stroke::editPoints(const std::function<void(Edits&)>& change) {
    document_.edit([&](Scene& scene) {
        // Undo in the middle of a stroke may have brought back other data.
        DataSpec& data = scene.data;
        const DataSpec frozen{workspace_->table};
        if (data.source != workspace_->spec.source && data.source != frozen.source) {
            return;
        }
        change(data.edits);
        data.edits.columns = data.edits.empty()
                                 ? std::vector<std::string>()
                                 : paintedColumns(*workspace_->table, workspace_->selection);
        // Edits name rows, so a toy must stop changing under them.
        if (data.toy() && !data.edits.empty()) {
            data.source = frozen.source;
        }
    });
}

std::string Stroke::classToPaint(Index brushClass) const {
    if (const std::vector<NamedClass>& apart = workspace_->working.apart; !apart.empty()) {
        return apart[std::clamp<Index>(brushClass, 0, std::ssize(apart) - 1)].name;
    }
    // A new point joins the largest class on its side.
    const bool minority = tool_ == Tool::PaintMinority;
    return std::ranges::max(workspace_->selection.classes, {},
                            [&](const ClassSummary& summary) {
                                return std::pair(summary.takesPart && summary.minority == minority,
                                                 summary.rows);
                            })
        .name;
}

PlacedPoint Stroke::placedAt(QPointF position) const {
    const Plane& plane = workspace_->plane;
    const Matrix scaled =
        plane.origin + RowVector{{position.x(), position.y()}} * plane.axes.transpose();
    const Matrix point = workspace_->scaling.undo(scaled);
    // To a hundredth of the brush: finer digits are only noise in a saved file.
    const auto rounded = [&](Index j) {
        const double digits =
            std::pow(10, std::ceil(-std::log10(radius_ * workspace_->scaling.unit(j) / 100)));
        return std::round(point(0, j) * digits) / digits;
    };
    return {rounded(0), rounded(1), className_};
}

void Stroke::spray(QPointF position) {
    const double spacing = 0.6 * radius_;
    const double length = QLineF(last_, position).length();
    const int count = static_cast<int>(std::min(length / spacing, 200.0));
    if (count == 0) {
        return;
    }
    const QPointF step = (position - last_) * (spacing / length);
    editPoints([&](Edits& edits) {
        for (int i = 0; i < count; ++i) {
            last_ += step;
            Random random(0, "spray", std::ssize(edits.placed));
            const QPointF scatter{random.normal(), random.normal()};
            edits.add(placedAt(last_ + radius_ / 2 * scatter), workspace_->table->rows());
        }
    });
}

void Stroke::eraseAlong(QPointF from, QPointF to) {
    editPoints([&](Edits& edits) {
        for (std::size_t i = 0; i < points_.size(); ++i) {
            if (distanceToSegment(points_[i], from, to) <= radius_) {
                edits.erase(workspace_->selection.rows[i], workspace_->table->rows());
            }
        }
    });
}

void Stroke::grabNearest() {
    double nearest = radius_;
    for (Index i = 0; i < std::ssize(points_); ++i) {
        if (const double distance = QLineF(points_[i], last_).length(); distance <= nearest) {
            nearest = distance;
            grabbed_ = i;
            className_ = workspace_->selection.classes[workspace_->working.labels[i]].name;
        }
    }
}

void Stroke::extendTo(QPointF position) {
    if (tool_ == Tool::Erase) {
        eraseAlong(std::exchange(last_, position), position);
    } else if (tool_ != Tool::Move) {
        spray(position);
    } else if (grabbed_) {
        editPoints([&](Edits& edits) {
            edits.placed[workspace_->selection.rows[*grabbed_]] =
                placedAt(points_[*grabbed_] + position - last_);
        });
    }
}

} // namespace ballast
