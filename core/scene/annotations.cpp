#include "core/scene/annotations.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

/// Empty unless all that stands between the commas is numbers.
std::vector<double> numbersIn(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string& item : split(text, ',')) {
        const std::optional<double> number = parseNumber(item);
        if (!number) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

/// What stands before the first such sign, and what after it, if it is there.
std::pair<std::string_view, std::optional<std::string_view>> cutAt(std::string_view text,
                                                                   char sign) {
    const std::size_t place = text.find(sign);
    return {text.substr(0, place),
            place == std::string_view::npos ? std::nullopt : std::optional(text.substr(place + 1))};
}

} // namespace

Annotation parseAnnotation(const std::string& text) {
    const auto [where, words] = cutAt(text, ':');
    const auto [spots, owner] = cutAt(where, '@');
    const std::vector<double> numbers = numbersIn(spots);
    const bool onChart = owner && owner->starts_with("chart");
    const std::string_view count = owner.value_or("1").substr(onChart ? 5 : 0);
    const double panel = count.empty() ? 1 : parseNumber(count).value_or(0);
    if (!words || (numbers.size() != 2 && numbers.size() != 4) || panel < 1 || panel > 1000 ||
        std::fmod(panel, 1) != 0) {
        throw InputError("a note is X,Y:TEXT, or in full X,Y,TEXT_X,TEXT_Y@PANEL:TEXT, not {}",
                         inQuotes(text));
    }
    return {{numbers[0], numbers[1]},
            numbers.size() == 4 ? std::optional(Spot{numbers[2], numbers[3]}) : std::nullopt,
            static_cast<Index>(panel) - 1,
            onChart,
            std::string(*words)};
}

std::string formatAnnotation(const Annotation& note) {
    const std::optional<Spot>& from = note.textAt;
    return fmt::format("{},{}{}{}:{}", note.at[0], note.at[1],
                       from ? fmt::format(",{},{}", (*from)[0], (*from)[1]) : "",
                       note.onChart || note.panel > 0
                           ? fmt::format("@{}{}", note.onChart ? "chart" : "", note.panel + 1)
                           : "",
                       note.text);
}

Inset parseInset(const std::string& text) {
    const auto [edges, place] = cutAt(text, '@');
    const std::optional<ViewBox> part = parseBox(edges);
    const std::vector<double> shares = numbersIn(place.value_or(""));
    const bool placed = (shares.size() == 2 || (shares.size() == 3 && shares[2] >= 0.1)) &&
                        std::ranges::min(shares) >= 0 && std::ranges::max(shares) <= 1;
    if (!part || (place && !placed)) {
        throw InputError("an inset is LEFT,RIGHT,BOTTOM,TOP with some width and height, which "
                         "@X,Y or @X,Y,SIZE may follow as shares of the panel; not {}",
                         inQuotes(text));
    }
    return {*part, placed ? std::optional(Spot{shares[0], shares[1]}) : std::nullopt,
            shares.size() == 3 ? shares[2] : Inset().size};
}

std::string formatInset(const Inset& inset) {
    const std::optional<Spot>& centre = inset.centre;
    return formatBox(inset.part) +
           (centre ? fmt::format("@{},{},{}", (*centre)[0], (*centre)[1], inset.size) : "");
}

PanelPoint parsePanelPoint(const std::string& text) {
    const auto [point, panel] = cutAt(text, '@');
    const auto [kind, number] = cutAt(point, ':');
    const auto fromZero = [](std::string_view digits) {
        const double value = parseNumber(digits).value_or(0);
        return value >= 1 && value <= 1e15 && std::fmod(value, 1) == 0
                   ? static_cast<Index>(value) - 1
                   : -1;
    };
    const PanelPoint found{fromZero(panel.value_or("1")),
                           {kind == "synthetic", fromZero(number.value_or(""))}};
    if ((kind != "synthetic" && kind != "real") || found.panel < 0 || found.point.index < 0) {
        throw InputError(
            "a point is synthetic:NUMBER or real:NUMBER, which @PANEL may follow; not {}",
            inQuotes(text));
    }
    return found;
}

std::string formatPanelPoint(const PanelPoint& point) {
    return fmt::format("{}:{}{}", point.point.synthetic ? "synthetic" : "real",
                       point.point.index + 1,
                       point.panel > 0 ? fmt::format("@{}", point.panel + 1) : "");
}

Spot parseSpot(const std::string& text) {
    const std::vector<double> numbers = numbersIn(text);
    if (numbers.size() != 2 || std::max(std::abs(numbers[0]), std::abs(numbers[1])) > 1e100) {
        throw InputError("a place is X,Y, not {}", inQuotes(text));
    }
    return {numbers[0], numbers[1]};
}

std::string formatSpot(const Spot& spot) {
    return fmt::format("{},{}", spot[0], spot[1]);
}

std::optional<ViewBox> parseBox(std::string_view text) {
    const std::vector<double> edges = numbersIn(text);
    if (edges.size() != 4) {
        return std::nullopt;
    }
    const ViewBox box{edges[0], edges[1], edges[2], edges[3]};
    return box.isSound() ? std::optional(box) : std::nullopt;
}

std::string formatBox(const ViewBox& box) {
    return fmt::format("{},{},{},{}", box.left, box.right, box.bottom, box.top);
}

} // namespace ballast
