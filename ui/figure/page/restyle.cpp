#include "ui/figure/page/restyle.h"

#include "core/base/lists.h"
#include "ui/figure/page/page_wording.h"

namespace ballast {
namespace {

bool isArea(const Mark& mark) {
    const auto* const region = std::get_if<Region>(&mark.geometry);
    return std::holds_alternative<HalfPlane>(mark.geometry) || (region && region->filled);
}

/// Empty for a mark that belongs to nothing that can be restyled.
std::string lookKeyOf(const Mark& mark) {
    if (mark.role != Role::Class && mark.role != Role::SyntheticOfClass) {
        return mark.layer ? idOf(layerChoices, *mark.layer) : "";
    }
    Index place = 0;
    while (place < 99 &&
           (classLook(place).ink != mark.look.ink || classLook(place).symbol != mark.look.symbol)) {
        ++place;
    }
    return classKey(place);
}

/// The lowest stands for its layer. Of two shaded sides that is the minority's.
auto standingOf(const Mark& mark) {
    return std::tuple(mark.legend.isEmpty(), mark.role == Role::Other, mark.role, mark.look.ink);
}

std::optional<std::uint32_t> colourFor(const LayerLook& own, const Style& style) {
    if (!own.colour || style.colours == Colours::Colour) {
        return own.colour;
    }
    return qGray(*own.colour) * 0x010101;
}

void restyleLook(const LayerLook& own, const Mark& sample, const Style& style, MarkStyle& look) {
    const bool symbols = std::holds_alternative<Points>(sample.geometry);
    if (own.colour && look.ink == sample.look.ink) {
        look.colour = colourFor(own, style);
        // A tint would not be the colour that was asked for.
        look.strength =
            isArea(sample) ? look.strength : std::min(look.strength / sample.look.strength, 1.0);
    }
    if (own.marker && look.symbol == sample.look.symbol) {
        // Two thin strokes need more room than a solid shape to be seen as well.
        look.size *= own.marker == Symbol::Cross && look.symbol != Symbol::Cross ? 1.7 : 1;
        look.symbol = *own.marker;
    }
    if (own.opacity && symbols) {
        look.opacity = own.opacity;
    } else if (own.opacity) {
        look.strength = look.opaque ? look.strength * *own.opacity : *own.opacity;
    }
}

/// Shading, counts and links take their colour from the points that they belong to.
void replaceInks(const LayerLooks& looks, bool classesApart, Page& page) {
    const Style before = page.style;
    for (Index i = 0; i < (classesApart ? 10 : 4); ++i) {
        const Ink ink = classesApart ? classLook(i).ink : static_cast<Ink>(i);
        const auto own =
            looks.find(classesApart ? classKey(i) : idOf(layerChoices, static_cast<Layer>(i)));
        if (own != looks.end() && own->second.colour) {
            page.style.inks.at(static_cast<std::size_t>(ink)) = *colourFor(own->second, page.style);
        }
    }
    // A method's curve has only borrowed its ink.
    const auto keepColour = [&](MarkStyle& look) {
        look.colour = look.colour.value_or(before.colour(look.ink).rgb() & 0xffffff);
    };
    for (PageCell& cell : page.cells) {
        for (Series& series : cell.plot ? std::span(cell.plot->series) : std::span<Series>()) {
            if (!series.key.empty() && !classesApart) {
                keepColour(series.look);
            }
        }
    }
    for (StyledPart& part : page.parts) {
        if (part.sample.role == Role::ChartLine && !classesApart) {
            keepColour(part.sample.look);
        }
    }
}

/// Data sets call their classes by different names, and share one legend.
void shareLegend(Page& page) {
    for (const auto& [role, name] :
         {std::pair(Role::Minority, "Minority"), std::pair(Role::Majority, "Majority")}) {
        std::vector<Mark*> marks;
        for (PageCell& cell : page.cells) {
            for (Mark& mark : cell.panel.marks) {
                if (mark.role == role) {
                    marks.push_back(&mark);
                }
            }
        }
        if (std::ranges::adjacent_find(marks, std::not_equal_to(), &Mark::legend) != marks.end()) {
            for (Mark* const mark : marks) {
                mark->legend = name;
            }
        }
    }
}

void restyleCell(const StyledPart& part, const LayerLook& own, const std::optional<QString>& name,
                 const Style& style, const std::vector<std::string>& keys, PageCell& cell) {
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (Mark& mark = cell.panel.marks[i]; keys[i] == part.key) {
            restyleLook(own, part.sample, style, mark.look);
            const bool stands = mark.legend == part.sample.legend ||
                                (mark.role == part.sample.role && mark.role != Role::Other);
            mark.tag = name && stands && !mark.tag.isEmpty() ? *name : mark.tag;
            mark.legend = name && stands && !mark.legend.isEmpty() ? *name : mark.legend;
        }
    }
    for (Series& series : cell.plot ? std::span(cell.plot->series) : std::span<Series>()) {
        if (series.key == part.key) {
            restyleLook(own, part.sample, style, series.look);
            series.legend = name && !series.legend.isEmpty() ? *name : series.legend;
        }
    }
}

std::vector<StyledPart> styledPartsOf(const Page& page) {
    std::vector<StyledPart> parts;
    const auto offer = [&](const std::string& key, const Mark& sample) {
        const auto known = std::ranges::find(parts, key, &StyledPart::key);
        if (known == parts.end() && !key.empty()) {
            parts.push_back({key, sample});
        } else if (known != parts.end() && standingOf(sample) < standingOf(known->sample)) {
            known->sample = sample;
        }
    };
    for (const PageCell& cell : page.cells) {
        for (const Mark& mark : cell.panel.marks) {
            Mark sample{mark.legend, mark.look, Segments(), mark.role, false, mark.layer};
            if (std::holds_alternative<Points>(mark.geometry)) {
                sample.geometry = Points();
            } else if (isArea(mark)) {
                sample.geometry = HalfPlane();
            }
            offer(lookKeyOf(mark), sample);
        }
        for (const Series& series :
             cell.plot ? std::span(cell.plot->series) : std::span<const Series>()) {
            offer(series.key, {series.legend, series.look, Segments(), Role::ChartLine});
        }
    }
    std::ranges::stable_sort(parts, {}, [](const StyledPart& part) {
        return part.sample.role == Role::Class ? Layer::Minority
                                               : part.sample.layer.value_or(Layer::FirstFold);
    });
    return parts;
}

} // namespace

void restyle(const FigureSettings& settings, Page& page) {
    shareLegend(page);
    const std::vector<StyledPart> parts = styledPartsOf(page);
    page.parts = parts;
    if (settings.looks.empty()) {
        return;
    }
    for (StyledPart& part : page.parts) {
        if (const auto own = settings.looks.find(part.key); own != settings.looks.end()) {
            restyleLook(own->second, Mark(part.sample), page.style, part.sample.look);
        }
    }
    for (PageCell& cell : page.cells) {
        // A class is known by its look, which is about to change.
        std::vector<std::string> keys = transformed(cell.panel.marks, lookKeyOf);
        for (const StyledPart& part : parts) {
            if (const auto own = settings.looks.find(part.key); own != settings.looks.end()) {
                const std::optional<std::string>& name = own->second.name;
                restyleCell(part, own->second,
                            name ? std::optional(authorsText(*name, settings, page)) : std::nullopt,
                            page.style, keys, cell);
            }
        }
    }
    replaceInks(settings.looks, contains(parts, classKey(0), &StyledPart::key), page);
}

} // namespace ballast
