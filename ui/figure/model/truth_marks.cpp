#include "ui/figure/model/truth_marks.h"

#include "ui/figure/model/boundary_marks.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

QPointF freshPlace(const Assessment& assessment, const Backdrop& backdrop,
                   const Workspace& workspace, const Predictions& part, std::size_t i) {
    const Points& lane = (part.isMinority[i] ? backdrop.minority : backdrop.majority).points;
    return {assessment.places[i][0],
            workspace.plane.axes.cols() > 1 ? assessment.places[i][1] : lane.front().y()};
}

bool isMistake(const Trial& trial, std::size_t i, bool byClass) {
    const Predictions& part = *trial.predictions;
    return byClass ? part.classes.truths[i] != part.classes.predicted[i]
                   : part.isMinority[i] != (part.scores[i] > trial.cut);
}

} // namespace

Mark bestBoundaryMark(const Workspace& workspace, const Truth& truth, double threshold) {
    return {workspace.showsSlice() ? "Best boundary for the threshold (slice)"
                                   : "Best boundary for the threshold",
            {.ink = Ink::Blue, .dash = Dash::Dashed, .size = 2},
            regionAbove(workspace, truth.bestOnPlane, Calibration().scoreAt(threshold)),
            Role::Best};
}

std::vector<Mark> densityMarks(const Workspace& workspace, const Truth& truth) {
    std::vector<Mark> marks;
    for (const double share : {0.9, 0.5}) {
        marks.push_back({"True 50% and 90%",
                         {.ink = Ink::Minority, .strength = 0.75},
                         regionAbove(workspace, truth.minorityOnPlane, truth.levelHolding(share)),
                         Role::Density});
    }
    return marks;
}

std::vector<Mark> otherSampleMarks(const Workspace& workspace, const OtherSamples& others,
                                   FixedThreshold threshold) {
    std::vector<Mark> marks;
    for (const OtherSamples::Boundary& other : others.boundaries) {
        const double cut = other.decision.at(threshold).cut;
        Mark mark{qt(others.description),
                  {.ink = Ink::Purple, .size = 0.7, .strength = 0.35},
                  {},
                  Role::OtherSamples};
        if (other.onPlane) {
            Region region = regionAbove(workspace, other.onPlane, cut);
            region.rough = true;
            mark.geometry = region;
        } else {
            mark.geometry = levelLine(workspace, *other.model->hyperplane(), cut);
        }
        marks.push_back(std::move(mark));
    }
    return marks;
}

UnseenMarks unseenMarks(const Assessment& assessment, const Backdrop& backdrop,
                        const Workspace& workspace, FixedThreshold threshold) {
    const bool fresh = !assessment.places.empty();
    const bool byClass = !backdrop.classes.empty();
    std::vector<Points> ofClass(backdrop.classes.size());
    // By class: the majority, then the minority.
    std::array<Points, 2> all;
    std::array<Points, 2> wrong;
    for (const Trial& trial : assessment.unseen->at(threshold).trials) {
        const Predictions& part = *trial.predictions;
        for (std::size_t i = 0; i < part.scores.size(); ++i) {
            const auto side = static_cast<std::size_t>(part.isMinority[i]);
            const QPointF place = fresh ? freshPlace(assessment, backdrop, workspace, part, i)
                                        : backdrop.data.real[part.rows[i]];
            (byClass ? ofClass[part.classes.truths[i]] : all.at(side)).push_back(place);
            if (isMistake(trial, i, byClass)) {
                wrong.at(byClass ? 1 : side).push_back(place);
            }
        }
    }
    const double size = fresh ? 0.75 : 1.6;
    const double strength = fresh ? 0.75 : 1;
    const Mark alarms{
        "False alarm",
        {.ink = Ink::Purple, .symbol = Symbol::Square, .size = size, .strength = strength},
        wrong[0],
        Role::FalseAlarms};
    const Mark missed{"Missed",
                      {.symbol = Symbol::Ring, .size = size, .strength = strength},
                      wrong[1],
                      Role::Missed};
    const std::vector<Mark> mistakes = byClass ? std::vector{missed} : std::vector{alarms, missed};
    if (!fresh) {
        return {{}, mistakes};
    }
    std::vector<Mark> marks;
    const auto addPale = [&](const QString& legend, MarkStyle look, const Points& points) {
        look.size = 0.45;
        look.strength = 0.5;
        marks.push_back({legend, look, points, Role::Unseen});
    };
    for (std::size_t place = 0; place < ofClass.size(); ++place) {
        addPale(place == 0 ? "Unseen" : "", classLook(place), ofClass[place]);
    }
    if (!byClass) {
        addPale("Unseen majority", pointLook(Ink::Majority), all[0]);
        addPale("Unseen minority", pointLook(Ink::Minority), all[1]);
    }
    marks.insert(marks.end(), mistakes.begin(), mistakes.end());
    return {marks, {}};
}

} // namespace ballast
