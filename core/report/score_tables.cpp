#include "core/report/score_tables.h"

#include "core/evaluate/compare/ranks.h"
#include "core/evaluate/compare/significance.h"
#include "core/evaluate/protocol.h"
#include "core/report/remarks.h"

#include <algorithm>

namespace ballast {
namespace {

using Cell = TextTable::Cell;

template <typename Enum>
Enum optionOf(const EvaluationResults& results, ChoiceKey<Enum> key) {
    return Arguments(protocolParameters(), results.protocol)[key];
}

std::string titled(const std::string& title, const EvaluationResults& results) {
    return title + (isTuned(results) && optionOf(results, tuneKey) == Tuning::Best
                        ? " (tuned on the test rows: optimistic)"
                        : "");
}

std::string publishedOf(const Outcome& outcome, Score score) {
    return outcome.published.contains(score)
               ? fmt::format(" ({:.3f})", outcome.published.at(score).mean)
               : "";
}

Cell scoreCell(const EvaluationResults& results, const Outcome& outcome, Score score) {
    if (!outcome.has(score)) {
        return {"–"};
    }
    const Estimate own = outcome[score];
    const std::string sd =
        outcome.trials.size() > 1 ? fmt::format(" ± {:.3f}", shownSd(results, outcome, score)) : "";
    Cell cell{fmt::format("{:.3f}{}{}", own.mean, sd, publishedOf(outcome, score))};
    cell.best =
        results.labels().size() > 1 &&
        std::ranges::none_of(results.outcomes, [&](const Outcome& other) {
            return other.data == outcome.data && other.merit(score) > outcome.merit(score) + 1e-12;
        });
    if (const Outcome* const reference = referenceFor(outcome, results)) {
        constexpr std::array marks{"◦", "", "•"};
        const bool corrected = optionOf(results, testKey) == TestKind::Corrected;
        cell.mark = marks.at(1 + compare(*reference, outcome, score, corrected).sign());
    }
    return cell;
}

std::string describeCell(const Outcome& outcome) {
    std::vector<std::string> values;
    const Settings cell = outcome.usualCell();
    for (const RecipeParameter& entry : parametersOf(outcome.recipe)) {
        if (cell.contains(entry.key)) {
            values.push_back(entry.describe(cell.at(entry.key)));
        }
    }
    const bool threshold = thresholdRuleOf(outcome.recipe.classifier) == ThresholdRule::Tuned;
    return !values.empty() ? joined(values) : (threshold ? "the threshold" : "NOT TUNED");
}

std::vector<Cell> summaryRow(const EvaluationResults& results, const std::string& label,
                             Score score) {
    std::vector<Cell> row{{label}};
    std::vector<double> ours;
    std::vector<double> theirs;
    double seconds = 0;
    for (const std::string& data : results.dataNames()) {
        const Outcome* const outcome = results.find(data, label);
        row.push_back(outcome ? scoreCell(results, *outcome, score) : Cell{"–"});
        if (outcome) {
            ours.push_back((*outcome)[score].mean);
            seconds += outcome->seconds;
        }
        if (outcome && outcome->published.contains(score)) {
            theirs.push_back(outcome->published.at(score).mean);
        }
    }
    const std::string published =
        theirs.size() == ours.size() ? fmt::format(" ({:.3f})", estimate(theirs).mean) : "";
    row.insert(row.end(), {{fmt::format("{:.3f}{}", estimate(ours).mean, published)},
                           {fmt::format("{:.2f}", meanRank(results, label, score))},
                           {describeDuration(seconds)}});
    return row;
}

TextTable summaryTable(const EvaluationResults& results, Score score) {
    TextTable table{titled(labelOf(score) + " on each data set", results), {"Method"}};
    for (const std::string& data : results.dataNames()) {
        table.header.push_back(results.about(data).title);
    }
    table.header.insert(table.header.end(), {"Mean", "Rank", "Time"});
    for (const std::string& label : results.labels()) {
        table.rows.push_back(summaryRow(results, label, score));
    }
    return table;
}

TextTable winTable(const EvaluationResults& results, const std::vector<Score>& scores) {
    TextTable table{titled("Wins/ties/losses of " + results.referenceLabel() +
                               ", by the paired test [and by the corrected one]",
                           results),
                    {"Against"}};
    std::ranges::transform(scores, std::back_inserter(table.header),
                           [](Score score) { return labelOf(score); });
    for (const std::string& label : results.labels()) {
        if (label == results.referenceLabel()) {
            continue;
        }
        std::vector<Cell>& row = table.rows.emplace_back(1, Cell{label});
        for (const Score score : scores) {
            const auto record = [&](bool corrected) {
                const std::array<Index, 3> counts = winTieLoss(results, label, score, corrected);
                return fmt::format("{}/{}/{}", counts[0], counts[1], counts[2]);
            };
            row.push_back({fmt::format("{} [{}]", record(false), record(true))});
        }
    }
    return table;
}

/// A row for each method and true class, and a column for each verdict.
TextTable matrixTable(const EvaluationResults& results) {
    const std::vector<std::string>& names = results.outcomes.front().classNames();
    TextTable table{results.about(results.outcomes.front().data).title +
                        ": predictions, summed over the test parts",
                    {"Method, true class"},
                    {},
                    true};
    for (const std::string& name : names) {
        table.header.push_back("Called " + name);
    }
    for (const Outcome& outcome : results.outcomes) {
        const ConfusionMatrix matrix = outcome.confusionByClass();
        for (std::size_t truth = 0; truth < names.size(); ++truth) {
            std::vector<Cell>& row =
                table.rows.emplace_back(1, Cell{outcome.label + ", " + names[truth]});
            for (const Index count : matrix.counts[truth]) {
                row.push_back({std::to_string(count)});
            }
        }
    }
    return table;
}

} // namespace

std::string spelledOut(const std::string& label) {
    const std::string none = "None";
    return label == none || label.starts_with(none + ", ")
               ? "No resampling" + label.substr(none.size())
               : label;
}

std::vector<Score> allScores() {
    std::vector<Score> scores(scoreChoices.size());
    std::ranges::transform(scoreChoices, scores.begin(), &Named<Score>::value);
    return scores;
}

std::vector<Score> scoresAmong(std::vector<Score> scores, const EvaluationResults& results) {
    std::erase_if(scores, [&](Score score) {
        return std::ranges::none_of(results.outcomes,
                                    [score](const Outcome& outcome) { return outcome.has(score); });
    });
    return scores;
}

TextTable scoreTable(const EvaluationResults& results, const std::string& data,
                     const std::vector<Score>& scores) {
    TextTable table{titled(results.about(data).title, results), {"Method"}};
    std::ranges::transform(scores, std::back_inserter(table.header),
                           [](Score score) { return labelOf(score); });
    if (isTuned(results)) {
        table.header.emplace_back(optionOf(results, tuneKey) == Tuning::Best ? "Best setting"
                                                                             : "Chosen most often");
    }
    for (const Outcome& outcome : results.outcomes) {
        if (outcome.data != data) {
            continue;
        }
        std::vector<Cell>& row = table.rows.emplace_back(1, Cell{outcome.label});
        for (const Score score : scores) {
            row.push_back(scoreCell(results, outcome, score));
        }
        row.resize(table.header.size(), {describeCell(outcome)});
    }
    return table;
}

TextTable confusionTable(const EvaluationResults& results, const std::string& data) {
    if (!results.outcomes.front().classNames().empty()) {
        return matrixTable(results);
    }
    TextTable table{
        results.about(data).title + ": predictions, summed over the test parts",
        {"Method", "Minority found", "Minority missed", "False alarms", "Majority cleared"},
        {},
        true};
    for (const Outcome& outcome : results.outcomes) {
        if (const Confusion sum = outcome.confusion(); outcome.data == data) {
            table.rows.push_back({{outcome.label},
                                  {std::to_string(sum.truePositives)},
                                  {std::to_string(sum.falseNegatives)},
                                  {std::to_string(sum.falsePositives)},
                                  {std::to_string(sum.trueNegatives)}});
        }
    }
    return table;
}

std::vector<TextTable> tablesOf(const EvaluationResults& results,
                                const std::vector<Score>& scores) {
    const std::vector<std::string> names = results.dataNames();
    // All the scores in one table would be wider than a page.
    std::vector<Score> leading;
    std::vector<Score> further;
    for (const Score score : scoresAmong(scores, results)) {
        (score <= lastLeadingColumn ? leading : further).push_back(score);
    }
    std::vector<TextTable> tables;
    // With the leading score alone, the summary says it all.
    const bool summaryIsAll = names.size() > 1 && scores == std::vector{results.leadingScore()};
    for (std::size_t i = 0; !summaryIsAll && i < names.size(); ++i) {
        tables.push_back(scoreTable(results, names[i], leading));
    }
    tables.push_back(names.size() == 1 ? confusionTable(results, names[0])
                                       : summaryTable(results, results.leadingScore()));
    const bool compares = names.size() > 1 && results.labels().size() > 1;
    if (compares) {
        tables.push_back(winTable(results, leading));
    }
    for (std::size_t i = 0; !further.empty() && i < names.size(); ++i) {
        tables.push_back(scoreTable(results, names[i], further));
        tables.back().title = titled(results.about(names[i]).title + ": further scores", results);
    }
    if (compares && !further.empty()) {
        tables.push_back(winTable(results, further));
    }
    return tables;
}

std::vector<TextTable> chosenTables(const EvaluationResults& results,
                                    const std::vector<Score>& scores) {
    for (const Score score : scores) {
        if (scoresAmong({score}, results).empty()) {
            throw InputError("none of the classifiers has a {} for the table", labelOf(score));
        }
    }
    const std::vector<std::string> names = results.dataNames();
    std::vector<TextTable> tables;
    if (names.size() > 1 && scores.size() == 1) {
        TextTable& table = tables.emplace_back(summaryTable(results, scores[0]));
        // The time is no score, and differs from run to run.
        table.header.pop_back();
        std::ranges::for_each(table.rows, [](std::vector<Cell>& row) { row.pop_back(); });
    } else {
        std::ranges::transform(names, std::back_inserter(tables), [&](const std::string& name) {
            return scoreTable(results, name, scores);
        });
    }
    for (TextTable& table : tables) {
        std::ranges::for_each(
            table.rows, [](std::vector<Cell>& row) { row[0].text = spelledOut(row[0].text); });
    }
    return tables;
}

} // namespace ballast
