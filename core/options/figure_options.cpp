#include "core/base/lists.h"
#include "core/options/option_helpers.h"
#include "core/scene/files/figure_json.h"

namespace ballast {
namespace {

Option figureOption(const std::string& key) {
    return settingOption(
        figureParameters(), key, [](auto& scene) -> auto& { return scene.figure.values; });
}

template <typename Locate>
Option textOption(std::string name, std::string value, std::string help, Locate textIn) {
    return {std::move(name), std::move(value), std::move(help),
            [textIn](const GivenOption& given, Scene& scene) {
                textIn(scene.figure) = given.last();
                checkTableLabel(scene.figure.table.label);
            },
            [textIn](const CopiedScene& copied) {
                const FigureSettings usual;
                return ifChanged(textIn(copied.scene.figure), textIn(usual));
            }};
}

Option figureTextOption(const FigureText& text) {
    return textOption(
        text.id, text.value,
        text.help, [field = text.field](auto& figure) -> auto& { return figure.*field; });
}

Option lookOption(const LookField& field) {
    return {field.id, std::string("LAYER=") + field.value, field.help,
            [&field](const GivenOption& given, Scene& scene) {
                for (const std::string& text : allOf(given.all, given.name)) {
                    const std::size_t equals = text.find('=');
                    if (equals == std::string::npos) {
                        throw InputError("--{} is LAYER={}, not {}", field.id, field.value,
                                         inQuotes(text));
                    }
                    setLook(scene.figure.looks, text.substr(0, equals), field,
                            text.substr(equals + 1));
                }
            },
            [&field](const CopiedScene& copied) {
                Texts values;
                for (const auto& [key, look] : copied.scene.figure.looks) {
                    if (const std::optional<std::string> text = field.write(look)) {
                        values.push_back(key + '=' + *text);
                    }
                }
                return values;
            }};
}

Option noteOption() {
    return {opt::note, "X,Y:TEXT",
            "Text with an arrow to that place. X,Y@2:TEXT is in the second panel. May be repeated",
            [](const GivenOption& given, Scene& scene) {
                scene.figure.notes.clear();
                for (const std::string& text : allOf(given.all, given.name)) {
                    if (text != "none") {
                        scene.figure.notes.push_back(parseAnnotation(text));
                    }
                }
            },
            [](const CopiedScene& copied) {
                return transformed(copied.scene.figure.notes, formatAnnotation);
            }};
}

Option insetOption() {
    return {"inset", "L,R,B,T|none", "A part of the plane to magnify within each panel",
            [](const GivenOption& given, Scene& scene) {
                scene.figure.inset =
                    given.last() == "none" ? std::nullopt : std::optional(parseInset(given.last()));
            },
            [](const CopiedScene& copied) {
                const std::optional<Inset>& inset = copied.scene.figure.inset;
                return inset ? Texts{formatInset(*inset)} : Texts();
            }};
}

Option viewOption() {
    return {"view", "L,R,B,T|fit", "The part of the plane to show",
            [](const GivenOption& given, Scene& scene) {
                scene.view = parseBox(given.last());
                if (!scene.view && given.last() != "fit") {
                    throw InputError("--view must be LEFT,RIGHT,BOTTOM,TOP with some width and "
                                     "height, or fit, not {}",
                                     inQuotes(given.last()));
                }
            },
            [](const CopiedScene& copied) {
                return copied.scene.view ? Texts{formatBox(*copied.scene.view)} : Texts();
            }};
}

Option headingOption(const std::string& side, Texts FigureSettings::*field) {
    return {side + "-heading", "TEXT", "Once for each " + side + " of a grid",
            [field](const GivenOption& given, Scene& scene) {
                scene.figure.*field = allOf(given.all, given.name);
            },
            [field](const CopiedScene& copied) { return copied.scene.figure.*field; }};
}

/// What `evaluate` and `sweep` have no use for.
bool isOfPictures(std::string_view name) {
    return findParameter(contentParameters(), name) || name.starts_with("grid-") ||
           contains(std::initializer_list<std::string_view>{axesKey.name, scoresKey.name,
                                                            framesKey.name, speedKey.name,
                                                            "x-label", "y-label", "chart-column",
                                                            "chart-class"},
                    name);
}

/// An option for each number, choice and text of a figure for which `isOfPictures` is as given.
void addPlainOptions(bool ofPictures, std::vector<Option>& options) {
    for (const Parameter& parameter : figureParameters()) {
        if (isOfPictures(parameter.key) == ofPictures) {
            options.push_back(figureOption(parameter.key));
        }
    }
    for (const FigureText& text : figureTexts()) {
        if (isOfPictures(text.id) == ofPictures) {
            options.push_back(figureTextOption(text));
        }
    }
}

} // namespace

std::vector<Option> pageOptions() {
    std::vector<Option> options{
        {"preset", joined(idsOf(presets()), "|"), "A usual size of page",
         [](const GivenOption& given, Scene& scene) {
             applyPreset(findById(presets(), given.last(), "preset"), scene.figure);
         }},
        {opt::style, "FILE", "Fonts, colours and looks from a .ballast-style. Other options win",
         [](const GivenOption& given, Scene& scene) {
             applyStyleFile(given.last(), scene.figure);
         }},
        {opt::layout, "ROWSxCOLUMNS", "How the panels are arranged, as in 2x3 (auto)",
         [](const GivenOption& given, Scene& scene) {
             scene.figure.layout = parseLayout(given.last());
         },
         [](const CopiedScene& copied) {
             return ifChanged(formatLayout(copied.scene.figure.layout), formatLayout({}));
         }}};
    addPlainOptions(false, options);
    std::ranges::transform(lookFields(), std::back_inserter(options), lookOption);
    options.push_back(noteOption());
    return options;
}

std::vector<Option> pictureOptions() {
    std::vector<Option> options{
        viewOption(),
        insetOption(),
        headingOption("row", &FigureSettings::rowHeadings),
        headingOption("column", &FigureSettings::columnHeadings),
        {opt::animate, "WHAT",
         "stages, transport, solver, metric, or a parameter as KEY or KEY=FROM:TO",
         [](const GivenOption& given, Scene& scene) { scene.figure.animate = given.last(); },
         [](const CopiedScene& copied) {
             return copied.animated ? Texts{copied.scene.figure.animate} : Texts();
         }},
        {opt::saveStyle, "FILE", "Also write the fonts, colours and looks, for --style"}};
    addPlainOptions(true, options);
    return options;
}

Option titleOption() {
    return panelOption("title", "TEXT", "A name for all the methods, or once for each",
                       &Panel::title);
}

std::vector<Option> tableOptions() {
    return {{"table-columns", "A[,B]|all",
             "The scores in a .tex, .md or .txt table, named as for --tune-by (all)",
             [](const GivenOption& given, Scene& scene) {
                 scene.figure.table.scores =
                     transformed(itemsUnless(given, "all"), [](const std::string& id) {
                         return findById(scoreChoices, id, "score").value;
                     });
             },
             [](const CopiedScene& copied) {
                 return ifChanged(
                     joined(idsOf(scoreChoices, copied.scene.figure.table.scores), ","), "");
             }},
            textOption(
                "table-label", "LABEL", "For LaTeX's \\ref, as in tab:results",
                [](auto& figure) -> auto& { return figure.table.label; }),
            textOption(
                "table-caption", "TEXT", "In place of Ballast's own",
                [](auto& figure) -> auto& { return figure.table.caption; })};
}

} // namespace ballast
