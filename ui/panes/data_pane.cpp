#include "ui/panes/data_pane.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/pipeline/catalogue.h"
#include "core/results/match.h"
#include "core/results/panel_result.h"
#include "core/tables/class_counts.h"
#include "core/tables/toys/toys.h"
#include "core/tables/workspace.h"
#include "ui/controls/offer_row.h"
#include "ui/controls/parameter_form.h"
#include "ui/look/choice_box.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/panes/toy_gallery.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace ballast {
namespace {

/// None stands for two of the columns.
constexpr std::array planeEntries{
    Named<std::optional<PlaneKind>>{PlaneKind::Principal, "", "PCA"},
    Named<std::optional<PlaneKind>>{PlaneKind::Discriminant, "", "Best separation"},
    Named<std::optional<PlaneKind>>{PlaneKind::Boundary, "", "Exact boundary"},
    Named<std::optional<PlaneKind>>{std::nullopt, "", "Two columns"}};

const Toy* generatorOf(const DataSpec& data) {
    const auto* const choice = data.toy();
    return choice && findToy(choice->id).isGenerated() ? &findToy(choice->id) : nullptr;
}

QString describe(const Workspace& workspace) {
    const SharedTable& test = workspace.spec.testTable;
    return qt(fmt::format("{}{}\n{}, {}{}", workspace.table->name,
                          workspace.spec.edits.empty() ? "" : ", painted",
                          counted(std::ssize(workspace.selection.rows), "row"),
                          counted(std::ssize(workspace.selection.features), "feature"),
                          test ? "\nScored on " + test->name : ""));
}

QString notesOn(const Workspace& workspace) {
    if (const auto* const choice = workspace.spec.toy()) {
        return qt(findToy(choice->id).summary);
    }
    QStringList notes;
    for (const Note& note : workspace.readingNotes()) {
        notes << "• " + qt(note.text);
    }
    return notes.join('\n');
}

/// Two features to start with. Numbers come first, since they spread the points out.
Indices firstColumns(const Workspace& workspace) {
    std::vector<Field> fields = workspace.selection.data.schema->fields;
    std::stable_partition(fields.begin(), fields.end(),
                          [](const Field& field) { return !field.isDiscrete(); });
    return {fields[0].features[0], fields[1 % fields.size()].features.back()};
}

bool drawsLine(const Panel& panel) {
    return findClassifier(panel.recipe.classifier.id).traits.isLinear;
}

} // namespace

DataPane::DataPane(Document& document, const LiveResults& live, const Assessments& assessments)
    : document_(document), live_(live), assessments_(assessments), trust_(plainLabel()),
      gallery_(new ToyGallery),
      toy_(new ParameterForm(document,
                             [](Scene& scene) -> Settings& {
                                 return std::get<Component>(scene.data.source).settings;
                             })),
      seed_(new ParameterControl(document, seedParameter(),
                                 [](Scene& scene, const std::optional<Value>& value) {
                                     scene.seed =
                                         static_cast<Seed>(std::get<double>(value.value_or(0.0)));
                                 })),
      description_(plainLabel()), notes_(remarkLabel()), leak_(plainLabel()),
      leakRemedy_(new OfferRow),
      preview_(pushButton("preview", "Label and features…", {}, [this] { emit previewWanted(); })) {
    curve_ =
        pushButton("use-curve", "No line separates these.\nUse a curved boundary",
                   plainTip("Gives each panel with a straight boundary the " +
                            qt(curvedClassifier().name) + ". There are more under Classifier."),
                   [this] { useCurvedClassifier(); });
    const QString exactTip = plainTip("Turns to the plane on which every point lies on its true "
                                      "side of the active panel's boundary.");
    exact_ = pushButton("use-exact-plane", "This slice may mislead.\nShow the exact boundary",
                        exactTip, [this] {
                            exact_->clearFocus();
                            choosePlane(PlaneKind::Boundary);
                        });
    setLayout(vbox({gallery_, curve_, description_, preview_, leak_, leakRemedy_, toy_, seed_,
                    widgetWith(makePreparation()), exact_, trust_, notes_, spacer},
                   {16, 10, 16, 4}, 4));
    setObjectName("data-pane");
    trust_->setObjectName("trust");
    for (QLabel* const label : {description_, notes_, leak_}) {
        // A long name from a file must not widen the dock.
        label->setMinimumWidth(1);
    }
    notes_->setObjectName("data-notes");
    leak_->setObjectName("leak");
    leak_->hide();
    leakRemedy_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(gallery_, &ToyGallery::chosen, this, &DataPane::toyChosen);
    connect(&assessments, &Assessments::arrived, this, &DataPane::showTrust);
    followSignal(live, &LiveResults::updated, this, &DataPane::refresh);
}

QLineEdit* DataPane::makeCountsBox() {
    auto* const box = named(new QLineEdit, "Counts");
    box->setPlaceholderText("By the amount");
    box->setToolTip(
        plainTip("How many rows the minority should have after resampling, such as 500, or each "
                 "class, as in a=500,b=200. It takes the place of the amount."));
    const auto show = [this, box] {
        if (!box->isModified()) {
            box->setText(qt(joined(formatCounts(document_.scene().data.reading.counts), ",")));
        }
    };
    whenEdited(box, [this, box, show] {
        try {
            const ClassCounts counts = parseCounts(split(box->text().trimmed().toStdString(), ','));
            document_.edit([&](Scene& scene) { scene.data.reading.counts = counts; });
        } catch (const InputError& error) {
            emit document_.refused(error.what());
        }
        show();
    });
    connect(&document_, &Document::changed, box, show);
    show();
    return box;
}

QFormLayout* DataPane::makePreparation() {
    scale_ = makeChoiceBox("Scaling", scaleChoices, [this](ScaleKind kind) {
        document_.edit([&](Scene& scene) {
            scene.view = std::exchange(scene.data.scale, kind) == kind ? scene.view : std::nullopt;
        });
    });
    scale_->setToolTip(plainTip("Puts the features on one scale, so that none rules the distances. "
                                "Standard gives each a mean of 0 and a deviation of 1."));
    space_ = makeChoiceBox("Work in", spaceChoices, [this](Space space) {
        document_.edit([&](Scene& scene) {
            scene.data.space = space;
            if (space == Space::Plane && scene.data.plane == PlaneKind::Boundary) {
                scene.data.plane = PlaneKind::Principal;
                scene.view.reset();
            }
        });
    });
    space_->setToolTip(
        plainTip("In the plane, methods see what you see, and the picture is exact. In "
                 "the full space they see every feature; their points are projected, "
                 "and the boundary is the slice through this plane."));
    plane_ = makeChoiceBox("Plane", planeEntries,
                           [this](std::optional<PlaneKind> kind) { choosePlane(kind); });
    plane_->setToolTip(plainTip(
        "The principal components; the plane that best separates the classes; the one on which the "
        "active panel's straight boundary is exact, with the work in the full space; or two "
        "columns."));
    preparation_ = new QFormLayout;
    preparation_->setContentsMargins({});
    preparation_->setVerticalSpacing(3);
    preparation_->addRow("Scaling", scale_);
    preparation_->addRow("Counts", makeCountsBox());
    preparation_->addRow("Work in", space_);
    preparation_->addRow("Plane", plane_);
    for (int axis = 0; axis < 2; ++axis) {
        const QString name = axis == 0 ? "Across" : "Up";
        QComboBox* const box = axes_[axis] = narrowComboBox(name);
        box->setToolTip("The column on this axis");
        connect(box, &QComboBox::activated, this,
                [this, axis](int index) { chooseAxis(axis, index); });
        preparation_->addRow(name, box);
    }
    return preparation_;
}

void DataPane::chooseAxis(int axis, int index) {
    const int other = axes_[1 - axis]->currentIndex();
    std::vector<std::string> names(2);
    names[axis] = shown_->selection.features[index].name;
    names[1 - axis] =
        shown_->selection
            .features[other == index || other < 0 ? (index + 1) % axes_[axis]->count() : other]
            .name;
    document_.edit([&](Scene& scene) {
        scene.view = std::exchange(scene.data.axes, names) == names ? scene.view : std::nullopt;
        scene.data.plane = PlaneKind::Principal;
    });
}

void DataPane::choosePlane(std::optional<PlaneKind> kind) {
    if (!kind) {
        chooseAxis(0, axes_[0]->currentIndex());
        return;
    }
    document_.edit([&](Scene& scene) {
        DataSpec& data = scene.data;
        scene.view = data.plane == *kind && data.axes.empty() ? scene.view : std::nullopt;
        data.plane = *kind;
        data.axes.clear();
        data.space = kind == PlaneKind::Boundary ? Space::Full : data.space;
    });
}

void DataPane::useCurvedClassifier() {
    // The button is about to go, and the keyboard would fall to a box.
    curve_->clearFocus();
    document_.edit([](Scene& scene) {
        for (Panel& panel : scene.panels) {
            if (drawsLine(panel)) {
                panel.switchTo({Part::Classifier}, curvedClassifier().id);
            }
        }
    });
    emit classifierChosen();
}

void DataPane::refresh() {
    static const Parameters none;
    const Scene& scene = document_.scene();
    const Lesson& lesson = scene.lesson;
    const bool prepares = lesson.offers(Control::Preparation);
    const Toy* const generator = generatorOf(scene.data);
    gallery_->showData(scene.data);
    toy_->showSettings(generator ? generator->parameters : none,
                       generator ? std::get<Component>(scene.data.source).settings : Settings(), {},
                       [&](const Parameter& parameter) { return lesson.shows(parameter.key); });
    const LessonStep* const step = lesson.current();
    seed_->setHome(step && step->setup
                       ? std::optional<Value>(static_cast<double>(step->setup->seed))
                       : std::nullopt);
    seed_->showValue(static_cast<double>(scene.seed));
    showChoice(scale_, scaleChoices, scene.data.scale);
    showChoice(space_, spaceChoices, scene.data.space);
    showChoice(plane_, planeEntries,
               scene.data.axes.empty() ? std::optional(scene.data.plane) : std::nullopt);
    const SharedResult result = live_.result(document_.activePanel());
    exact_->setVisible(result && result->workspace->showsSlice() && result->model &&
                       result->model->hyperplane() && !result->flatScore &&
                       scene.data.plane != PlaneKind::Boundary && prepares);
    const bool blank = std::holds_alternative<BlankCanvas>(scene.data.source);
    gallery_->setVisible(lesson.offers(Control::Toys));
    curve_->setVisible(generator && generator->needsCurve &&
                       lesson.offers(Control::ClassifierChoice) && drawsLine(document_.panel()));
    seed_->setVisible(lesson.offers(Control::Seed));
    notes_->setVisible(prepares);
    preparation_->parentWidget()->setVisible(prepares);
    description_->setVisible(!generator && prepares);
    preview_->setVisible(!generator && !blank && prepares);
    preparation_->setRowVisible(scale_, !blank);
    if (live_.workspace() && live_.workspace() != shown_) {
        shown_ = live_.workspace();
        showWorkspace(*shown_);
    }
    showTrust();
}

void DataPane::showTrust() {
    trust_->setVisible(shown_ && shown_->isProjected() &&
                       document_.scene().lesson.offers(Control::Preparation));
    if (shown_ && shown_->isProjected()) {
        const std::optional<double> kept = assessments_.neighboursKept();
        trust_->setText(qt(fmt::format(
            "This plane keeps {} of the variance, and {} of each point's {} "
            "nearest neighbours.",
            formatPercent(shown_->plane.varianceKept[0] + shown_->plane.varianceKept[1]),
            kept ? formatPercent(*kept) : "…", trustedNeighbours)));
    }
}

/// The first that is open, since its remedy may mend the others too. Or else one that was closed.
void DataPane::showLeak(const Workspace& workspace) {
    const bool isOpen = !workspace.leaks.empty();
    const std::vector<Leak>& leaks = isOpen ? workspace.leaks : workspace.closedLeaks;
    leak_->setVisible(!leaks.empty());
    if (leaks.empty()) {
        leakRemedy_->showOffers({});
        return;
    }
    const Leak& leak = leaks.front();
    leak_->setText(
        qt((isOpen ? "⚠ Scores may be inflated: " : "A leak was closed: ") + leak.finding + '.'));
    leak_->setToolTip(plainTip(qt(joined(textsOf(transformed(leaks, &Leak::note)), "\n"))));
    const auto mend = [reading = workspace.spec.reading, mended = leak.mended](Scene& scene) {
        if (scene.data.reading == reading) {
            scene.data.reading = mended;
            scene.view.reset();
        }
    };
    leakRemedy_->showOffers(
        {{qt(leak.remedy).replace('&', "&&"), [this, mend] { document_.edit(mend); }}});
}

void DataPane::showWorkspace(const Workspace& workspace) {
    showLeak(workspace);
    description_->setText(describe(workspace));
    notes_->setText(notesOn(workspace));
    preparation_->setRowVisible(space_, workspace.isProjected());
    preparation_->setRowVisible(plane_, workspace.isProjected());
    const Indices chosen =
        workspace.plane.features.empty() ? firstColumns(workspace) : workspace.plane.features;
    for (int axis = 0; axis < 2; ++axis) {
        QComboBox* const box = axes_[axis];
        preparation_->setRowVisible(box,
                                    workspace.isProjected() && !workspace.plane.features.empty());
        box->clear();
        for (const Feature& feature : workspace.selection.features) {
            box->addItem(qt(feature.name).simplified());
        }
        box->setCurrentIndex(static_cast<int>(chosen[axis % chosen.size()]));
    }
}

} // namespace ballast
