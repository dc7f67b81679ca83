#include "core/report/json_reports.h"

#include "core/base/lists.h"
#include "core/io/json.h"
#include "core/numeric/products.h"
#include "core/pipeline/catalogue.h"
#include "core/tables/toys/toys.h"

namespace ballast {
namespace {

QJsonObject describe(const Parameter& parameter) {
    QJsonObject object{{"key", toJson(parameter.key)},
                       {"label", toJson(parameter.label)},
                       {"help", toJson(parameter.help)},
                       {"default", toJson(parameter.defaultValue.value_or("auto"))},
                       {"allowed", toJson(describeAllowed(parameter))}};
    if (!parameter.choices.empty()) {
        object["type"] = "choice";
        object["choices"] = toJsonArray(idsOf(parameter.choices));
        return object;
    }
    object["type"] = parameter.whole ? "integer" : "number";
    if (!parameter.words.empty()) {
        object["words"] = toJsonArray(idsOf(parameter.words));
    }
    object["scale"] = parameter.scale == Parameter::Scale::Log ? "log" : "linear";
    if (!parameter.grid.empty()) {
        object["grid"] = toJsonArray(parameter.grid);
    }
    object["range"] = QJsonArray{parameter.slider.low, parameter.slider.high};
    return object;
}

QJsonObject describeType(const ComponentType& type) {
    return {{"id", toJson(type.id)},
            {"name", toJson(type.name)},
            {"summary", toJson(type.summary)},
            {"parameters", toJsonArray(type.parameters, describe)}};
}

QJsonValue modelJson(const LinearModel* model) {
    if (!model) {
        return {};
    }
    return QJsonObject{
        {"w", toJsonArray(model->w)}, {"b", model->b}, {"converged", model->converged}};
}

QJsonArray rowsJson(const Matrix& matrix) {
    return toJsonArray(matrix.rowwise(), [](const auto& row) { return toJsonArray(row); });
}

QJsonObject metricJson(const Component& choice, const LearnedMetric& metric) {
    return {{"id", toJson(choice.id)},
            {"parameters",
             toJson(Arguments(findMetric(choice.id).parameters, choice.settings).values())},
            {"map", rowsJson(metric.map)},
            {"matrix", rowsJson(transposedProduct(metric.map, metric.map))},
            {"loss", metric.loss},
            {"iterations", metric.iterations}};
}

QJsonObject classifierJson(const Component& classifier) {
    QJsonObject json =
        toJson(Arguments(findClassifier(classifier.id).parameters, classifier.settings).values());
    json["id"] = toJson(classifier.id);
    return json;
}

QJsonObject transportJson(const Resampling& resampling, const StepResult& step) {
    const TransportDetails& transport = *step.transport;
    Indices written;
    for (Index i = 0; i < step.made; ++i) {
        if (!resampling.isRemoved(resampling.realRows + step.firstPoint + i)) {
            written.push_back(i);
        }
    }
    return {{"prior", rowsJson(selectRows(transport.prior, written))},
            {"mass", toJsonArray(transport.mass)},
            {"converged", transport.solver.converged},
            {"iterations", transport.solver.iterations},
            {"marginal_error", transport.solver.marginalError},
            {"objective", transport.objective.total()}};
}

QJsonObject quantityJson(const Quantity& quantity) {
    const auto value = [&](double x) {
        return quantity.categories.empty() ? toJson(x)
                                           : toJson(quantity.categories[static_cast<Index>(x)]);
    };
    return {{"name", toJson(quantity.name)},
            {"rows", toJsonArray(quantity.rows)},
            {"values", toJsonArray(quantity.values, value)}};
}

Indices realAmong(Indices rows, const Resampling& resampling) {
    std::erase_if(rows, [&](Index row) { return row >= resampling.realRows; });
    return rows;
}

QJsonArray stepsJson(const PanelResult& result) {
    QJsonArray steps;
    for (const StepResult& step : result.resampling.steps) {
        const Index real = std::ssize(realAmong(step.removed, result.resampling));
        const Slot slot{Part::Step, steps.size()};
        Settings multiples;
        for (const Parameter& parameter : result.recipe.typeAt(slot).parameters) {
            if (const std::optional<Value> multiple = step.multipleOf(parameter)) {
                multiples[parameter.key] = *multiple;
            }
        }
        steps.append(QJsonObject{{"method", toJson(result.recipe[slot].id)},
                                 {"parameters", toJson(step.parameters)},
                                 {"multiples", toJson(multiples)},
                                 {"requested", toJson(step.requested)},
                                 {"made", toJson(step.made)},
                                 {"removed_real", toJson(real)},
                                 {"removed_synthetic", toJson(std::ssize(step.removed) - real)},
                                 {"figures", toJson(step.figures)}});
    }
    return steps;
}

Settings resolvedParameters(const PanelResult& result) {
    Settings values;
    for (const RecipeParameter& entry : parametersOf(result.recipe)) {
        if (const std::optional<Value> value = result.resampling.resolved(entry)) {
            values[entry.key] = *value;
        }
    }
    return values;
}

} // namespace

std::string componentTypeJson(const ComponentType& type) {
    return toText(describeType(type));
}

std::string methodsJson() {
    return toText({{"methods", toJsonArray(samplers(), describeType)},
                   {"metrics", toJsonArray(metricLearners(), describeType)},
                   {"classifiers", toJsonArray(classifiers(), describeType)},
                   {"toys", toJsonArray(toys(), describeType)}});
}

std::string inspectionJson(const Workspace& workspace) {
    const Table& table = *workspace.table;
    const Selection& selection = workspace.selection;
    std::map<std::string, Index> classes;
    for (const ClassSummary& summary : selection.classes) {
        classes[summary.name] = summary.rows;
    }
    const auto ignored = [&](const IgnoredColumn& column) {
        return QJsonObject{{"column", toJson(selection.columns[column.column].name)},
                           {"reason", toJson(column.reason)}};
    };
    QJsonArray columns;
    for (const ColumnUse& use : selection.columns) {
        const bool isFeature = !contains(selection.ignored, columns.size(), &IgnoredColumn::column);
        const char* const role = isFeature ? "feature" : "ignored";
        columns.append(
            QJsonObject{{"name", toJson(use.name)},
                        {"kind", toJson(idOf(kindChoices, use.kind))},
                        {"missing", toJson(use.missing)},
                        {"role", columns.size() == selection.labelColumn ? "label" : role},
                        {"codes", toJsonArray(use.codes)},
                        {"group", use.group.empty() ? QJsonValue() : toJson(use.group)}});
    }
    Indices candidates = guessLabel(table).candidates;
    std::erase(candidates, selection.labelColumn);
    candidates.insert(candidates.begin(), selection.labelColumn);
    return toText(
        {{"format", toJson(table.format)},
         {"columns", columns},
         {"label_candidates",
          toJsonArray(candidates,
                      [&](Index column) { return toJson(selection.columns[column].name); })},
         {"classes_apart", workspace.working.keepsClassesApart()},
         {"encoding", toJson(table.encoding)},
         {"rows", toJson(workspace.totalRows())},
         {"rows_used", toJson(std::ssize(selection.rows))},
         {"features", toJsonArray(selection.features,
                                  [](const Feature& feature) { return toJson(feature.name); })},
         {"label", toJson(selection.columns[selection.labelColumn].name)},
         {"label_position", toJson(selection.labelColumn + 1)},
         {"classes", toJson(classes)},
         {"minority", toJsonArray(selection.classNames(true))},
         {"ignored", toJsonArray(selection.ignored, ignored)},
         {"notes", toJsonArray(textsOf(workspace.notes()))}});
}

std::string resamplingJson(const PanelResult& result, const Notes& notes) {

    const Resampling& resampling = result.resampling;
    std::vector<Quantity> quantities;
    std::map<std::string, double> figures;
    for (const StepResult& step : resampling.steps) {
        std::ranges::copy(step.quantities, std::back_inserter(quantities));
        figures.insert(step.figures.begin(), step.figures.end());
    }
    const LinearModel* const before = result.model ? result.baseline->hyperplane() : nullptr;
    const LinearModel* const after = result.model ? result.model->hyperplane() : nullptr;
    const auto guided = std::ranges::find_if(
        resampling.steps, [](const StepResult& step) { return step.guide != nullptr; });
    QJsonObject report{
        {"method", toJson(result.recipe.method())},
        {"parameters", toJson(resolvedParameters(result))},
        {"requested", toJson(resampling.requested())},
        {"made", toJson(resampling.made())},
        {"steps", stepsJson(result)},
        {"notes", toJsonArray(textsOf(notes))},
        {"seconds", QJsonObject{{"oversample", result.seconds.resample},
                                {"metric", result.seconds.metric},
                                {"classify", result.seconds.classify}}},
        {"removed", toJsonArray(realAmong(resampling.removed, resampling))},
        {"classifier", classifierJson(result.recipe.classifier)},
        {"model", QJsonObject{{"before", modelJson(before)}, {"after", modelJson(after)}}},
        {"guide",
         modelJson(guided == resampling.steps.end() ? nullptr : guided->guide->hyperplane())},
        {"quantities", toJsonArray(quantities, quantityJson)},
        {"figures", toJson(figures)}};
    if (const StepResult* const step = resampling.transportStep()) {
        report["transport"] = transportJson(resampling, *step);
    }
    if (result.model && result.decision.hasThreshold) {
        report["decision"] =
            QJsonObject{{"threshold", result.decision.threshold}, {"score", result.decision.cut}};
    }
    if (result.metric) {
        report["metric"] = metricJson(result.recipe.metric, *result.metric);
    }
    return toText(report);
}

} // namespace ballast
