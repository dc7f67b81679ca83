#include "ui/panes/slider_ends.h"

#include "core/base/parallel.h"
#include "ui/controls/parameter_control.h"
#include "ui/controls/parameter_form.h"
#include "ui/look/theme.h"
#include "ui/panes/thumbnails.h"

namespace ballast {
namespace {

/// The steps up to that one, with the parameter at its slider's two ends.
std::array<Recipe, 2> recipesAtEnds(const Recipe& recipe, Index step, const Parameter& parameter) {
    const Range range = sliderRange(parameter, {});
    const auto at = [&](double number) {
        Recipe changed{{recipe.steps.begin(), recipe.steps.begin() + step + 1}};
        assign(changed.steps[step].settings, parameter,
               parameter.multiples ? asMultiple(number) : number);
        return changed;
    };
    return {at(range.low), at(range.high)};
}

} // namespace

SliderEnds::SliderEnds(const AppState& state, ParameterForm& form)
    : QObject(&form), state_(state), form_(form) {
    delay_.setSingleShot(true);
    delay_.setInterval(60);
    connect(&delay_, &QTimer::timeout, this, &SliderEnds::drawNext);
    connect(&drawing_, &Job::finished, this, &SliderEnds::drawNext);
    connect(&state, &AppState::workChanged, this, &SliderEnds::follow);
}

void SliderEnds::follow() {
    if (!state_.document.inGesture()) {
        delay_.start();
    }
}

void SliderEnds::drawNext() {
    const Document& document = state_.document;
    const SharedWorkspace& workspace = state_.live.workspace();
    if (!workspace || !state_.live.isSettled() || state_.isStopped() || document.inGesture() ||
        drawing_.isRunning()) {
        return;
    }
    for (ParameterControl* const control : form_.shownControls()) {
        const Parameter& parameter = control->parameter();
        if (parameter.ends[0].empty()) {
            continue;
        }
        const Subject subject{
            workspace, recipesAtEnds(document.panel().recipe, document.activeStep(), parameter),
            document.scene().seed, screenStyle()};
        const std::pair wanted(QPointer<QWidget>(control), subject);
        if (std::exchange(drawn_[parameter.key], wanted) == wanted) {
            continue;
        }
        drawing_.start([subject, alive = QPointer(control),
                        size = QSize(em(4.2), em(3.5))](const Progress& progress) {
            std::array<QImage, 2> pictures;
            yielding([&] {
                std::ranges::transform(
                    std::get<1>(subject), pictures.begin(), [&](const Recipe& recipe) {
                        return drawThumbnail(*std::get<SharedWorkspace>(subject), recipe,
                                             std::get<Seed>(subject), std::get<Style>(subject),
                                             size, ThumbnailOf::Minority, progress.stop);
                    });
            });
            return [alive, pictures] {
                if (alive) {
                    alive->showEnds(pictures);
                }
            };
        });
        return;
    }
}

} // namespace ballast
