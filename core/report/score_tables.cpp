#include "core/report/score_tables.h"

#include "core/classify/classifiers.h"
#include "core/evaluate/protocol.h"
#include "core/evaluate/significance.h"

#include <algorithm>

namespace ballast {
namespace {

using Cell = TextTable::Cell;

std::string optionOf(const Findings& findings, const std::string& key) {
    return Arguments(protocolParameters(), findings.protocol).choice(key);
}

bool hasPublished(const Findings& findings) {
    return std::ranges::any_of(findings.outcomes,
                               [](const Outcome& outcome) { return !outcome.published.empty(); });
}

bool isTuned(const Findings& findings) {
    return std::ranges::any_of(findings.outcomes,
                               [](const Outcome& outcome) { return outcome.tried > 1; });
}

std::string titled(const std::string& title, const Findings& findings) {
    return title + (isTuned(findings) && optionOf(findings, "tune") == "best"
                        ? " (tuned on the test rows: optimistic)"
                        : "");
}

std::string publishedOf(const Outcome& outcome, Score score) {
    return outcome.published.contains(score)
               ? fmt::format(" ({:.3f})", outcome.published.at(score).mean)
               : "";
}

Cell scoreCell(const Findings& findings, const Outcome& outcome, Score score) {
    const Estimate own = outcome[score];
    const std::string sd = outcome.trials.size() > 1 ? fmt::format(" ± {:.3f}", own.sd) : "";
    Cell cell{fmt::format("{:.3f}{}{}", own.mean, sd, publishedOf(outcome, score))};
    cell.best = findings.labels().size() > 1 &&
                std::ranges::none_of(findings.outcomes, [&](const Outcome& other) {
                    return other.data == outcome.data && other[score].mean > own.mean + 1e-12;
                });
    if (const Outcome* const reference = findings.find(outcome.data, findings.referenceLabel())) {
        constexpr std::array marks{"◦", "", "•"};
        const bool corrected = optionOf(findings, "test") == "corrected";
        cell.mark = marks.at(1 + compare(*reference, outcome, score, corrected).verdict());
    }
    return cell;
}

std::string describeCell(const Outcome& outcome) {
    std::vector<std::string> values;
    const Settings cell = outcome.usualCell();
    for (const Knob& knob : knobsOf(outcome.recipe)) {
        if (cell.contains(knob.key)) {
            values.push_back(describeValue(*knob.parameter, cell.at(knob.key)));
        }
    }
    return values.empty() ? "not tuned" : joined(values);
}

std::vector<Cell> summaryRow(const Findings& findings, const std::string& label) {
    const Score score = findings.leadingScore();
    std::vector<Cell> row{{label}};
    std::vector<double> ours;
    std::vector<double> theirs;
    double seconds = 0;
    for (const std::string& data : findings.dataNames()) {
        const Outcome* const outcome = findings.find(data, label);
        row.push_back(outcome ? scoreCell(findings, *outcome, score) : Cell{"–"});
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
                           {fmt::format("{:.2f}", meanRank(findings, label, score))},
                           {describeDuration(seconds)}});
    return row;
}

TextTable summaryTable(const Findings& findings) {
    TextTable table{titled(labelOf(findings.leadingScore()) + " on each data set", findings),
                    findings.dataNames()};
    table.header.insert(table.header.begin(), "Method");
    table.header.insert(table.header.end(), {"Mean", "Rank", "Time"});
    for (const std::string& label : findings.labels()) {
        table.rows.push_back(summaryRow(findings, label));
    }
    return table;
}

TextTable winTable(const Findings& findings, const std::vector<Score>& scores) {
    TextTable table{titled("Wins/ties/losses of " + findings.referenceLabel() +
                               ", by the paired test [and by the corrected one]",
                           findings),
                    {"Against"}};
    std::ranges::transform(scores, std::back_inserter(table.header),
                           [](Score score) { return labelOf(score); });
    for (const std::string& label : findings.labels()) {
        if (label == findings.referenceLabel()) {
            continue;
        }
        std::vector<Cell>& row = table.rows.emplace_back(1, Cell{label});
        for (const Score score : scores) {
            const auto record = [&](bool corrected) {
                const std::array<Index, 3> counts = winTieLoss(findings, label, score, corrected);
                return fmt::format("{}/{}/{}", counts[0], counts[1], counts[2]);
            };
            row.push_back({fmt::format("{} [{}]", record(false), record(true))});
        }
    }
    return table;
}

std::string describeTuning(const Findings& findings) {
    const Arguments protocol(protocolParameters(), findings.protocol);
    if (!isTuned(findings)) {
        return "Nothing is tuned.";
    }
    if (protocol.choice("tune") == "best") {
        return fmt::format("A tuned method shows its setting with the best {} on the test rows, "
                           "which is optimistic.",
                           labelOf(findings.leadingScore()));
    }
    return fmt::format("Settings are chosen for {} by {} folds inside each training part.",
                       labelOf(findings.leadingScore()), protocol.count("inner-folds"));
}

} // namespace

std::vector<Score> allScores() {
    std::vector<Score> scores(scoreChoices.size());
    std::ranges::transform(scoreChoices, scores.begin(), &Named<Score>::value);
    return scores;
}

TextTable scoreTable(const Findings& findings, const std::string& data,
                     const std::vector<Score>& scores) {
    TextTable table{titled(data, findings), {"Method"}};
    std::ranges::transform(scores, std::back_inserter(table.header),
                           [](Score score) { return labelOf(score); });
    if (isTuned(findings)) {
        table.header.emplace_back(optionOf(findings, "tune") == "best" ? "Best setting"
                                                                       : "Chosen most often");
    }
    for (const Outcome& outcome : findings.outcomes) {
        if (outcome.data != data) {
            continue;
        }
        std::vector<Cell>& row = table.rows.emplace_back(1, Cell{outcome.label});
        for (const Score score : scores) {
            row.push_back(scoreCell(findings, outcome, score));
        }
        row.resize(table.header.size(), {describeCell(outcome)});
    }
    return table;
}

TextTable confusionTable(const Findings& findings, const std::string& data) {
    TextTable table{
        data + ": verdicts, summed over the test parts",
        {"Method", "Minority found", "Minority missed", "False alarms", "Majority cleared"}};
    for (const Outcome& outcome : findings.outcomes) {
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

std::vector<TextTable> tablesOf(const Findings& findings, const std::vector<Score>& scores) {
    const std::vector<std::string> names = findings.dataNames();
    if (names.size() == 1) {
        return {scoreTable(findings, names[0], scores), confusionTable(findings, names[0])};
    }
    std::vector<TextTable> tables;
    // With the leading score alone, the summary says it all.
    for (std::size_t i = 0; scores != std::vector{findings.leadingScore()} && i < names.size();
         ++i) {
        tables.push_back(scoreTable(findings, names[i], scores));
    }
    tables.push_back(summaryTable(findings));
    if (findings.labels().size() > 1) {
        tables.push_back(winTable(findings, scores));
    }
    return tables;
}

std::string basisOf(const Findings& findings) {
    const std::string unfinished = findings.splitsDone < findings.splitsInAll
                                       ? fmt::format("Unfinished: {} of {} test parts. ",
                                                     findings.splitsDone, findings.splitsInAll)
                                       : "";
    return fmt::format("{}{}, {}, stratified, in the {}. {}", unfinished,
                       classifierName(findings.outcomes.front().recipe.classifier),
                       briefProtocol(findings.protocol),
                       optionOf(findings, "space") == "full" ? "full space" : "plane",
                       describeTuning(findings));
}

std::string remarksOn(const Findings& findings) {
    const Outcome& first = findings.outcomes.front();
    std::vector<std::string> sentences{basisOf(findings)};
    if (first.trials.size() > 1) {
        sentences.push_back(fmt::format("Scores are means over the test parts, ± the sd over {}.",
                                        first.hasRepeats() ? "repeats" : "folds"));
    }
    if (hasPublished(findings)) {
        sentences.emplace_back("The paper's are in brackets.");
    }
    if (findings.labels().size() > 1 && first.trials.size() > 1) {
        sentences.push_back(
            fmt::format("Against “{0}”, • is worse and ◦ is better, by the {1} t-test at {2}.",
                        findings.referenceLabel(),
                        optionOf(findings, "test") == "paired" ? "paired" : "corrected resampled",
                        significanceLevel));
    }
    return joined(sentences, " ");
}

std::vector<std::string> notesOn(const Findings& findings) {
    std::vector<std::string> notes = findings.notes;
    const bool several = findings.dataNames().size() > 1;
    for (const Outcome& outcome : findings.outcomes) {
        for (const std::string& note : outcome.notes()) {
            notes.push_back(
                fmt::format("{}{}: {}", several ? outcome.data + ", " : "", outcome.label, note));
        }
    }
    return notes;
}

} // namespace ballast
