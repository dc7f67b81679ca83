#pragma once

#include "core/base/parameter.h"
#include "core/evaluate/scores/scores.h"
#include "core/tables/data_spec.h"

namespace ballast {

enum class HoldOut { Folds, Splits };
inline constexpr std::array schemeChoices{
    Named<HoldOut>{HoldOut::Folds, "folds", "Stratified folds"},
    Named<HoldOut>{HoldOut::Splits, "splits", "Stratified splits"}};
inline constexpr ChoiceKey<HoldOut> schemeKey{"scheme", schemeChoices};

enum class Tuning { None, Best, Nested };
inline constexpr std::array tuneChoices{Named<Tuning>{Tuning::None, "none", "None"},
                                        Named<Tuning>{Tuning::Best, "best", "Best (optimistic)"},
                                        Named<Tuning>{Tuning::Nested, "nested", "Nested"}};
inline constexpr ChoiceKey<Tuning> tuneKey{"tune", tuneChoices};

enum class Grids { Published, Fair };
inline constexpr std::array gridChoices{
    Named<Grids>{Grids::Published, "published", "As in the papers"},
    Named<Grids>{Grids::Fair, "fair", "Fair to every method"}};
inline constexpr ChoiceKey<Grids> gridsKey{"grids", gridChoices};

enum class SpreadOver { Repeats, Folds };
inline constexpr std::array spreadChoices{
    Named<SpreadOver>{SpreadOver::Repeats, "repeats", "The repeats"},
    Named<SpreadOver>{SpreadOver::Folds, "folds", "The folds"}};
inline constexpr ChoiceKey<SpreadOver> spreadKey{"sd-over", spreadChoices};

enum class TestKind { Paired, Corrected };
inline constexpr std::array testChoices{
    Named<TestKind>{TestKind::Paired, "paired", "Paired"},
    Named<TestKind>{TestKind::Corrected, "corrected", "Corrected resampled"}};
inline constexpr ChoiceKey<TestKind> testKey{"test", testChoices};

inline constexpr Key<Index> foldsKey{"folds"};
inline constexpr Key<double> splitKey{"split"};
inline constexpr Key<Index> repeatsKey{"repeats"};
inline constexpr ChoiceKey<Space> spaceKey{"space", spaceChoices};
inline constexpr ChoiceKey<Score> tuneByKey{"tune-by", scoreChoices};
inline constexpr Key<Index> innerFoldsKey{"inner-folds"};
inline constexpr Key<Index> triesKey{"tries"};

enum class SweepView { Map, Thumbnails };
inline constexpr std::array sweepViewChoices{
    Named<SweepView>{SweepView::Map, "map", "Heat map"},
    Named<SweepView>{SweepView::Thumbnails, "thumbnails", "Thumbnails"}};
inline constexpr ChoiceKey<SweepView> sweepViewKey{"as", sweepViewChoices};

/// The id of a score, or one of the two measures below.
inline constexpr Key<std::string> measureKey{"measure"};
inline constexpr const char* spreadMeasure = "spread";
inline constexpr const char* stepsMeasure = "steps";
inline constexpr Key<Index> cellsKey{"cells"};

/// How rows are held out, how parameters are tuned, and how differences are tested. Each key is
/// also an option of `evaluate`.
const Parameters& protocolParameters();

/// What a sweep measures, and how finely. Each key is also an option of `sweep`.
const Parameters& sweepParameters();

/// The score that tuning raises, and that methods are ranked by.
Score leadingScoreOf(const Settings& protocol);

Grids gridsOf(const Settings& protocol);

/// The protocol with k folds, not repeated, in place of its own way to hold rows out.
Settings oneRoundOfFolds(Index k, Settings protocol = {});

} // namespace ballast
