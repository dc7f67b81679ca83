#include "core/base/lists.h"
#include "core/io/case_folding.h"
#include "core/options/option_helpers.h"
#include "core/scene/files/open.h"
#include "core/scene/recommended.h"
#include "core/tables/class_counts.h"
#include "core/tables/columns/column_kinds.h"

namespace ballast {
namespace {

template <typename Choices, typename Field>
Option dialectOption(const char* name, const char* help, const Choices& choices,
                     Field Dialect::*field) {
    return {.name = name,
            .value = joined(idsOf(choices), "|"),
            .help = help,
            .write =
                [&choices, field](const CopiedScene& copied) {
                    const Field& value = copied.dialect.*field;
                    return value ? Texts{idOf(choices, *value)} : Texts();
                },
            .applyToDialect = [&choices,
                               field](const GivenOption& given,
                                      Dialect& dialect) { dialect.*field = given.among(choices); }};
}

Option dialectTextOption(const char* name, const char* value, const char* help,
                         std::optional<std::string> Dialect::*field) {
    return {.name = name,
            .value = value,
            .help = help,
            .write =
                [field](const CopiedScene& copied) {
                    return ifChanged((copied.dialect.*field).value_or(""), "");
                },
            .applyToDialect = [field](const GivenOption& given,
                                      Dialect& dialect) { dialect.*field = given.last(); }};
}

template <typename Choices, typename Field>
Option readingOption(std::string name, std::string help, const Choices& choices,
                     Field Reading::*field) {
    return {std::move(name), joined(idsOf(choices), "|"), std::move(help),
            [&choices, field](const GivenOption& given, Scene& scene) {
                scene.data.reading.*field = given.among(choices);
            },
            [&choices, field](const CopiedScene& copied) {
                return ifChanged(idOf(choices, copied.scene.data.reading.*field),
                                 idOf(choices, copied.usual.reading.*field));
            }};
}

/// What is on either side of the = in COLUMN=VALUE.
std::pair<std::string, std::string> splitAtColumn(const GivenOption& given,
                                                  const std::string& text) {
    // A column's name may hold a = too, and so may the values of an ordinal.
    const std::size_t at = std::min(text.find("=ordinal:"), text.rfind('='));
    if (at == std::string::npos || at == 0 || at + 1 == text.size()) {
        throw InputError("--{} takes a column, then = and a value, not {}", given.name.name,
                         inQuotes(text));
    }
    return {std::string(trimmed(text.substr(0, at))), std::string(trimmed(text.substr(at + 1)))};
}

Texts itemsIn(const std::string& list, OptionName name) {
    return itemsOf({{name, list}}, name);
}

/// An option of the form COLUMN=VALUE. `write` gives nothing for a column that lacks it.
Option columnOption(std::string name, std::string value, std::string help,
                    void (*read)(const std::string&, ColumnChoice&),
                    std::string (*write)(const ColumnChoice&)) {
    return {std::move(name), std::move(value), std::move(help),
            [read](const GivenOption& given, Scene& scene) {
                for (const std::string& text : allOf(given.all, given.name)) {
                    const auto [column, setting] = splitAtColumn(given, text);
                    read(setting, scene.data.reading.columns[column]);
                }
                scene.view.reset();
            },
            [write](const CopiedScene& copied) {
                Texts values;
                for (const auto& [column, choice] : copied.scene.data.reading.columns) {
                    if (const std::string setting = write(choice); !setting.empty()) {
                        values.push_back(fmt::format("{}={}", column, setting));
                    }
                }
                return values;
            }};
}

Option kindOption() {
    return columnOption(
        "kind", "COLUMN=KIND",
        joined(idsOf(kindChoices)) + ", or ordinal:LOW,...,HIGH. May be repeated (guessed)",
        [](const std::string& text, ColumnChoice& choice) {
            const std::size_t colon = text.find(':');
            choice.kind = findById(kindChoices, folded(text.substr(0, colon)), "kind").value;
            choice.order =
                colon == std::string::npos ? Texts() : itemsIn(text.substr(colon + 1), {"kind"});
            if (!choice.order.empty() && choice.kind != ColumnKind::Ordinal) {
                throw InputError("only an ordinal column has an order");
            }
        },
        [](const ColumnChoice& choice) {
            const std::string order =
                choice.order.empty() ? "" : ':' + joined(asItems(choice.order), ",");
            return choice.kind ? idOf(kindChoices, *choice.kind) + order : "";
        });
}

Option specialOption() {
    return columnOption(
        "special", "COLUMN=VALUE|none", "A code such as 999 that is no quantity. May be repeated",
        [](const std::string& text, ColumnChoice& choice) {
            const std::vector<double> earlier = choice.codes.value_or(std::vector<double>());
            choice.codes = text == "none" ? std::vector<double>() : withCodes(earlier, text);
        },
        [](const ColumnChoice& choice) {
            return choice.codes && choice.codes->empty()
                       ? "none"
                       : formatCodes(choice.codes.value_or(std::vector<double>()));
        });
}

Option dummiesOption() {
    return {"dummies", "A,B,...", "Flags of which exactly one is set. May be repeated (guessed)",
            [](const GivenOption& given, Scene& scene) {
                const auto groups =
                    transformed(allOf(given.all, given.name),
                                [&](const std::string& list) { return itemsIn(list, given.name); });
                changePlane(scene.data.reading.dummies, groups, scene);
            },
            [](const CopiedScene& copied) {
                return transformed(copied.scene.data.reading.dummies,
                                   [](const Texts& group) { return joined(asItems(group), ","); });
            }};
}

Option classesOption() {
    return {"classes", "all|A,B,...",
            "Keep these classes apart, and raise each toward the largest. With --minority, only "
            "use their rows",
            [](const GivenOption& given, Scene& scene) {
                Reading& reading = scene.data.reading;
                changePlane(reading.classes, std::optional(itemsUnless(given, "all")), scene);
                if (!given.all.contains(opt::minority) && !scene.data.toy()) {
                    reading.minority.clear();
                }
            },
            [](const CopiedScene& copied) {
                const std::optional<Texts>& classes = copied.scene.data.reading.classes;
                if (!classes || classes == copied.usual.reading.classes) {
                    return Texts();
                }
                return classes->empty() ? Texts{"all"} : asItems(*classes);
            }};
}

/// An empty value takes back what a scene has.
Option groupingOption(std::string name, std::string value, std::string help,
                      std::string Grouping::*field) {
    return {std::move(name), std::move(value), std::move(help),
            [field](const GivenOption& given, Scene& scene) {
                Grouping& grouping = scene.data.reading.grouping;
                changePlane(grouping.*field, given.last(), scene);
                if (field == &Grouping::groups) {
                    grouping.pattern.clear();
                } else if (grouping.groupColumn().empty() && !grouping.pattern.empty()) {
                    throw InputError("--group-pattern needs the column, as in --groups name");
                }
            },
            [field](const CopiedScene& copied) {
                return ifChanged(copied.scene.data.reading.grouping.*field, "");
            }};
}

void applyTestData(const GivenOption& given, Scene& scene) {
    if (given.all.contains(opt::folds) || given.all.contains(opt::split)) {
        throw InputError("--test-data holds the test rows, so it goes with no --folds or --split");
    }
    scene.data.testTable =
        given.last().empty() ? nullptr : openSecondTable(given.last(), dialectOf(given.all));
}

} // namespace

Option countOption() {
    return {"count", "N|A=N,B=M|none",
            "How many rows the minority, or each class that is named, should have in the end. It "
            "takes the place of the ratio",
            [](const GivenOption& given, Scene& scene) {
                scene.data.reading.counts = parseCounts(itemsUnless(given, "none"));
            },
            [](const CopiedScene& copied) {
                return asItems(formatCounts(copied.scene.data.reading.counts));
            }};
}

std::vector<Option> holdOutOptions() {
    return {groupingOption("groups", "COLUMN",
                           "All rows of a group, such as a patient, stay in one fold. With none, "
                           "the folds go by row (an ID that repeats)",
                           &Grouping::groups),
            groupingOption("group-pattern", "REGEX",
                           "The group is the part of the cell that matches, or its first (part)",
                           &Grouping::pattern),
            {"group-duplicates", "", "Rows with the same features stay in one fold",
             [](const GivenOption& /*given*/, Scene& scene) {
                 scene.data.reading.grouping.duplicates = true;
             },
             [](const CopiedScene& copied) {
                 return Texts(copied.scene.data.reading.grouping.duplicates ? 1 : 0);
             }},
            groupingOption("order", "COLUMN",
                           "Train on earlier rows and test on later ones, by a date or a number",
                           &Grouping::order),
            readingOption("interpolated",
                          "What rows are that lie between two others, as SMOTE's do (synthetic)",
                          interpolatedChoices, &Reading::doubtsInterpolated),
            {opt::testData, "FILE", "Train on DATA, and score on this table", applyTestData}};
}

std::vector<Option> readingOptions() {
    return {
        {"recommended", "",
         "Put a stored scene's reading, losses and statistics back to the defaults",
         [](const GivenOption& /*given*/, Scene& scene) { restoreDefaults(scene); }},
        {"label", "COLUMN", "The label's name, or its position from 1 (guessed)",
         [](const GivenOption& given, Scene& scene) {
             Reading& reading = scene.data.reading;
             // The classes of another column are other classes.
             if (reading.label && reading.label != given.last()) {
                 reading.minority.clear();
                 reading.classes.reset();
                 reading.counts.clear();
             }
             reading.label = given.last();
         },
         [](const CopiedScene& copied) {
             const std::optional<std::string>& label = copied.scene.data.reading.label;
             return label ? Texts{*label} : Texts();
         }},
        {opt::minority, "A[,B]", "These classes against the rest (the smallest)",
         [](const GivenOption& given, Scene& scene) {
             scene.data.reading.minority = given.items();
         },
         [](const CopiedScene& copied) {
             const Texts& minority = copied.scene.data.reading.minority;
             return minority == copied.usual.reading.minority ? Texts() : asItems(minority);
         }},
        classesOption(),
        kindOption(),
        {"drop", "A[,B]", "Columns that are not features, as well as the guessed IDs",
         [](const GivenOption& given, Scene& scene) {
             for (const std::string& column : given.items()) {
                 changePlane(scene.data.reading.columns[column].kind,
                             std::optional(ColumnKind::Unused), scene);
             }
         }},
        dummiesOption(),
        specialOption(),
        columnOption(
            "rename", "COLUMN=NAME",
            "Another name for a column in all that is written. May be repeated",
            [](const std::string& text, ColumnChoice& choice) { choice.name = text; },
            [](const ColumnChoice& choice) { return choice.name; }),
        readingOption("categories", "What to do with text columns (one-hot)", textColumnChoices,
                      &Reading::categories),
        readingOption("missing", "What to do with gaps in the features (flag)", missingCellChoices,
                      &Reading::missing),
        dialectOption("separator", "What separates the cells (guessed)", separatorChoices,
                      &Dialect::separator),
        dialectOption("decimal", "The decimal mark (guessed)", decimalChoices, &Dialect::decimal),
        dialectOption("header", "Whether the first row holds names (guessed)", headerChoices,
                      &Dialect::header),
        dialectTextOption("sheet", "SHEET",
                          "A workbook's sheet, by name or position (the first with a table)",
                          &Dialect::sheet),
        dialectTextOption("member", "FILE", "The file to read in an archive of several",
                          &Dialect::member),
        dialectTextOption("encoding", "NAME", "Such as windows-1252 or shift_jis (Unicode)",
                          &Dialect::encoding),
        dialectOption("read-as", "The file's format (told from its content)", fileFormatChoices,
                      &Dialect::format),
        {.name = "transpose",
         .value = "",
         .help = "Each sample is a column of the file",
         .write = [](const CopiedScene& copied) { return Texts(copied.dialect.transpose ? 1 : 0); },
         .applyToDialect = [](const GivenOption& /*given*/,
                              Dialect& dialect) { dialect.transpose = true; }}};
}

} // namespace ballast
