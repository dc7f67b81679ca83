// SMOTE-NC and SMOTE-N, in which neighbours vote on each category.

#include "core/data/mixed_distance.h"
#include "core/numeric/neighbours.h"
#include "core/samplers/smote/interpolation.h"

#include <algorithm>
#include <numbers>

namespace ballast {
namespace {

constexpr const char* smoteCitation = "Chawla, Bowyer, Hall and Kegelmeyer, SMOTE, JAIR 2002.";

/// A field, with each row's value as the number of a category.
struct Ballot {
    const Field* field;
    Indices ofRow;
    Index categories;
};

Ballot ballotOn(const Field& field, const Dataset& data) {
    Ballot ballot{&field, data.allRows(), field.categoryCount()};
    std::map<double, Index> levels;
    for (Index row = 0; !field.isCategorical() && row < data.points.rows(); ++row) {
        levels[data.points(row, field.features[0])] = 0;
    }
    if (!levels.empty()) {
        ballot.categories = 0;
        std::ranges::for_each(levels, [&](auto& level) { level.second = ballot.categories++; });
    }
    for (Index& row : ballot.ofRow) {
        row = levels.empty() ? data.schema->categoryOf(field, data.points.row(row))
                             : levels.at(data.points(row, field.features[0]));
    }
    return ballot;
}

std::vector<Ballot> ballotsOn(const Dataset& data, bool (Field::*isVotedOn)() const) {
    std::vector<Ballot> ballots;
    for (std::size_t i = 0; data.schema && i < data.schema->fields.size(); ++i) {
        if (const Field& field = data.schema->fields[i]; (field.*isVotedOn)()) {
            ballots.push_back(ballotOn(field, data));
        }
    }
    return ballots;
}

/// A voter for each of the commonest categories among them, in the order of the categories.
Indices winnersAmong(const Indices& voters, const Ballot& ballot) {
    std::map<Index, Indices> byCategory;
    std::size_t most = 0;
    for (const Index voter : voters) {
        Indices& alike = byCategory[ballot.ofRow[voter]];
        alike.push_back(voter);
        most = std::max(most, alike.size());
    }
    Indices winners;
    for (const auto& category : byCategory) {
        if (category.second.size() == most) {
            winners.push_back(category.second[0]);
        }
    }
    return winners;
}

/// The minority rows in the order in which they take turns, each with its k nearest in `space`.
struct Turns {
    Indices rows;
    std::vector<Indices> neighbours;

    Turns(const SamplerInput& input, const Matrix& space, SamplerOutput& result)
        : rows(shuffled(input.data.minorityRows(), input.seed, "turns")),
          neighbours(nearestNeighbours(space, rows, input.data.minorityRows(),
                                       partnerCount(input, result), input.stop)) {}

    Index rowOf(Index point) const { return rows[point % std::ssize(rows)]; }
    const Indices& neighboursOf(Index point) const { return neighbours[point % std::ssize(rows)]; }
};

void noteNoCategories(const char* outcome, SamplerOutput& result) {
    result.notes.push_back(Note::warning("no category is in use here, so {}; it needs a table with "
                                         "categories, and work in the full space",
                                         outcome));
}

/// The data, with two rows of different categories `distance` apart in that field.
Matrix withCategoriesAt(double distance, const Dataset& data, const std::vector<Ballot>& ballots) {
    Matrix space = data.points;
    for (const Ballot& ballot : ballots) {
        const Indices& features = ballot.field->features;
        for (Index row = 0; row < space.rows(); ++row) {
            space(row, features).setZero();
            if (ballot.field->kind == ColumnKind::Flag) {
                space(row, features[0]) = distance * static_cast<double>(ballot.ofRow[row]);
            } else {
                space(row, features[ballot.ofRow[row]]) = distance / std::numbers::sqrt2;
            }
        }
    }
    return space;
}

SamplerOutput drawSmoteNc(const SamplerInput& input) {
    SamplerOutput result;
    const Dataset& data = input.data;
    const std::vector<Ballot> ballots = ballotsOn(data, &Field::isCategorical);
    const double distance = ballots.empty() ? 0 : categoryDistance(data).value_or(1);
    if (ballots.empty()) {
        noteNoCategories("this is plain SMOTE", result);
    } else {
        result.figures["category distance"] = distance;
    }
    const Turns turns(input, withCategoriesAt(distance, data, ballots), result);
    interpolate(input, result, [&](Index point, Random& random) {
        return Segment{turns.rowOf(point), pickOne(turns.neighboursOf(point), random)};
    });
    std::vector<Ballot> ordinals = ballotsOn(data, &Field::isDiscrete);
    std::erase_if(ordinals, [](const Ballot& one) { return one.field->isCategorical(); });
    const Streams ties(input.seed, "ties");
    for (Index point = 0; point < input.count; ++point) {
        throwIfCancelled(input.stop);
        Random random = ties[point];
        for (const Ballot& ballot : ballots) {
            const Index winner = pickOne(winnersAmong(turns.neighboursOf(point), ballot), random);
            result.points(point, ballot.field->features) =
                data.points(winner, ballot.field->features);
        }
        // An ordinal is a number to the distance, but it has no values between its levels.
        for (const Ballot& ordinal : ordinals) {
            result.points(point, ordinal.field->features) =
                data.points(result.lineage.heaviestParent(point), ordinal.field->features);
        }
    }
    return result;
}

/// Each value as the minority's share of the rows that have it. With two sides, the value
/// difference metric is four times the squared distance between such rows.
Matrix minorityShares(const Dataset& data, const std::vector<Ballot>& ballots) {
    Matrix shares(data.points.rows(), ballots.size());
    for (Index j = 0; j < shares.cols(); ++j) {
        const Indices& ofRow = ballots[j].ofRow;
        Vector all = Vector::Zero(ballots[j].categories);
        Vector minority = all;
        for (Index row = 0; row < shares.rows(); ++row) {
            ++all(ofRow[row]);
            minority(ofRow[row]) += data.isMinority(row) ? 1 : 0;
        }
        shares.col(j) = minority(ofRow).cwiseQuotient(all(ofRow));
    }
    return shares;
}

SamplerOutput drawSmoteN(const SamplerInput& input) {
    SamplerOutput result;
    const Dataset& data = input.data;
    const std::vector<Ballot> ballots = ballotsOn(data, &Field::isDiscrete);
    if (ballots.empty()) {
        noteNoCategories("the new points are copies", result);
    } else if (ballots.size() < data.schema->fields.size()) {
        result.notes.push_back(
            Note::info("SMOTE-N knows only categories, so each new row copies the numbers "
                       "of a real one; SMOTE-NC interpolates them"));
    }
    const Turns turns(input, ballots.empty() ? data.points : minorityShares(data, ballots), result);
    interpolate(input, result, [&](Index point, Random& /*random*/) {
        return Segment{turns.rowOf(point), turns.rowOf(point)};
    });
    for (Index point = 0; point < input.count; ++point) {
        throwIfCancelled(input.stop);
        Indices voters = turns.neighboursOf(point);
        voters.push_back(turns.rowOf(point));
        for (const Ballot& ballot : ballots) {
            result.points(point, ballot.field->features) =
                data.points(winnersAmong(voters, ballot).front(), ballot.field->features);
        }
    }
    return result;
}

Parameters votingParameters() {
    return {neighboursParameter("How many of a row's nearest minority neighbours vote on its "
                                "categories. A high k loses the rare ones."),
            ratioParameter()};
}

} // namespace

Sampler smoteNc() {
    return {{"smote-nc",
             "SMOTE-NC",
             "SMOTE for numbers and categories together: neighbours vote on each category.",
             {"SMOTE-NC is the synthetic minority oversampling technique for nominal and "
              "continuous features, that is, categories and numbers. A new row's numbers lie "
              "between those of a minority row and one of its nearest minority neighbours. Each of "
              "its categories is the commonest among those neighbours.",
              "distance² = Σ (difference in a number)² + s² for each category that differs\n"
              "s: the median standard deviation of the minority's numbers",
              "A vote favours common categories, so rare ones disappear. Each column is voted on "
              "separately, so combinations arise that no real row has.",
              smoteCitation},
             votingParameters()},
            withTwoParents<drawSmoteNc>,
            {.family = Family::Smote,
             .staysInHull = false,
             .choosesCategories = true,
             .needsCategories = true}};
}

Sampler smoteN() {
    return {
        {"smote-n",
         "SMOTE-N",
         "SMOTE for categories alone: a row and its neighbours vote on each column.",
         {"SMOTE-N is the synthetic minority oversampling technique for nominal features, that is, "
          "categories. A new row has, in each column, the commonest value among a minority row and "
          "its nearest minority neighbours. Neighbours are found by the value difference metric, "
          "in which two categories are close if they have similar class proportions.",
          "distance = Σ over columns of (Σ over classes of |P(class | a) − P(class | b)|)²\n"
          "a, b: the two rows' categories in that column.",
          "A real row always gives the same new row, so there are many copies, and rare categories "
          "disappear.",
          smoteCitation},
         votingParameters()},
        withTwoParents<drawSmoteN>,
        {.family = Family::Smote,
         .staysInHull = false,
         .choosesCategories = true,
         .needsCategories = true}};
}

} // namespace ballast
