#include "ui/figure/web/web_page.h"

#include "core/base/lists.h"
#include "core/base/parallel.h"
#include "core/io/files.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/page/compose_page.h"
#include "ui/figure/page/figure_content.h"
#include "ui/figure/page/paint_page.h"
#include "ui/figure/page/rasters.h"
#include "ui/figure/web/web_cell.h"

#include <QBuffer>
#include <QJsonDocument>

#include <atomic>

namespace ballast {
namespace {

QByteArray compactJson(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
}

QJsonObject sliderToJson(const PageSlider& slider) {
    const Parameter& parameter = *slider.parameter;
    QJsonArray values;
    QJsonArray texts;
    for (const Value& value : slider.values) {
        const std::string exact = formatValue(value);
        const auto choice = std::ranges::find(parameter.choices, exact, &Choice::id);
        values << qt(exact);
        texts << qt(choice != parameter.choices.end()
                        ? choice->label
                        : (std::holds_alternative<double>(value) && !parameter.whole
                               ? formatBrief(std::get<double>(value))
                               : exact));
    }
    const QStringList label = qt(parameter.label).split("  ");
    return {{"key", qt(slider.key)},
            {"label", (label.size() > 1 ? label[0] + ' ' : QString()) +
                          qt(capitalised(label.back().toStdString()))},
            {"help", qt(parameter.help)},
            {"ends", QJsonArray{qt(parameter.ends[0]), qt(parameter.ends[1])}},
            {"values", values},
            {"texts", texts},
            {"start", static_cast<int>(slider.start)},
            {"choice", !parameter.choices.empty()}};
}

/// Neither a lesson nor the look of a printed figure bears on a scene's page.
Scene plainScene(const Scene& scene) {
    return {scene.setup()};
}

SliderGrid gridForPage(const Scene& scene, const std::vector<std::string>& sliders) {
    return gridOfSliders(scene, sliders.empty() ? leadingSliders(scene) : sliders);
}

std::string pageWith(const Scene& scene, const SliderGrid& grid, const Indices& onlyCells,
                     const Progress& progress) {
    WebPage page;
    page.addStep(scene, grid, true, {}, progress, onlyCells);
    QStringList titles;
    std::ranges::for_each(scene.panels,
                          [&](const Panel& panel) { titles << titleOf(panel.recipe, scene); });
    titles.removeDuplicates();
    return page.html(titles.join(", "), {},
                     stillElement({grid.at(scene, grid.startCell())}, progress.stop));
}

} // namespace

int WebPage::share(const QJsonValue& value) {
    const QByteArray text = compactJson(value);
    if (!places_.contains(text)) {
        places_[text] = static_cast<int>(shared_.size());
        shared_ << value;
    }
    return places_[text];
}

QJsonObject WebPage::sharingParts(QJsonObject panel) {
    QJsonArray marks;
    for (const auto& value : panel["marks"].toArray()) {
        QJsonObject mark = value.toObject();
        const int parts = share(mark.take("parts"));
        marks << share(mark) << parts;
    }
    panel["marks"] = marks;
    if (QJsonObject parents = panel["parents"].toObject(); !parents.isEmpty()) {
        for (const char* const key : {"made", "from", "shares"}) {
            parents[key] = share(parents[key]);
        }
        panel["parents"] = parents;
    }
    return panel;
}

bool WebPage::addStep(const Scene& scene, const SliderGrid& grid, bool withStages,
                      QJsonObject words, const Progress& progress, const Indices& onlyCells) {
    const auto sceneAt = [&](Index cell) { return Scene{grid.at(scene, cell), scene.lesson}; };
    const std::pair opening = stagesAndViewOf(sceneAt(grid.startCell()), progress.stop);
    const MethodStage start =
        contains(opening.first, scene.stage) ? *scene.stage : MethodStage::Result;
    const std::vector<MethodStage> stages = withStages ? opening.first : std::vector{start};
    const Indices numbers = onlyCells.empty() ? indexRange(0, grid.cells()) : onlyCells;
    std::vector<QJsonObject> cells(numbers.size());
    std::atomic<Index> done = 0;
    inParallel(std::ssize(numbers), [&](Index i) {
        Scene own = sceneAt(numbers[i]);
        // The picture holds still, unless the data itself changes.
        if (const Component* const toy = own.data.toy();
            !toy || (own.data == scene.data && own.seed == scene.seed)) {
            own.view = opening.second;
        }
        cells[i] = webCellOf(own, stages, progress.stop);
        progress.report(++done, std::ssize(numbers));
    });

    bool meetsGoal = !scene.lesson.current() || scene.lesson.current()->exercise.goal.empty();
    QJsonArray allCells;
    for (QJsonObject& cell : cells) {
        QJsonArray views;
        for (const auto& value : cell["views"].toArray()) {
            QJsonObject view = value.toObject();
            QJsonArray panels;
            for (const auto& panel : view["panels"].toArray()) {
                panels << share(sharingParts(panel.toObject()));
            }
            view["panels"] = panels;
            views << share(view);
        }
        cell["views"] = views;
        meetsGoal = meetsGoal || cell["goal"].toObject()["met"].toBool();
        allCells << std::exchange(cell, {});
    }
    QJsonArray sliders;
    std::ranges::for_each(grid.sliders,
                          [&](const PageSlider& slider) { sliders << sliderToJson(slider); });
    QJsonArray stageNames;
    for (const MethodStage stage : stages) {
        const Named<MethodStage>& named = stageChoices.at(static_cast<std::size_t>(stage));
        stageNames << qt(named.id) + ' ' + qt(named.label);
    }
    words["sliders"] = sliders;
    words["stages"] = stageNames;
    words["stage"] = static_cast<int>(std::ranges::find(stages, start) - stages.begin());
    words["cells"] = allCells;
    steps_ << words;
    return meetsGoal;
}

std::string WebPage::html(const QString& title, const QJsonValue& lesson,
                          const QString& still) const {
    const QJsonObject data{{"steps", steps_}, {"shared", shared_}, {"lesson", lesson}};
    // Qt puts the length in front of the zlib stream.
    const QByteArray packed =
        qCompress(QJsonDocument(data).toJson(QJsonDocument::Compact)).mid(4).toBase64();
    return qt(readResource("web/page.html"))
        .arg(title.toHtmlEscaped(), qt(readResource("web/page.css")), still,
             QString::fromLatin1(packed),
             qt(readResource("web/plot.js") + readResource("web/answers.js") +
                readResource("web/page.js")))
        .toStdString();
}

QString imageElement(const QImage& image, const QString& description) {
    QBuffer png;
    withFewColours(image, 1).save(&png, "PNG");
    return QString(R"(<img alt="%1" src="data:image/png;base64,%2">)")
        .arg(description.toHtmlEscaped(), QString::fromLatin1(png.data().toBase64()));
}

QString stillElement(const Scene& scene, const std::stop_token& stop) {
    Scene still = plainScene(scene);
    still.figure.values = {{widthKey, 150.0}};
    return imageElement(rasterise(pageOf(contentOf(still, false, {}, {stop}), still), 170, stop),
                        "The points and the classifier's boundary");
}

std::string webPageOf(const Scene& scene, const std::vector<std::string>& sliders,
                      const Progress& progress) {
    const Scene plain = plainScene(scene);
    return pageWith(plain, gridForPage(plain, sliders), {}, progress);
}

std::string describeWebPage(const Scene& scene, const std::vector<std::string>& sliders,
                            const Progress& progress) {
    const Scene plain = plainScene(scene);
    const SliderGrid grid = gridForPage(plain, sliders);
    // The first cell bears what all share. A few more tell what each adds.
    const Index cells = grid.cells();
    const Indices some = unionOf({{grid.startCell(), cells / 7, 3 * cells / 7, 6 * cells / 7}});
    const auto one =
        static_cast<double>(pageWith(plain, grid, {grid.startCell()}, progress).size());
    const double each =
        some.size() == 1
            ? 0
            : (static_cast<double>(pageWith(plain, grid, some, progress).size()) - one) /
                  static_cast<double>(some.size() - 1);
    const std::vector<std::string> names = transformed(grid.sliders, [](const PageSlider& slider) {
        return fmt::format("{} of {}", slider.values.size(), slider.key);
    });
    return fmt::format("About {:.1f} MB, for {}{}{}.",
                       (one + each * static_cast<double>(cells - 1)) / 1e6,
                       counted(cells, "setting"), names.empty() ? "" : ": ", joined(names, " by "));
}

} // namespace ballast
