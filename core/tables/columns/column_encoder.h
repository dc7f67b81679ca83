#pragma once

#include "core/tables/columns/column_kinds.h"
#include "core/tables/columns/features.h"

namespace ballast {

/// Adds the features of one column, or the reason why it has none.
class ColumnEncoder {
public:
    /// The column's entry in `result` must be there, with its kind.
    ColumnEncoder(const Table& table, Index column, ParsedColumn parsed, FeatureColumns& result);

    /// Throws InputError if the user has chosen a kind that its cells do not have.
    void encode(const ColumnChoice& choice, const Reading& reading);

private:
    void leaveOut(std::string reason);
    std::string describeStrayText() const;
    /// Why it tells too little to be a feature. With a flag, where its gaps are may tell enough.
    std::optional<std::string> whyTooLittle(bool flagsGaps) const;

    /// Of the cells among the numbers that are none.
    void noteWords();
    void addNumbers();

    void addCategories();
    void addLevels(const std::vector<std::string>& order);

    const Table& table_;
    Index column_;
    const Cells& cells_;
    ParsedColumn parsed_;
    FeatureColumns& result_;
    ColumnUse& use_;
};

} // namespace ballast
