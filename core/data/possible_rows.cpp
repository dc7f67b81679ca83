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
            fillers_[code] = data.points(row, field.features[0]);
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
    finish(point);
    return wasOutside;
}

void PossibleRows::finish(Eigen::Ref<RowVector> point) const {
    const std::optional<Scaling>& scaling = schema_->scaling;
    for (const Field& field : schema_->fields) {
        const Index feature = field.features[0];
        if (!field.isDiscrete() && field.decimals) {
            double value = roundedTo(schema_->inFileUnits(point, feature), *field.decimals);
            if (field.wholeAbove && value > *field.wholeAbove) {
                value = std::max(std::round(value), std::ceil(*field.wholeAbove));
            }
            point(feature) =
                scaling ? (value - scaling->offset(feature)) / scaling->unit(feature) : value;
        }
        for (const Index code : field.codes) {
            if (schema_->inFileUnits(point, code) > 0.5) {
                point(feature) = fillers_.at(code);
            }
        }
    }
}

} // namespace ballast
