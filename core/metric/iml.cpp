#include "core/metric/pair_loss.h"

namespace ballast {

// Eqs. 6 and 7 of Klingelhoefer (2019). The sums are over n·k pairs and not n², and are divided by
// that, so that the regulariser means the same at any size.
PairLoss imlLoss(const MetricInput& input) {
    const Arguments& arguments = input.arguments;
    const Indices minority = input.data.minorityRows();
    const Indices majority = input.data.majorityRows();
    const Index k = arguments.count("k");
    const auto n = static_cast<double>(input.data.points.rows());
    const double share =
        arguments.choice("classes") == "balanced" ? static_cast<double>(majority.size()) / n : 0.5;
    const double fromMinority = share / (n * static_cast<double>(k));
    const double fromMajority = (1 - share) / (n * static_cast<double>(k));
    const Pairing amongMinority = pairUp(input.data.points, minority, minority, k, input.stop);
    const Pairing amongMajority = pairUp(input.data.points, majority, majority, k, input.stop);
    return [=, stop = input.stop](Strain& strain) {
        // The other class's nearest points change with the metric, and are found anew.
        const double margin = arguments.number("margin");
        double loss = strain.pull(amongMinority, fromMinority * arguments.number("pull-minority"));
        loss += strain.push(pairUp(strain.points(), minority, majority, k, stop),
                            fromMinority * arguments.number("push-minority"), margin);
        loss += strain.push(pairUp(strain.points(), majority, minority, k, stop),
                            fromMajority * arguments.number("push-majority"), margin);
        return loss + strain.pull(amongMajority, fromMajority * arguments.number("pull-majority"));
    };
}

MetricLearner iml() {
    return {"iml",
            "IML",
            "Imbalanced metric learning: pairs that start at a minority point count for more.",
            {"Pull each point's neighbours of its own class close, and push those of the other "
             "class away. The pairs are weighted so that both classes have the same say.",
             "minimise Σ [d² − 1]₊ over like pairs + Σ [1 + m − d²]₊ over unlike pairs + λ‖M − I‖²",
             "One linear map serves the whole space. With few minority points it fits their noise.",
             "Gautheron, Habrard, Morvant and Sebban, Metric Learning from Imbalanced Data, ICTAI "
             "2019."},
            {marginParameter(10),
             regulariserParameter(0.01),
             {.key = "classes",
              .label = "Pair weights",
              .help = "Balanced weights give a pair the other class's share of the points. With "
                      "equal weights, the majority's many pairs decide.",
              .fallback = "balanced",
              .choices = {{"balanced", "Balanced"}, {"equal", "Equal"}}},
             termParameter("pull-minority", "a  pull minority",
                           "Weighs the pairs of two minority points."),
             termParameter("push-minority", "b  push minority",
                           "Weighs the pairs of a minority point and its nearest majority points."),
             termParameter("push-majority", "c  push majority",
                           "Weighs the pairs of a majority point and its nearest minority points."),
             termParameter("pull-majority", "d  pull majority",
                           "Weighs the pairs of two majority points."),
             pairCountParameter(),
             iterationsParameter()},
            [](const MetricInput& input) { return descend(input, imlLoss(input)); }};
}

} // namespace ballast
