#include "ui/tabs/tab_makers.h"

#include "core/evaluate/protocol.h"
#include "core/options/command_text.h"
#include "core/report/methods_text.h"
#include "core/report/results_file.h"
#include "core/results/panel_result.h"
#include "ui/charts/sweep_chart.h"
#include "ui/controls/chart_view.h"
#include "ui/controls/file_dialogs.h"
#include "ui/controls/parameter_form.h"
#include "ui/controls/turning_box.h"
#include "ui/controls/work_progress.h"
#include "ui/exporting/form_parts.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/visibility.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace ballast {
namespace {

class SweepTab : public QWidget {
public:
    SweepTab(AppState& state, Banner& banner)
        : document_(state.document), live_(state.live), banner_(banner), sweep_(state.sweep) {
        chart_->installEventFilter(this);
        chart_->setFocusPolicy(Qt::StrongFocus);
        chart_->setAccessibleDescription("A click or an arrow key moves the sliders to a cell.");

        QLabel* const hint =
            remarkLabel("Click a cell to go there. The best cell's score is optimistic.");
        QWidget* const side = widgetWith(vbox(
            {makeAxisControls(axes_[0], "Across"), makeAxisControls(axes_[1], "Up"), form_,
             makeWorkProgress(sweep_), spacer, hint, hbox({spacer, words_, numbers_, export_})},
            noMargins, 3));
        setLayout(hbox({new TurningBox(chart_, side)}, {4, 3, 4, 2}));

        connect(chart_, &ChartView::clicked, this, [this](const ChartPlace& place) {
            if (sweep_.map()) {
                goTo({qFloor(place.at.x()), qFloor(place.at.y())});
            }
        });
        connect(&sweep_, &LongWork::changed, this, &SweepTab::refresh);
        connect(&live_, &LiveResults::pictureChanged, this, &SweepTab::refresh);
        followVisibility(*this, [this](bool shown) { sweep_.want(shown); });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::KeyPress && sweep_.map() && current()) {
            const std::map<int, QPoint> steps{{Qt::Key_Left, {-1, 0}},
                                              {Qt::Key_Right, {1, 0}},
                                              {Qt::Key_Up, {0, 1}},
                                              {Qt::Key_Down, {0, -1}}};
            if (const auto step = steps.find(static_cast<QKeyEvent*>(event)->key());
                step != steps.end()) {
                goTo(current()->first + step->second);
                return true;
            }
        }
        return false;
    }

private:
    struct AxisControls {
        std::string SweepSettings::*field;
        QComboBox* key;
        QLineEdit* range;
    };

    const Recipe& recipe() const { return document_.panel().recipe; }

    QLayout* makeAxisControls(AxisControls& axis, const QString& name) {
        axis.key = narrowComboBox(name);
        axis.key->setToolTip("The parameter that changes " + name.toLower() + " the map");
        axis.range = named(new QLineEdit, name + " range");
        axis.range->setToolTip("A range such as 1:1000, or values such as 1,5,20");
        axis.range->setPlaceholderText("from:to");
        connect(axis.key, &QComboBox::activated, this, [this, &axis] { setAxis(axis, {}); });
        whenEdited(axis.range, [this, &axis] { setAxis(axis, axis.range->text().trimmed()); });
        return hbox({new QLabel(&axis == axes_.data() ? "→" : "↑"), {axis.key, 5}, {axis.range, 2}},
                    styleMargins, 3);
    }

    void setAxis(const AxisControls& axis, const QString& range) {
        const std::string key = axis.key->currentData().toString().toStdString();
        const std::string text = range.isEmpty() ? key : key + '=' + range.toStdString();
        try {
            parseAxis(recipe(), text, 2);
        } catch (const InputError& error) {
            emit document_.refused(error.what());
            return;
        }
        const SweepSettings shown = fittedSweep(recipe(), document_.scene().sweep);
        document_.edit([&](Scene& scene) {
            scene.sweep = shown;
            // Choosing the other axis' parameter swaps the two.
            if (const std::string& other = &axis == axes_.data() ? shown.y : shown.x;
                keyOf(other) == key) {
                std::swap(scene.sweep.x, scene.sweep.y);
            }
            scene.sweep.*axis.field = text;
        });
    }

    /// Where the active panel is, if its result is of the method on the map.
    std::optional<NearestCell> current() const {
        const SharedResult result = live_.result(document_.activePanel());
        const Recipe& swept = sweep_.map()->recipe;
        return result && result->recipe.method() == swept.method() &&
                       result->recipe.metric.id == swept.metric.id &&
                       result->recipe.classifier.id == swept.classifier.id
                   ? std::optional(
                         nearestCell(*sweep_.map(), *result, document_.panel().threshold()))
                   : std::nullopt;
    }

    void goTo(QPoint cell) {
        const SweepMap& map = *sweep_.map();
        const Settings values =
            map.settingsAt(std::clamp<Index>(cell.x(), 0, std::ssize(map.cells) - 1),
                           std::clamp<Index>(cell.y(), 0, std::ssize(map.cells[0]) - 1));
        document_.editPanel([&](Panel& panel) {
            panel.recipe = withCell(panel.recipe, values);
            panel.pickedCell = values;
        });
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        const SweepSettings settings = fittedSweep(recipe(), document_.scene().sweep);
        QStringList labels;
        const std::vector<RecipeParameter> entries = sweepableParameters(recipe());
        std::ranges::transform(entries, std::back_inserter(labels),
                               [](const RecipeParameter& entry) { return qt(entry.label()); });
        for (const AxisControls& axis : axes_) {
            if (axis.key->property("labels") != labels) {
                axis.key->setProperty("labels", labels);
                axis.key->clear();
                for (const RecipeParameter& entry : entries) {
                    axis.key->addItem(labels[axis.key->count()], qt(entry.key));
                    axis.key->view()->setMinimumWidth(axis.key->view()->sizeHintForColumn(0) + 20);
                }
            }
            const std::string& text = settings.*axis.field;
            axis.key->setCurrentIndex(axis.key->findData(qt(keyOf(text))));
            axis.range->setEnabled(!text.empty());
            if (!axis.range->isModified()) {
                axis.range->setText(qt(text).section('=', 1));
            }
        }
        form_->showSettings(sweepParameters(), settings.values);
        const bool known = sweep_.map() && sweep_.error().isEmpty();
        export_->setEnabled(known && !sweep_.map()->hasPreviews());
        numbers_->setEnabled(export_->isEnabled());
        words_->setEnabled(export_->isEnabled());
        known ? chart_->showChart(sweepChart(*sweep_.map(), settings, current()))
              : chart_->showMessage(sweep_.isBusy() ? "Working…" : sweep_.error());
    }

    void askAndExport() {
        const auto write = [map = *sweep_.map()] { return sweepCsv(map); };
        askForFileToWrite(
            *window(), "Export the sweep", document_.baseName() + "-sweep", {"CSV (*.csv)"},
            [this, write](const QString& path) { writeAndTell(path, document_, banner_, write); });
    }

    void copyMethodsText() {
        const SweepMap& map = *sweep_.map();
        Scene scene = document_.scene();
        scene.panels = {{map.recipe}};
        // The values are spelt out, since the sliders that they were centred on may have moved.
        scene.sweep = {formatAxis(map.axes[0]), formatAxis(map.axes[1])};
        const std::string name = document_.baseName().toStdString() + "-sweep.csv";
        std::optional<std::string> command = sweepCommand(scene, document_.sources(), name);
        if (!command && document_.isSavedAsShown() && document_.scene().panels.size() == 1) {
            command = savedSceneCommand("sweep", document_.path().toStdString(), name) +
                      " --across " + forShell(scene.sweep.x) +
                      (scene.sweep.y.empty() ? "" : " --up " + forShell(scene.sweep.y));
        }
        copyAndTell(qt(methodsText(map, scene.seed, command)), banner_);
    }

    Document& document_;
    const LiveResults& live_;
    Banner& banner_;
    LiveSweep& sweep_;
    ChartView* chart_ = new ChartView("Sweep map", document_);
    std::array<AxisControls, 2> axes_{
        {{&SweepSettings::x, nullptr, nullptr}, {&SweepSettings::y, nullptr, nullptr}}};
    ParameterForm* form_ = new ParameterForm(
        document_, [](Scene& scene) -> Settings& { return scene.sweep.values; }, std::nullopt);
    QToolButton* words_ =
        toolButton("sweep-methods-text", "Copy methods text",
                   "A paragraph for a paper, and the command that makes these scores again",
                   [this] { copyMethodsText(); });
    QToolButton* numbers_ =
        toolButton("export-sweep-csv", "CSV…", "Writes every measure of every cell",
                   [this] { askAndExport(); });
    QToolButton* export_ = toolButton("export-sweep", "Export…", {},
                                      [this] { emit chart_->exportWanted(chart_->chart()); });
};

} // namespace

QWidget* makeSweepTab(AppState& state, Banner& banner) {
    return new SweepTab(state, banner);
}

} // namespace ballast
