#include "core/scene/presets.h"
#include "ui/look/theme.h"
#include "ui/panes/plot_bar.h"
#include "ui/panes/plot_pane.h"
#include "ui/plot/paint_tools.h"
#include "ui/plot/plot_view.h"
#include "ui/tabs/charts_pane.h"
#include "ui/window/arrangement.h"
#include "ui/window/main_window.h"

// The part of MainWindow that goes from place to place.
namespace ballast {
namespace {

/// They are what Compare would make of that one, so nothing is lost without them.
bool areUsualComparison(const std::vector<Panel>& panels, const Panel& own) {
    return std::ranges::equal(panels, usualComparison(own), [](const Panel& a, const Panel& b) {
        return a.recipe == b.recipe && a.title == b.title;
    });
}

} // namespace

Place MainWindow::place() const {
    if (arrangement_->page() != Arrangement::Page::Plot) {
        return arrangement_->page() == Arrangement::Page::Verdict ? Place::Verdict : Place::Lessons;
    }
    const std::size_t panels = document_.scene().panels.size();
    return panels == 1 || panels == exploredAmong_ ||
                   arrangement_->fill() == Arrangement::Fill::Panel
               ? Place::Explore
               : Place::Compare;
}

void MainWindow::goTo(Place place) {
    using Page = Arrangement::Page;
    if (place == Place::Verdict || place == Place::Lessons) {
        arrangement_->setPage(place == Place::Verdict ? Page::Verdict : Page::Course);
        return;
    }
    const Scene& scene = document_.scene();
    const Panel own = document_.panel();
    const bool mayChange = scene.lesson.offers(Control::Methods);
    if (place == Place::Compare && scene.panels.size() == 1 && mayChange) {
        document_.select(std::nullopt);
        inspection_.stages.show(MethodStage::Result);
        document_.edit([&](Scene& changed) { changed.panels = usualComparison(own); });
        document_.setActivePanel(std::ranges::find(scene.panels, own) - scene.panels.begin());
    } else if (place == Place::Explore && mayChange && areUsualComparison(scene.panels, own)) {
        document_.edit([&](Scene& changed) { changed.panels = {own}; });
    }
    exploredAmong_ = place == Place::Explore ? scene.panels.size() : 0;
    arrangement_->setFill(Arrangement::Fill::Nothing);
    arrangement_->setPage(Page::Plot);
}

void MainWindow::showPlace() {
    exploredAmong_ = exploredAmong_ == document_.scene().panels.size() ? exploredAmong_ : 0;
    header_->showPlace(place(), arrangement_->shows(Arrangement::Pane::Data));
    bar_->setComparing(place() == Place::Compare);
    plot_->view().showAlone(place() == Place::Explore);
    plot_->tools().offer(place() == Place::Explore && !appearance().presentingOn);
    plot_->allowCard(!arrangement_->shows(Arrangement::Pane::Charts) && !appearance().presentingOn);
}

void MainWindow::showChart(Tab tab) {
    const bool isVerdict = tab == Tab::Verdict;
    charts_->showTab(tab);
    arrangement_->setShown(Arrangement::Pane::Charts, tab != Tab::None && !isVerdict);
    arrangement_->setPage(isVerdict ? Arrangement::Page::Verdict : Arrangement::Page::Plot);
}

Tab MainWindow::openChart() const {
    if (arrangement_ && arrangement_->page() == Arrangement::Page::Verdict) {
        return Tab::Verdict;
    }
    return arrangement_ && arrangement_->hasChart() ? charts_->tab() : Tab::None;
}

} // namespace ballast
