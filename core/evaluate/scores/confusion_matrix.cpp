#include "core/evaluate/scores/confusion_matrix.h"

#include "core/base/lists.h"

#include <algorithm>
#include <functional>

namespace ballast {

ConfusionMatrix& ConfusionMatrix::operator+=(const ConfusionMatrix& other) {
    counts.resize(other.counts.size(), Indices(other.counts.size()));
    for (std::size_t row = 0; row < counts.size(); ++row) {
        std::ranges::transform(counts[row], other.counts[row], counts[row].begin(), std::plus());
    }
    return *this;
}

Confusion ConfusionMatrix::of(Index place) const {
    Confusion sides;
    for (Index truth = 0; truth < std::ssize(counts); ++truth) {
        for (Index verdict = 0; verdict < std::ssize(counts); ++verdict) {
            sides.add(truth == place, verdict == place, counts[truth][verdict]);
        }
    }
    return sides;
}

std::vector<Confusion> ConfusionMatrix::ofPresentClasses() const {
    return keptIf(transformed(indexRange(0, std::ssize(counts)),
                              [this](Index place) {
                                  return of(place).prevalence() > 0 || standIns.empty()
                                             ? of(place)
                                             : standIns[place];
                              }),
                  [](const Confusion& sides) { return sides.prevalence() > 0; });
}

double ConfusionMatrix::macro(double (Confusion::*score)() const) const {
    const std::vector<Confusion> all = ofPresentClasses();
    double sum = 0;
    for (const Confusion& sides : all) {
        sum += (sides.*score)();
    }
    return sum / static_cast<double>(all.size());
}

double ConfusionMatrix::gMean() const {
    const std::vector<Confusion> all = ofPresentClasses();
    double product = 1;
    for (const Confusion& sides : all) {
        product *= sides.sensitivity();
    }
    return std::pow(product, 1 / static_cast<double>(all.size()));
}

double ConfusionMatrix::accuracy() const {
    Index right = 0;
    for (std::size_t place = 0; place < counts.size(); ++place) {
        right += counts[place][place];
    }
    return static_cast<double>(right) / static_cast<double>(of(0).total());
}

double ConfusionMatrix::mcc() const {
    // With the shares t of the truths and p of the predictions:
    // (accuracy − t·p) / √((1 − t·t)(1 − p·p)).
    double both = 0;
    double truths = 1;
    double predictions = 1;
    for (Index place = 0; place < std::ssize(counts); ++place) {
        const Confusion sides = of(place);
        const double called = static_cast<double>(sides.truePositives + sides.falsePositives) /
                              static_cast<double>(sides.total());
        both += sides.prevalence() * called;
        truths -= sides.prevalence() * sides.prevalence();
        predictions -= called * called;
    }
    return truths * predictions <= 0 ? 0 : (accuracy() - both) / std::sqrt(truths * predictions);
}

} // namespace ballast
