#include "ui/window/header_bar.h"

#include "core/base/text.h"
#include "core/tables/toys/toys.h"
#include "core/tables/workspace.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/line_label.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QAction>
#include <QButtonGroup>
#include <QLocale>

namespace ballast {
namespace {

constexpr std::array placeChoices{
    Named<Place>{Place::Explore, "Explore", "One method, with its sliders  (F3)"},
    Named<Place>{Place::Compare, "Compare", "Methods side by side  (F4)"},
    Named<Place>{
        Place::Verdict, "Does it help?",
        "Tests the method against doing nothing, class weights and a tuned threshold  (F9)"},
    Named<Place>{Place::Lessons, "Lessons", "A short tour, and a course  (F2)"}};

QString titleOfData(const DataSpec& data) {
    if (const Component* const toy = data.toy()) {
        return qt(findToy(toy->id).name);
    }
    const auto* const table = std::get_if<SharedTable>(&data.source);
    return table ? cutShort(qt((*table)->name).remove("toy:").simplified(), 22).replace('&', "&&")
                 : "Canvas";
}

QString countsOf(const Workspace& workspace) {
    const Dataset& data = workspace.working;
    const auto number = [](Index count) { return QLocale(QLocale::English).toString(count); };
    const QString sizes =
        data.keepsClassesApart()
            ? number(data.points.rows()) + " points, " + number(std::ssize(data.apart)) + " classes"
            : number(data.minorityCount()) + " rare, " + number(data.majorityCount()) + " common";
    return sizes + (workspace.isProjected()
                        ? ", " + number(std::ssize(workspace.selection.features)) + " features"
                        : QString());
}

} // namespace

HeaderBar::HeaderBar(const AppState& state)
    : state_(state), data_(checkable(toolButton("data", {}, {}, {}))),
      counts_(new LineLabel("counts")), places_(new QButtonGroup(this)),
      commands_(hbox({spacer}, noMargins, 4)) {
    counts_->setForegroundRole(QPalette::PlaceholderText);
    QHBoxLayout* const places = hbox({}, noMargins, 2);
    for (const Named<Place>& place : placeChoices) {
        QToolButton* const button =
            checkable(flatButton(qt(place.id), ' ' + qt(place.id) + ' ', qt(place.label), {}));
        places_->addButton(button, static_cast<int>(place.value));
        places->addWidget(withFont(button, 1.05, false));
    }
    const std::array sides{widgetWith(hbox({data_, {counts_, 1}}, noMargins, 10)),
                           widgetWith(commands_)};
    for (QWidget* const side : sides) {
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    setLayout(vbox(
        {hbox({{sides[0], 1}, places, {sides[1], 1}}, {14, 3, 14, 7}, 8), divider(Qt::Horizontal)},
        noMargins, 0));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(data_, &QToolButton::clicked, this, &HeaderBar::dataWanted);
    connect(places_, &QButtonGroup::idClicked, this,
            [this](int place) { emit placeWanted(static_cast<Place>(place)); });
    followSignal(state.live, &LiveResults::updated, this, &HeaderBar::refresh);
}

void HeaderBar::addCommand(QAction* command, const QString& text, const QString& icon) {
    const auto trigger = [command] { command->trigger(); };
    QToolButton* const button = icon.isEmpty() ? toolButton(text.chopped(1), text, {}, trigger)
                                               : iconButton(icon, text, trigger);
    button->setToolTip(command->objectName() + "  (" +
                       command->shortcut().toString(QKeySequence::NativeText) + ')');
    commands_->insertWidget(icon.isEmpty() ? -1 : 1, button);
    if (!icon.isEmpty()) {
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        followSignal(*command, &QAction::enabledChanged, button,
                     [command, button] { button->setVisible(command->isEnabled()); });
    }
}

void HeaderBar::showPlace(Place place, bool dataIsOpen) {
    places_->button(static_cast<int>(place))->setChecked(true);
    data_->setChecked(dataIsOpen);
}

void HeaderBar::refresh() {
    const Scene& scene = state_.document.scene();
    const SharedWorkspace& workspace = state_.live.workspace();
    const bool warns = workspace && std::ranges::any_of(workspace->notes(), &Note::warns);
    if (const QString text = (warns ? "⚠ " : "") + titleOfData(scene.data) + " ▾";
        data_->text() != text) {
        data_->setText(text);
        data_->setAccessibleName("Data: " + titleOfData(scene.data));
        data_->setToolTip(warns ? "There is a warning about this data  (F6)"
                                : "The toys, and how the data is prepared  (F6)");
    }
    counts_->setText(workspace ? countsOf(*workspace) : QString());
    data_->setEnabled(!scene.lesson.controls);
    places_->button(static_cast<int>(Place::Compare))
        ->setEnabled(scene.panels.size() > 1 || scene.lesson.offers(Control::Methods));
}

} // namespace ballast
