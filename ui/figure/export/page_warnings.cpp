#include "ui/figure/export/page_warnings.h"

#include "core/io/files.h"
#include "core/report/tex_text.h"
#include "ui/figure/canvas/colour_vision.h"
#include "ui/figure/canvas/maths.h"
#include "ui/figure/export/page_device.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/page/paint_page.h"

#include <QFontDatabase>
#include <QPainter>
#include <QSet>

namespace ballast {
namespace {

QString quotedLine(const QString& marked, const Style& style) {
    return qt(inQuotes(setLine(marked, style.font()).flat().toStdString()));
}

QStringList linesOn(const Page& page, const PageLayout& layout) {
    ProofDevice proof;
    QPainter painter(&proof);
    paintWords(painter, page, layout);
    for (const PageCell& cell : page.cells) {
        for (const Mark& mark : cell.panel.marks) {
            if (const auto* const labels = std::get_if<Labels>(&mark.geometry);
                labels && mark.role != Role::StackCounts) {
                std::ranges::transform(*labels, std::back_inserter(proof.lines), &Label::text);
            }
        }
    }
    return proof.lines;
}

QStringList warningsOnText(const QStringList& lines, const Page& page, bool forTex) {
    QStringList warnings;
    QList<char32_t> lacking;
    QString letters;
    const QFontMetricsF metrics(page.style.font());
    for (const QString& line : lines) {
        if (line.endsWith(u'…')) {
            warnings << quotedLine(line, page.style) +
                            " is too long for its place, and is cut short";
        }
        if (forTex) {
            letters += textAndMaths(line).join("");
            continue;
        }
        for (const char32_t letter : setLine(line, page.style.font()).flat().toUcs4()) {
            if (!metrics.inFontUcs4(letter) && QChar::category(letter) != QChar::Other_Format &&
                !lacking.contains(letter)) {
                lacking << letter;
            }
        }
    }
    for (const Note& note : warningsOnTex(letters)) {
        warnings << qt(note.text);
    }
    if (!lacking.isEmpty()) {
        warnings << "no installed font has these letters, so they become boxes: " +
                        QString::fromUcs4(lacking.constData(),
                                          std::min<qsizetype>(lacking.size(), 20));
    }
    if (QStringList unknown = page.unknownCommands; !forTex && !unknown.isEmpty()) {
        unknown.removeDuplicates();
        warnings << "Ballast does not know " + unknown.join(", ") +
                        ", and shows it as it was typed; only in TikZ is it left to TeX";
    }
    return warnings;
}

/// Each of the author's colours against the background, and against the other points or curves.
QStringList warningsOnColours(const Page& page, const LayerLooks& looks) {
    std::vector<StyledPart> parts = page.parts;
    const auto isOwn = [&](const StyledPart& part) {
        return looks.contains(part.key) && looks.at(part.key).colour;
    };
    const auto nameOf = [&](const StyledPart& part) {
        return quotedLine(part.sample.legend.isEmpty() ? qt(part.key) : part.sample.legend,
                          page.style);
    };
    const auto colourOf = [&](const StyledPart& part) {
        return page.style.colour({.ink = part.sample.look.ink, .colour = part.sample.look.colour})
            .rgb();
    };
    QStringList warnings;
    for (const StyledPart& part : parts) {
        if (isOwn(part) && colourDistance(colourOf(part), page.style.background().rgb()) < 12) {
            warnings << nameOf(part) + " has nearly the colour of the background";
        }
    }
    std::erase_if(parts, [](const StyledPart& part) {
        const Role role = part.sample.role;
        return role != Role::ChartLine && (role < Role::Minority || role > Role::Synthetic);
    });
    for (auto a = parts.begin(); a != parts.end(); ++a) {
        for (auto b = a + 1; b != parts.end(); ++b) {
            const bool compared = (isOwn(*a) || isOwn(*b)) &&
                                  a->sample.geometry.index() == b->sample.geometry.index();
            if (const std::optional<Vision> vision =
                    compared ? confusedBy(colourOf(*a), colourOf(*b)) : std::nullopt) {
                warnings << QString("the colours of %1 and %2 are hard to tell apart with %3")
                                .arg(nameOf(*a), nameOf(*b), qt(idOf(visionChoices, *vision)));
            }
        }
    }
    return warnings;
}

QStringList warningsOnNotes(const Page& page, const PageLayout& layout) {
    QStringList warnings;
    for (std::size_t i = 0; i < page.cells.size(); ++i) {
        for (const PageNote& note : page.cells[i].notes) {
            if (std::ranges::count(layout.cells[i].notes, note.number, &NoteLayout::number) == 0) {
                warnings << "the note " + quotedLine(note.text, page.style) +
                                " points outside its panel, and is left out";
            }
        }
        for (const NoteLayout& note : layout.cells[i].notes) {
            if (layout.cells[i].inset && layout.cells[i].inset->frame.rect().contains(note.tip)) {
                warnings << "the inset hides the place that the note " +
                                quotedLine(note.lines.join(' '), page.style) + " points at";
            }
        }
        if (page.cells[i].inset && !layout.cells[i].inset) {
            warnings << "the inset's part of the plane is out of view, so it is left out";
        }
    }
    return warnings;
}

Index crowdOn(const Page& page) {
    Index count = 0;
    for (const PageCell& cell : page.cells) {
        for (const Mark& mark : cell.panel.marks) {
            const auto* const points = std::get_if<Points>(&mark.geometry);
            count += points && isCrowded(mark) ? std::ssize(*points) : 0;
        }
    }
    return count;
}

/// Each kind once for each panel, whatever the number of frames.
Notes notesOfPanels(const FigureContent& content) {
    Notes all;
    for (Index i = 0; i < std::ssize(content.grid.places); ++i) {
        const FigureGrid::Place& place = content.grid.places[i];
        for (const Figure& figure : content.parts[place.scene].frames) {
            const FigurePanel& panel = figure.panels[place.panel];
            const QString name =
                (content.parts.size() > 1 ? letterOf(i) + ' ' : QString()) + panel.title;
            append(all, panel.notes, name.toStdString() + ": ");
        }
    }
    std::set<std::string> kinds;
    std::erase_if(all, [&](const Note& note) { return !kinds.insert(note.kind).second; });
    return all;
}

} // namespace

Notes warningsOf(const FigureContent& content, const Page& page, const Scene& scene,
                 const std::string& path) {
    const std::string format = fileExtension(path);
    if (format == "csv") {
        return notesOfPanels(content);
    }
    const PageLayout layout = layOutPage(page);
    QStringList warnings =
        page.warnings + warningsOnText(linesOn(page, layout), page, format == "tex") +
        warningsOnColours(page, scene.figure.looks) + warningsOnNotes(page, layout);
    if (!QFontDatabase::families().contains(qt(scene.figure.font), Qt::CaseInsensitive)) {
        warnings << qt("the font " + inQuotes(scene.figure.font) +
                       " is not installed, so another stands in for it");
    }
    const bool isVector = format == "pdf" || format == "svg" || format == "tex";
    if (isVector && !scene.figure.arguments()[rasteriseKey] &&
        crowdOn(page) > (format == "tex" ? 10'000 : 25'000)) {
        warnings << QString("with %1 points a vector file is large and slow to open; --rasterise "
                            "on makes it light")
                        .arg(crowdOn(page));
    }
    warnings.removeDuplicates();
    Notes all;
    for (const QString& text : warnings) {
        all.push_back(Note::verbatim(Note::Level::Warning, text.toStdString()));
    }
    append(all, notesOfPanels(content));
    return all;
}

} // namespace ballast
