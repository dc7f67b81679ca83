#include "core/catalogue/catalogue.h"
#include "core/evaluate/protocol.h"
#include "core/io/parse_setting.h"
#include "core/options/option_helpers.h"
#include "core/options/reading_options.h"
#include "core/options/recipe_options.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

/// The option of a parameter has the parameter's key for its name.
template <typename Locate>
Option settingOption(const Parameters& all, std::string_view key, Locate settingsIn) {
    const Parameter& parameter = *findParameter(all, key);
    const std::string number = parameter.isLength ? "LENGTH" : "N";
    return {parameter.key,
            parameter.choices.empty() ? number : joined(idsOf(parameter.choices), "|"),
            fmt::format("{} ({})", parameter.help,
                        formatValue(parameter.defaultValue.value_or("auto"))),
            [&parameter, settingsIn](const GivenOption& given, Scene& scene) {
                assign(settingsIn(scene), parameter, parseValue(parameter, given.last()));
            },
            [&parameter, settingsIn](const CopiedScene& copied) {
                const Settings& settings = settingsIn(copied.scene);
                return settings.contains(parameter.key)
                           ? Texts{formatValue(settings.at(parameter.key))}
                           : Texts();
            }};
}

Option figureOption(const std::string& key) {
    return settingOption(
        figureParameters(), key, [](auto& scene) -> auto& { return scene.figure.values; });
}

Option protocolOption(const std::string& key) {
    return settingOption(
        protocolParameters(), key, [](auto& scene) -> auto& { return scene.protocol; });
}

Option sweepOption(const std::string& key) {
    return settingOption(
        sweepParameters(), key, [](auto& scene) -> auto& { return scene.sweep.values; });
}

/// `--folds` and `--split` also choose their scheme.
Option holdOutOption(const std::string& key, HoldOut scheme) {
    Option option = protocolOption(key);
    option.apply = [setValue = option.apply, scheme](const GivenOption& given, Scene& scene) {
        if (given.all.contains(opt::folds) && given.all.contains(opt::split)) {
            throw InputError("--folds and --split are two ways to hold rows out; give one");
        }
        setValue(given, scene);
        assign(scene.protocol, *findParameter(protocolParameters(), schemeKey.name),
               idOf(schemeChoices, scheme));
    };
    return option;
}

Option figureTextOption(std::string name, std::string value, std::string help,
                        std::string FigureSettings::*field) {
    return {std::move(name), std::move(value), std::move(help),
            [field](const GivenOption& given, Scene& scene) { scene.figure.*field = given.last(); },
            [field](const CopiedScene& copied) {
                return ifChanged(copied.scene.figure.*field, FigureSettings().*field);
            }};
}

/// One value is for every panel, and more are for one panel each.
Option panelOption(std::string name, std::string value, std::string help,
                   std::string Panel::*field) {
    return {std::move(name), std::move(value), std::move(help),
            [field](const GivenOption& given, Scene& scene) {
                const Texts values = allOf(given.all, given.name);
                if (values.size() > 1 && values.size() != scene.panels.size()) {
                    throw InputError("--{} is given {} times, for {}", given.name.name,
                                     values.size(), counted(std::ssize(scene.panels), "panel"));
                }
                for (std::size_t i = 0; i < scene.panels.size(); ++i) {
                    scene.panels[i].*field = values[i % values.size()];
                }
            },
            [field](const CopiedScene& copied) {
                Texts values;
                std::ranges::transform(copied.scene.panels, std::back_inserter(values), field);
                return joined(values, "").empty() ? Texts() : values;
            }};
}

Option::Apply showingLayers(bool shown) {
    return [shown](const GivenOption& given, Scene& scene) {
        for (const std::string& id : given.items()) {
            scene.setShown(findById(layerChoices, id, "layer").value, shown);
        }
    };
}

std::optional<ViewBox> parseView(const std::string& text) {
    if (text == "fit") {
        return std::nullopt;
    }
    const std::vector<std::string> edges = split(text, ',');
    if (edges.size() == 4 && std::ranges::all_of(edges, [](const std::string& edge) {
            return parseNumber(edge).has_value();
        })) {
        const ViewBox view{*parseNumber(edges[0]), *parseNumber(edges[1]), *parseNumber(edges[2]),
                           *parseNumber(edges[3])};
        if (view.isSound()) {
            return view;
        }
    }
    throw InputError(
        "--view must be LEFT,RIGHT,BOTTOM,TOP with some width and height, or fit, not {}",
        inQuotes(text));
}

Option outputOption(std::string help, bool required = true) {
    return {.name = opt::output, .value = "FILE", .help = std::move(help), .required = required};
}

void applyPlane(const GivenOption& given, Scene& scene) {
    const auto* const named = std::ranges::find(planeChoices, given.last(), &Named<PlaneKind>::id);
    const bool mixes = named != planeChoices.end();
    changePlane(scene.data.axes, mixes ? Texts() : given.items(), scene);
    changePlane(scene.data.plane, mixes ? named->value : PlaneKind::Principal, scene);
    if (scene.data.plane != PlaneKind::Boundary) {
        return;
    }
    if (given.all.contains(spaceKey) && scene.data.space == Space::Plane) {
        throw InputError(
            "--plane boundary shows a model of the full space, so it cannot go with --space plane");
    }
    scene.data.space = Space::Full;
}

Option planePanelOption() {
    return {"plane-of", "PANEL", "Whose boundary --plane boundary makes exact, from 1 (1)",
            [](const GivenOption& given, Scene& scene) {
                const double panel = parseNumber(given.last()).value_or(0);
                if (panel < 1 || panel > static_cast<double>(scene.panels.size()) ||
                    std::fmod(panel, 1) != 0) {
                    throw InputError("--plane-of must be a panel from 1 to {}, not {}",
                                     scene.panels.size(), inQuotes(given.last()));
                }
                scene.planePanel = static_cast<Index>(panel) - 1;
            },
            [](const CopiedScene& copied) {
                return ifChanged(std::to_string(copied.scene.planePanel + 1), "1");
            }};
}

std::vector<Option> preparingOptions() {
    return {{"scale", joined(idsOf(scaleChoices), "|"),
             "How features are scaled (standard; generated toys none)",
             [](const GivenOption& given, Scene& scene) {
                 changePlane(scene.data.scale, given.among(scaleChoices), scene);
             },
             [](const CopiedScene& copied) {
                 return ifChanged(idOf(scaleChoices, copied.scene.data.scale),
                                  idOf(scaleChoices, copied.usual.scale));
             }},
            {spaceKey, joined(idsOf(spaceChoices), "|"),
             "Where the work happens (plane for pictures, otherwise full)",
             [](const GivenOption& given, Scene& scene) {
                 scene.data.space = given.among(spaceChoices);
                 protocolOption(spaceKey).apply(given, scene);
             },
             [](const CopiedScene& copied) {
                 return ifChanged(idOf(spaceChoices, copied.scene.data.space),
                                  idOf(spaceChoices, copied.usual.space));
             }},
            {"plane", "A,B|pca|lda|boundary",
             "Two columns, the principal components, the plane that best separates the classes, or "
             "the one on which a linear boundary is exact (pca)",
             applyPlane, [](const CopiedScene& copied) {
                 const DataSpec& data = copied.scene.data;
                 return data.axes.empty() ? ifChanged(idOf(planeChoices, data.plane), "pca")
                                          : asItems(data.axes);
             }}};
}

Option seedOption() {
    return {seedParameter().key, "N", "Decides every random draw (0)",
            [](const GivenOption& given, Scene& scene) {
                scene.seed =
                    static_cast<Seed>(std::get<double>(*parseValue(seedParameter(), given.last())));
            },
            [](const CopiedScene& copied) {
                return ifChanged(std::to_string(copied.scene.seed), "0");
            }};
}

std::vector<Option> recipeOptions() {
    return {{opt::method, "ID[:KEY=VALUE,...][+ID...]",
             "See `ballast methods`. A + adds a step. Repeat the option for more panels",
             applyMethods, writeMethods, applyMethodSettings},
            {opt::metric, "ID[:KEY=VALUE,...]",
             joined(idsOf(metricLearners())) +
                 ", for every method (euclidean). For one, give --method ID:metric=iml",
             std::bind_front(applyToAllPanels, Part::Metric)},
            {opt::classifier, "ID[:KEY=VALUE,...]",
             joined(idsOf(classifiers())) +
                 ", for every method (svm). For one, give --method ID:classifier=knn",
             std::bind_front(applyToAllPanels, Part::Classifier), writeClassifier},
            {ratioKey, "R", "Minority over majority after the first step that takes an amount (1)",
             applyRatio},
            {opt::set, "KEY=VALUE",
             "A parameter of every step that has it, or step2.KEY, metric.KEY or classifier.KEY",
             applySet}};
}

std::vector<Option> layerOptions() {
    return {
        {"hide", "A[,B]", "Layers to hide: " + joined(idsOf(layerChoices)), showingLayers(false),
         [](const CopiedScene& copied) {
             std::set<Layer> hidden = copied.scene.hidden;
             if (copied.scene.data.reading.byKind && !copied.scene.shows(Layer::Loadings)) {
                 hidden.insert(Layer::Loadings);
             }
             return ifChanged(joined(idsOf(layerChoices, hidden), ","), "");
         }},
        {"show", "A[,B]", "Layers to show. Those from bands on are hidden otherwise",
         showingLayers(true),
         [](const CopiedScene& copied) {
             return ifChanged(joined(idsOf(layerChoices, copied.scene.extras), ","), "");
         }},
        planePanelOption(),
        {"panel-scores", "A[,B]",
         "The scores beneath each panel, named as for --tune-by (sensitivity,f1,gmean,accuracy)",
         [](const GivenOption& given, Scene& scene) {
             scene.panelScores.clear();
             for (const std::string& id : given.items()) {
                 scene.panelScores.insert(findById(scoreChoices, id, "score").value);
             }
         },
         [](const CopiedScene& copied) {
             return ifChanged(joined(idsOf(scoreChoices, copied.scene.panelScores), ","),
                              joined(idsOf(scoreChoices, Scene().panelScores), ","));
         }},
        panelOption("workings", "NAME",
                    "A quantity to overlay, such as mass, quota, loss or \"support vectors\"",
                    &Panel::overlay),
        {planThresholdParameter().key, "SHARE|none",
         "Draw the plan's entries that hold this share of their row",
         [](const GivenOption& given, Scene& scene) {
             scene.planThreshold.reset();
             if (given.last() != "none") {
                 scene.planThreshold =
                     std::get<double>(*parseValue(planThresholdParameter(), given.last()));
             }
         },
         [](const CopiedScene& copied) {
             const std::optional<double> threshold = copied.scene.planThreshold;
             return threshold ? Texts{formatExact(*threshold)} : Texts();
         }}};
}

/// Those that suit a chart too.
std::vector<Option> pageOptions() {
    return {{"preset", joined(idsOf(presets()), "|"), "A usual size of page",
             [](const GivenOption& given, Scene& scene) {
                 applyPreset(findById(presets(), given.last(), "preset"), scene.figure);
             }},
            figureOption(widthKey),
            figureOption(heightKey),
            figureOption(fontSizeKey),
            figureOption(dpiKey),
            figureOption(coloursKey)};
}

std::vector<Option> pictureOptions() {
    std::vector<Option> options;
    const std::vector<Option> ofPage = pageOptions();
    for (const Parameter& parameter : figureParameters()) {
        if (std::ranges::count(ofPage, parameter.key, &Option::name) == 0) {
            options.push_back(figureOption(parameter.key));
        }
    }
    options.insert(
        options.end(),
        {figureTextOption("font", "FAMILY", "DejaVu Sans unless given", &FigureSettings::font),
         panelOption("title", "TEXT", "Once for all panels, or once for each", &Panel::title),
         figureTextOption("x-label", "TEXT", "In place of the data's own", &FigureSettings::xLabel),
         figureTextOption("y-label", "TEXT", "In place of the data's own", &FigureSettings::yLabel),
         {"view", "L,R,B,T|fit", "The part of the plane to show",
          [](const GivenOption& given, Scene& scene) { scene.view = parseView(given.last()); },
          [](const CopiedScene& copied) {
              const std::optional<ViewBox>& view = copied.scene.view;
              return view ? Texts{fmt::format("{},{},{},{}", view->left, view->right, view->bottom,
                                              view->top)}
                          : Texts();
          }},
         {opt::animate, "WHAT", "transport, solver, metric, or a parameter as KEY or KEY=FROM:TO",
          [](const GivenOption& given, Scene& scene) { scene.figure.animate = given.last(); },
          [](const CopiedScene& copied) {
              return copied.animated ? Texts{copied.scene.figure.animate} : Texts();
          }}});
    return options;
}

std::vector<Option> sweepOptions() {
    const std::string axis = "KEY[=FROM:TO|=A,B,...]";
    return {{opt::across, axis, "The parameter from left to right (the first that is tuned)",
             [](const GivenOption& given, Scene& scene) { scene.sweep.x = given.last(); }},
            {opt::up, axis, "The parameter from bottom to top (the second)",
             [](const GivenOption& given, Scene& scene) { scene.sweep.y = given.last(); }},
            sweepOption(measureKey),
            sweepOption(cellsKey),
            sweepOption(sweepViewKey)};
}

} // namespace

const std::vector<OptionGroup>& optionTable() {
    constexpr Command window = Command::Window;
    constexpr Command inspect = Command::Inspect;
    constexpr Command resample = Command::Resample;
    constexpr Command render = Command::Render;
    constexpr Command scene = Command::Scene;
    constexpr Command evaluate = Command::Evaluate;
    constexpr Command sweep = Command::Sweep;
    constexpr Command reproduce = Command::Reproduce;
    static const std::vector<OptionGroup> table{
        {"Reading", {window, inspect, resample, render, scene, evaluate, sweep}, readingOptions()},
        {"Preparing",
         {window, inspect, resample, render, scene, evaluate, sweep},
         preparingOptions()},
        {"Preparing",
         {window, inspect, resample, render, scene, evaluate, sweep, reproduce},
         {seedOption()}},
        {"Holding rows out",
         {window, inspect, resample, render, scene, evaluate, sweep},
         holdOutOptions()},
        {"Methods", {window, resample, render, scene, evaluate, sweep}, recipeOptions()},
        {"Layers", {window, render, scene}, layerOptions()},
        {"Figure", {render, scene, evaluate, sweep}, pageOptions()},
        {"Figure", {render, scene}, pictureOptions()},
        {"Protocol",
         {scene, evaluate, sweep, reproduce},
         {holdOutOption(foldsKey, HoldOut::Folds), holdOutOption(splitKey, HoldOut::Splits)}},
        {"Protocol",
         {scene, evaluate, reproduce},
         {protocolOption(repeatsKey), protocolOption(tuneKey), protocolOption(innerFoldsKey),
          protocolOption(triesKey), protocolOption(testKey), protocolOption(spreadKey)}},
        {"Protocol", {scene, evaluate, sweep}, {protocolOption(gridsKey)}},
        {"Protocol",
         {window, resample, render, scene, evaluate, sweep, reproduce},
         {protocolOption(tuneByKey)}},
        {"Sweep", {scene, sweep}, sweepOptions()},

        {"Options",
         {Command::Methods, inspect, evaluate, reproduce},
         {{opt::json, "", "Print JSON"}}},
        {"Options",
         {resample},
         {outputOption("The CSV file, or - for standard output"),
          {opt::report, "FILE", "Also write a JSON report"},
          {opt::provenance, "", "Add each synthetic row's parents and weights"},
          {opt::round, "", "Round synthetic values in columns of whole numbers"}}},
        {"Options",
         {render},
         {outputOption("A .pdf, .svg, .png, .tex or .gif, or frames named like a-###.png"),
          {opt::caption, "", "Print a caption for the figure"}}},
        {"Options", {scene}, {outputOption("The .ballast file")}},
        {"Options", {sweep}, {outputOption("A .pdf, .svg, .png, .tex or .csv. May be repeated")}},
        {"Options",
         {reproduce},
         {{opt::method, "ROW|ID[:KEY=VALUE,...]", "Only these rows, or other methods"}}},
        {"Options",
         {evaluate, reproduce},
         {{opt::against, "METHOD", "Test the others against this id, label or position (the last)"},
          {opt::format, "txt|md|tex|csv|json", "What to print (txt)"},
          outputOption("Also write a .csv, .md, .tex, .json or .txt. May be repeated", false)}},
        {"Options",
         {evaluate},
         {{opt::verdict, "",
           "Add the baselines and a strong classifier, and say whether the last method helps. "
           "--recommended does so if no method is named"},
          {opt::grid, "KEY=A,B,...|KEY=FROM:TO", "Values for tuning to try. May be repeated"},
          {opt::curves, "FILE", "Also draw ROC and precision-recall curves"},
          {opt::chart, "roc|pr|calibration|threshold|ranks",
           "The one chart for --curves to draw. Ranks are over several data sets"},
          {opt::predictions, "FILE",
           "Also write each held-out row's score, probability and prediction as CSV"}}},
        {"Options",
         {evaluate, sweep, reproduce},
         {{opt::jobs, "N", "How many threads. It changes no result (one for each core)"}}}};
    return table;
}

} // namespace ballast
