#pragma once

#include "core/evaluate/scores/scores.h"
#include "core/evaluate/sweep_settings.h"
#include "core/numeric/random.h"
#include "core/scene/focus.h"
#include "core/scene/layer.h"
#include "core/scene/panel.h"
#include "core/tables/data_spec.h"

#include <set>

namespace ballast {

using Spot = std::array<double, 2>;

/// The part of the plane to show. A panel of another shape shows more, and never less.
struct ViewBox {
    double left = -1;
    double right = 1;
    double bottom = -1;
    double top = 1;

    /// Doubles can tell its pixels apart.
    bool isSound() const;
    bool operator==(const ViewBox&) const = default;
};

/// Everything that decides the picture and its charts. A scene has one, and so has each step of a
/// lesson.
struct Setup {
    DataSpec data = defaultData();
    Seed seed = 0;
    std::vector<Panel> panels{Panel()};
    std::set<Layer> hidden{Layer::Margins, Layer::Counts};
    /// Unset means fitted to the data.
    std::optional<ViewBox> view{};
    /// If set, each entry of a transport plan with this share of its row is drawn as a line.
    std::optional<double> planThreshold{};
    /// How methods are compared. For `protocolParameters`.
    Settings protocol{};
    SweepSettings sweep{};
    /// The extra layers that are shown.
    std::set<Layer> extras{};
    /// Those that are named beneath each panel. There is at least one.
    std::set<Score> panelScores{Score::Sensitivity, Score::F1, Score::GMean, Score::Accuracy};
    /// On the plane of a boundary: whose it is. In the window that is the active panel.
    Index planePanel = 0;
    /// Unset for the usual picture.
    std::optional<MethodStage> stage{};
    std::optional<PanelPoint> selected{};
    /// Where the prior's middle is drawn, as shares of the data's width and height from its bottom
    /// left. Unset for beside the data. It changes no result.
    std::optional<Spot> priorPlace{};

    bool shows(Layer layer) const {
        return isExtra(layer) ? extras.contains(layer) : !hidden.contains(layer);
    }
    void setShown(Layer layer, bool shown);
    /// The same but for where one is looking.
    bool looksLike(Setup other) const;
    /// The same view, stage and selected point.
    bool looksFrom(const Setup& other) const;
    /// Takes those three.
    void lookFrom(const Setup& other);
    bool operator==(const Setup&) const = default;
};

/// The seed, described like any other setting.
const Parameter& seedParameter();
const Parameter& planThresholdParameter();
const Parameter& stageParameter();

} // namespace ballast
