#include "core/data/possible_rows.h"

#include <cmath>

namespace ballast {

PossibleRows::PossibleRows(const Dataset& data) : schema_(data.schema) {
    // The work grows with discrete fields times numbers.
    constexpr std::size_t mostFields = 100;
    for (const Field& field : schema_->fields) {
        if (field.isEnforced() && !field.isDiscrete()) {
            numbers_.push_back(field.features[0]);
        } else if (field.isEnforced() && ranges_.size() < mostFields) {
            ranges_[&field] = {};
        }
        for (const Index code : field.codes) {
            Index row = 0;
            data.points.col(code).maxCoeff(&row);
            fillers_[{&field, code}] = data.points(row, field.features);
        }
    }
    for (Index row = 0; !numbers_.empty() && row < data.points.rows(); ++row) {
        const RowVector values = data.points(row, numbers_);
        const auto widen = [&](Box& box) {
            box = box.low.size() == 0 ? Box{values, values}
                                      : Box{box.low.cwiseMin(values), box.high.cwiseMax(values)};
        };
        widen(overall_);
        for (auto& [field, boxes] : ranges_) {
            widen(boxes[levelOf(*field, data.points.row(row))]);
        }
    }
}

double PossibleRows::levelOf(const Field& field, const RowView& point) const {
    return field.isCategorical() ? static_cast<double>(schema_->categoryOf(field, point))
                                 : point(field.features[0]);
}

bool PossibleRows::adopt(const RowView& donor, Eigen::Ref<RowVector> point) const {
    for (const Field& field : schema_->fields) {
        if (field.isDiscrete()) {
            point(field.features) = donor(field.features);
        }
    }
    RowVector values = point(numbers_).cwiseMax(overall_.low).cwiseMin(overall_.high);
    const bool wasOutside =
        (values - point(numbers_)).norm() > 1e-9 * (overall_.high - overall_.low).norm();
    for (const auto& [field, boxes] : ranges_) {
        if (const auto box = boxes.find(levelOf(*field, donor)); box != boxes.end()) {
            values = values.cwiseMax(box->second.low).cwiseMin(box->second.high);
        }
    }
    point(numbers_) = values;
    followDonor(donor, point);
    finish(point);
    // A total may have come out where no real one is. The donor's terms then hold every sum.
    const RowVector finished = point(numbers_);
    const RowVector slack = 1e-9 * (overall_.high - overall_.low);
    if (!schema_->sums.empty() &&
        ((finished - overall_.high).cwiseMax(overall_.low - finished).array() > slack.array())
            .any()) {
        for (const Sum& sum : schema_->sums) {
            point(sum.total) = donor(sum.total);
            for (const auto& [part, sign] : sum.signsOfParts) {
                point(part) = donor(part);
            }
        }
        finish(point);
    }
    return wasOutside;
}

void PossibleRows::followDonor(const RowView& donor, Eigen::Ref<RowVector>& point) const {
    for (const Field& field : schema_->fields) {
        if (!field.leastAboveZero && !field.isMostlyWhole) {
            continue;
        }
        const Index feature = field.features[0];
        const double given = schema_->inFileUnits(donor, feature);
        double value = schema_->inFileUnits(point, feature);
        // Rounding toward the donor's value cannot leave the range.
        if (field.isMostlyWhole &&
            std::abs(given - std::round(given)) < 1e-9 * (1 + std::abs(given))) {
            value = std::round(given) + std::trunc(value - std::round(given));
        }
        if (const std::optional<double> least = field.leastAboveZero) {
            value = given < *least / 2 ? 0 : std::max(value, *least);
        }
        setInFileUnits(point, feature, value);
    }
}

void PossibleRows::setInFileUnits(Eigen::Ref<RowVector> point, Index feature, double value) const {
    const std::optional<Scaling>& scaling = schema_->scaling;
    point(feature) = scaling ? (value - scaling->offset(feature)) / scaling->unit(feature) : value;
}

void PossibleRows::finish(Eigen::Ref<RowVector> point) const {
    Indices meaningless;
    for (const Field& field : schema_->fields) {
        const Index feature = field.features[0];
        if (!field.isDiscrete() && field.decimals) {
            double value = schema_->inFileUnits(point, feature);
            if (field.step > 0) {
                value = field.origin + std::round((value - field.origin) / field.step) * field.step;
            }
            value = roundedTo(value, *field.decimals);
            if (field.wholeAbove && value > *field.wholeAbove) {
                value = std::max(std::round(value), std::ceil(*field.wholeAbove));
            }
            setInFileUnits(point, feature, value);
        }
        for (const Index code : field.codes) {
            if (schema_->inFileUnits(point, code) > 0.5) {
                point(field.features) = fillers_.at({&field, code});
                meaningless.push_back(feature);
            }
        }
    }
    for (const Sum& sum : schema_->sums) {
        double total = sum.constant;
        for (const auto& [part, sign] : sum.signsOfParts) {
            total += sign * schema_->inFileUnits(point, part);
        }
        if (std::ranges::none_of(meaningless, [&](Index feature) {
                return feature == sum.total || sum.signsOfParts.contains(feature);
            })) {
            setInFileUnits(point, sum.total, total);
        }
    }
}

} // namespace ballast
