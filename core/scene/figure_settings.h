#pragma once

#include "core/scene/annotations.h"
#include "core/scene/layer_look.h"

namespace ballast {

inline constexpr Key<double> widthKey{"width"};
inline constexpr Key<double> heightKey{"height"};
inline constexpr Key<double> fontSizeKey{"font-size"};
inline constexpr Key<double> markerSizeKey{"marker-size"};
inline constexpr Key<double> lineWidthKey{"line-width"};
inline constexpr Key<double> dpiKey{"dpi"};
inline constexpr Key<Index> framesKey{"frames"};
inline constexpr Key<double> speedKey{"speed"};

constexpr Index mostFrames = 500;
/// Of all the frames of an animation. That is 500 at 1920×1080, twice over.
constexpr double mostAnimatedPixels = 2e9;

enum class Palette { OkabeIto, Bright, Vibrant, Contrast, Ibm };
inline constexpr std::array paletteChoices{
    Named<Palette>{Palette::OkabeIto, "okabe-ito", "Okabe and Ito"},
    Named<Palette>{Palette::Bright, "bright", "Tol's bright"},
    Named<Palette>{Palette::Vibrant, "vibrant", "Tol's vibrant"},
    Named<Palette>{Palette::Contrast, "contrast", "Tol's high contrast"},
    Named<Palette>{Palette::Ibm, "ibm", "IBM"}};
inline constexpr ChoiceKey<Palette> paletteKey{"palette", paletteChoices};

enum class Colours { Colour, Greyscale };
inline constexpr std::array coloursChoices{
    Named<Colours>{Colours::Colour, "colour", "Colour"},
    Named<Colours>{Colours::Greyscale, "greyscale", "Greyscale"}};
inline constexpr ChoiceKey<Colours> coloursKey{"colours", coloursChoices};

enum class Background { White, Transparent, Dark };
inline constexpr std::array backgroundChoices{
    Named<Background>{Background::White, "white", "White"},
    Named<Background>{Background::Transparent, "transparent", "Transparent"},
    Named<Background>{Background::Dark, "dark", "Dark"}};
inline constexpr ChoiceKey<Background> backgroundKey{"background", backgroundChoices};

enum class LegendPlace { Automatic, Labels, Below, Above, Right, Inside, None };
inline constexpr std::array legendChoices{
    Named<LegendPlace>{LegendPlace::Automatic, "auto", "Automatic"},
    Named<LegendPlace>{LegendPlace::Labels, "labels", "Labels on the plot"},
    Named<LegendPlace>{LegendPlace::Below, "below", "Below"},
    Named<LegendPlace>{LegendPlace::Above, "above", "Above"},
    Named<LegendPlace>{LegendPlace::Right, "right", "Right"},
    Named<LegendPlace>{LegendPlace::Inside, "inside", "Inside"},
    Named<LegendPlace>{LegendPlace::None, "none", "None"}};
inline constexpr ChoiceKey<LegendPlace> legendKey{"legend", legendChoices};

enum class Titles { Full, Names, None };
inline constexpr std::array titlesChoices{Named<Titles>{Titles::Full, "full", "Name, settings"},
                                          Named<Titles>{Titles::Names, "names", "Name"},
                                          Named<Titles>{Titles::None, "none", "None"}};
inline constexpr ChoiceKey<Titles> titlesKey{"titles", titlesChoices};

enum class Letters { IfSeveral, On, Off };
inline constexpr std::array lettersChoices{Named<Letters>{Letters::IfSeveral, "auto", "If several"},
                                           Named<Letters>{Letters::On, "on", "On"},
                                           Named<Letters>{Letters::Off, "off", "Off"}};
inline constexpr ChoiceKey<Letters> lettersKey{"letters", lettersChoices};

enum class ShowAxes { Automatic, On, Off };
inline constexpr std::array axesChoices{Named<ShowAxes>{ShowAxes::Automatic, "auto", "Automatic"},
                                        Named<ShowAxes>{ShowAxes::On, "on", "On"},
                                        Named<ShowAxes>{ShowAxes::Off, "off", "Off"}};
inline constexpr ChoiceKey<ShowAxes> axesKey{"axes", axesChoices};

inline constexpr std::array onOffChoices{Named<bool>{true, "on", "On"},
                                         Named<bool>{false, "off", "Off"}};

inline constexpr ChoiceKey<bool> scoresKey{"scores", onOffChoices};
inline constexpr ChoiceKey<bool> footnotesKey{"footnotes", onOffChoices};
inline constexpr ChoiceKey<bool> mathsKey{"maths", onOffChoices};
inline constexpr ChoiceKey<bool> rasteriseKey{"rasterise", onOffChoices};
inline constexpr ChoiceKey<bool> pointsKey{"points", onOffChoices};

/// Those up to Matrices are of scores.
enum class ChartKind {
    None,
    Roc,
    PrecisionRecall,
    Curves,
    Calibration,
    Threshold,
    Matrices,
    Sweep,
    Plan,
    Solver,
    Features,
    Verdict
};
inline constexpr std::array chartChoices{
    Named<ChartKind>{ChartKind::None, "none", "None"},
    Named<ChartKind>{ChartKind::Roc, "roc", "ROC curves"},
    Named<ChartKind>{ChartKind::PrecisionRecall, "pr", "Precision-recall"},
    Named<ChartKind>{ChartKind::Curves, "curves", "ROC and precision-recall"},
    Named<ChartKind>{ChartKind::Calibration, "calibration", "Reliability diagram"},
    Named<ChartKind>{ChartKind::Threshold, "threshold", "Scores by threshold"},
    Named<ChartKind>{ChartKind::Matrices, "matrices", "Confusion matrices"},
    Named<ChartKind>{ChartKind::Sweep, "sweep", "Sweep"},
    Named<ChartKind>{ChartKind::Plan, "plan", "Transport plan"},
    Named<ChartKind>{ChartKind::Solver, "solver", "Solver"},
    Named<ChartKind>{ChartKind::Features, "features", "A column's values"},
    Named<ChartKind>{ChartKind::Verdict, "verdict", "Does it help?"}};
inline constexpr ChoiceKey<ChartKind> chartKey{"chart", chartChoices};

inline constexpr std::array chartOnChoices{Named<bool>{false, "unseen", "Unseen points"},
                                           Named<bool>{true, "folds", "Cross-validation"}};
inline constexpr ChoiceKey<bool> chartOnKey{"chart-on", chartOnChoices};
inline constexpr Key<Index> chartOfKey{"chart-of"};

/// What an animation can show, besides a parameter.
namespace motion {
inline constexpr const char* transport = "transport";
inline constexpr const char* solver = "solver";
inline constexpr const char* metric = "metric";
inline constexpr const char* stages = "stages";
} // namespace motion

/// What a side of a grid can vary, besides a parameter.
namespace varying {
inline constexpr const char* data = "data";
inline constexpr const char* method = "method";
} // namespace varying

/// Rows and columns of panels. 0 leaves the number to the page.
struct PanelCounts {
    Index rows = 0;
    Index columns = 0;

    bool operator==(const PanelCounts&) const = default;
};

/// Reads "2x3", "2x", "x3" or "auto". Throws InputError.
PanelCounts parseLayout(std::string_view text);
std::string formatLayout(PanelCounts layout);

/// How results are written as tables for people.
struct TableSettings {
    /// Empty for all of them, in several tables.
    std::vector<Score> scores{};
    /// For LaTeX's \label.
    std::string label{};
    /// Empty for Ballast's own.
    std::string caption{};

    bool operator==(const TableSettings&) const = default;
};

/// Throws InputError unless LaTeX takes the text for a label as it stands.
void checkTableLabel(const std::string& label);

/// How a scene is put on a page. None of it changes a result, or the window.
struct FigureSettings {
    /// For `figureParameters`.
    Settings values{};
    std::string font = "DejaVu Sans";
    /// Empty for the data's own.
    std::string xLabel{};
    std::string yLabel{};
    /// What an animation shows: a `motion`, or a parameter as KEY or KEY=FROM:TO.
    std::string animate = motion::transport;
    LayerLooks looks{};
    std::vector<Annotation> notes{};
    std::optional<Inset> inset{};

    PanelCounts layout{};
    /// Drawn besides the scene's own, with the same methods.
    std::vector<DataSpec> moreData{};
    /// What they vary: nothing, a `varying`, or a parameter as KEY=A,B,… or KEY=FROM:TO.
    std::string gridRows{};
    std::string gridColumns{};
    /// Where one is missing or empty, Ballast's own stands.
    std::vector<std::string> rowHeadings{};
    std::vector<std::string> columnHeadings{};

    /// For the chart of a column: its name, and a class if they are kept apart.
    std::string chartColumn{};
    std::string chartClass{};
    /// Empty for Ballast's own.
    std::string chartTitle{};
    std::string chartXLabel{};
    std::string chartYLabel{};
    std::string footnote{};

    TableSettings table{};

    /// With the defaults filled in.
    Arguments arguments() const;
    bool operator==(const FigureSettings&) const = default;
};

/// A text among the settings, under the name of its option. In a file it has _ in place of -.
struct FigureText {
    const char* id;
    const char* value;
    const char* help;
    std::string FigureSettings::*field;
};

std::span<const FigureText> figureTexts();

/// Which of a scene's charts is meant.
struct ChartSource {
    ChartKind kind = ChartKind::None;
    bool onFolds = false;
    /// Unset for every panel's scores, or else for the first panel.
    std::optional<Index> panel{};
    std::string column{};
    std::string className{};

    bool isOfScores() const { return kind <= ChartKind::Matrices; }
    bool operator==(const ChartSource&) const = default;
};

ChartSource chartSourceOf(const FigureSettings& figure);
/// Makes the figure one of that chart alone.
void showAlone(const ChartSource& chart, FigureSettings& figure);

/// Sizes: of the page in millimetres, and of text, markers and lines in points.
const Parameters& pageParameters();
/// How the picture goes into the file.
const Parameters& fileParameters();
const Parameters& colourParameters();
/// Legend, axes, titles and the other text.
const Parameters& wordingParameters();
/// The chart, and whether the points are beside it.
const Parameters& contentParameters();
const Parameters& animationParameters();
/// All of those. Each key is also an option of `render`.
const Parameters& figureParameters();

/// The page has the size of the preset for slides.
bool isSlide(const FigureSettings& figure);

/// What the automatic sizes come to. The height, which depends on the view, is not among them.
Settings automaticSizes(const FigureSettings& figure, Index panels, bool animated);

struct Preset {
    std::string id;
    std::string label;
    Settings page;
};

const std::vector<Preset>& presets();

/// Sets the page, and makes the other sizes automatic again.
void applyPreset(const Preset& preset, FigureSettings& figure);

} // namespace ballast
