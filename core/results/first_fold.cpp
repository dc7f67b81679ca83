#include "core/results/first_fold.h"

#include "core/evaluate/fold.h"
#include "core/evaluate/places.h"
#include "core/tables/workspace.h"

namespace ballast {
namespace {

/// Draws a fold, which may have a scaling and a plane of its own, in the picture of all the rows.
class FoldPicture {
public:
    FoldPicture(const Workspace& whole, const Fold& fold)
        : whole_(whole), own_(fold.workspace() ? *fold.workspace() : whole),
          // A model of other principal components has no boundary on those of all the rows.
          keepsOwnPlane_(!fold.workspace() ||
                         (own_.worksInPlane() && own_.plane.features.empty())) {}

    /// Of points in the fold's working space.
    ViewPoints view(Matrix points) const {
        if (keepsOwnPlane_) {
            return own_.toView(points);
        }
        if (own_.worksInPlane()) {
            points = Matrix((points * own_.plane.axes.transpose()).rowwise() + own_.plane.origin);
        }
        return whole_.toView(whole_.toWorking(own_.scaling.undo(points)));
    }

    /// The picture, as a plane of the fold's working space.
    Plane plane() const {
        if (keepsOwnPlane_) {
            return own_.planeInWorking();
        }
        const RowVector stretch = whole_.scaling.unit.cwiseQuotient(own_.scaling.unit);
        const Matrix axes = stretch.asDiagonal() * whole_.plane.axes;
        return {own_.toWorking(whole_.scaling.undo(whole_.plane.origin)),
                own_.worksInPlane() ? Matrix(own_.plane.axes.transpose() * axes) : axes,
                {}};
    }

private:
    const Workspace& whole_;
    const Workspace& own_;
    bool keepsOwnPlane_;
};

} // namespace

FirstFold drawFold(const Workspace& whole, const Fold& fold, const DecidedFit& fitted,
                   const Predictions& predictions, Index realRows) {
    if (whole.working.keepsClassesApart() || whole.plane.axes.cols() == 1) {
        return {};
    }
    const FoldPicture picture(whole, fold);
    // A flat model's slope is rounding noise, which its scores leave out.
    const SharedModel model =
        fitted.flatScore ? std::make_shared<const LinearModel>(
                               Vector::Zero(fold.training().points.cols()), *fitted.flatScore)
                         : fitted.model;
    FirstFold drawn{{}, model->onPlane(picture.plane()), fitted.decision};

    const Indices kept = fitted.resampling.keptRows();
    const Dataset training = fitted.resampling.rowsOf(fold.training(), kept);
    const Index firstSynthetic = std::min(realRows, fitted.resampling.realRows);
    const auto trained = placesOf(picture.view(training.points));
    for (Index i = 0; i < std::ssize(trained); ++i) {
        drawn.rows.push_back({trained[i], training.isMinority(i), kept[i] >= firstSynthetic});
    }
    const auto tested = placesOf(picture.view(fold.test().points));
    for (Index i = 0; i < std::ssize(tested); ++i) {
        drawn.rows.push_back({tested[i], fold.test().isMinority(i), false, predictions.scores[i]});
    }
    return drawn;
}

} // namespace ballast
