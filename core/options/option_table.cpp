#include "core/evaluate/protocol.h"
#include "core/io/parse_setting.h"
#include "core/options/option_helpers.h"
#include "core/options/recipe_options.h"
#include "core/pipeline/catalogue.h"
#include "core/scene/annotations.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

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
    option.write = [changed = option.write, key, scheme](const CopiedScene& copied) {
        const Arguments protocol(protocolParameters(), copied.scene.protocol);
        if (protocol[schemeKey] != scheme) {
            return Texts();
        }
        return scheme == HoldOut::Folds ? changed(copied)
                                        : Texts{formatValue(protocol.values().at(key))};
    };
    return option;
}

Option::Apply showingLayers(bool shown) {
    return [shown](const GivenOption& given, Scene& scene) {
        for (const std::string& id : given.items()) {
            scene.setShown(findById(layerChoices, id, "layer").value, shown);
        }
    };
}

/// The layers that are shown though they are usually hidden, or the other way round.
Option::Write unusualLayers(bool shown) {
    return [shown](const CopiedScene& copied) {
        const Setup usual;
        std::vector<std::string> ids;
        for (const Named<Layer>& layer : layerChoices) {
            if (copied.scene.shows(layer.value) == shown && usual.shows(layer.value) != shown) {
                ids.emplace_back(layer.id);
            }
        }
        return ifChanged(joined(ids, ","), "");
    };
}

/// For a part of the setup that may be unset, which is written "none".
template <typename Field, typename Parse, typename Format>
Option unsettableOption(std::string name, const std::string& value, std::string help,
                        std::optional<Field> Setup::*field, Parse parse, Format format) {
    return {std::move(name), value + "|none", std::move(help),
            [field, parse](const GivenOption& given, Scene& scene) {
                scene.*field =
                    given.last() == "none" ? std::nullopt : std::optional(parse(given.last()));
            },
            [field, format](const CopiedScene& copied) {
                return copied.scene.*field ? Texts{format(*(copied.scene.*field))} : Texts();
            }};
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
                 const Space space = copied.scene.data.space;
                 const bool scoredThere =
                     space == Space::Plane && copied.scene.protocol.contains(spaceKey);
                 return ifChanged(idOf(spaceChoices, space),
                                  scoredThere ? "" : idOf(spaceChoices, copied.usual.space));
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
            countOption(),
            {opt::set, "KEY=VALUE",
             "A parameter of every step that has it, or step2.KEY, metric.KEY or classifier.KEY",
             applySet}};
}

std::vector<Option> layerOptions() {
    return {
        {"hide", "A[,B]", "Layers to hide: " + joined(idsOf(layerChoices)), showingLayers(false),
         unusualLayers(false)},
        {"show", "A[,B]",
         "Layers to show. Margins, counts and those from bands on are hidden otherwise",
         showingLayers(true), unusualLayers(true)},
        unsettableOption(
            stageParameter().key, "1...5",
            "A stage of How it works: the problem, weights, plan, new points or result",
            &Setup::stage,
            [](const std::string& id) { return findById(stageChoices, id, "stage").value; },
            [](MethodStage stage) { return idOf(stageChoices, stage); }),
        unsettableOption("explain", "synthetic:N|real:N",
                         "A point to show with its parents, or with what it produced. @2 after it "
                         "means the second panel",
                         &Setup::selected, parsePanelPoint, formatPanelPoint),
        unsettableOption("prior-at", "X,Y",
                         "Where to draw the prior, as shares of the data's width and height. It "
                         "changes no result",
                         &Setup::priorPlace, parseSpot, formatSpot),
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

std::vector<Option> sweepOptions() {
    const std::string axis = "KEY[=FROM:TO|=A,B,...]";
    return {{opt::across, axis, "The parameter from left to right (the first that is tuned)",
             [](const GivenOption& given, Scene& scene) { scene.sweep.x = given.last(); },
             [](const CopiedScene& copied) { return ifChanged(copied.scene.sweep.x, ""); }},
            {opt::up, axis, "The parameter from bottom to top (the second)",
             [](const GivenOption& given, Scene& scene) { scene.sweep.y = given.last(); },
             [](const CopiedScene& copied) { return ifChanged(copied.scene.sweep.y, ""); }},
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
        {"Figure",
         {render, evaluate, sweep},
         {{opt::embedData, "no|yes",
           "Put your table's columns in use into this figure, so that Ballast can open it again "
           "(no)"}}},
        {"Figure", {render, scene, evaluate}, {titleOption()}},
        {"Figure", {render, scene}, pictureOptions()},
        {"Tables", {scene, evaluate}, tableOptions()},
        {"Protocol",
         {render, scene, evaluate, sweep, reproduce},
         {holdOutOption(foldsKey, HoldOut::Folds), holdOutOption(splitKey, HoldOut::Splits)}},
        {"Protocol",
         {render, scene, evaluate, reproduce},
         {protocolOption(repeatsKey), protocolOption(tuneKey), protocolOption(innerFoldsKey),
          protocolOption(triesKey), protocolOption(testKey), protocolOption(spreadKey)}},
        {"Protocol", {render, scene, evaluate, sweep}, {protocolOption(gridsKey)}},
        {"Protocol",
         {window, resample, render, scene, evaluate, sweep, reproduce},
         {protocolOption(tuneByKey)}},
        {"Sweep", {render, scene, sweep}, sweepOptions()},

        {"Options",
         {Command::Methods, inspect, evaluate, reproduce},
         {{opt::json, "", "Print JSON"}}},
        {"Options",
         {resample},
         {outputOption("The CSV file, or - for standard output"),
          {opt::report, "FILE", "Also write a JSON report"},
          {opt::provenance, "", "Add each synthetic row's parents and weights"}}},
        {"Options",
         {render},
         {outputOption("A .pdf, .svg, .png, .tex, .gif or .mp4, frames named like a-###.png, a "
                       ".csv of the coordinates, or an .html page with sliders"),
          {opt::slider, "KEY[=FROM:TO|A,B,...]",
           "A slider of the page. May be repeated (those of the first screen)"},
          {opt::caption, "", "Print a caption for the figure"}}},
        {"Options", {scene}, {outputOption("The .ballast file")}},
        {"Options", {Command::Mark}, {outputOption("The CSV file, or - for standard output")}},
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
           "It is the default if no method is named"},
          {opt::grid, "KEY=A,B,...|KEY=FROM:TO", "Values for tuning to try. May be repeated"},
          {opt::curves, "FILE", "Also draw ROC and precision-recall curves"},
          {opt::chart, "roc|pr|calibration|threshold|matrices|verdict|ranks",
           "The one chart for --curves to draw. Ranks are over several data sets"},
          {opt::predictions, "FILE",
           "Also write each held-out row's score, probability and prediction as CSV"}}},
        {"Options",
         {resample, evaluate, sweep, reproduce},
         {{opt::paragraph, "FILE",
           "Also write a methods paragraph for a paper, with its references and this command"}}},
        {"Options",
         {evaluate, sweep, reproduce},
         {{opt::jobs, "N", "How many threads. It changes no result (one for each core)"}}},
        {"Options",
         {window, inspect, resample, render, scene, evaluate, sweep, reproduce, Command::Methods,
          Command::Mark, Command::Help},
         {{opt::quiet, "", "Of what goes to standard error, keep only warnings and errors"}}}};
    return table;
}

} // namespace ballast
