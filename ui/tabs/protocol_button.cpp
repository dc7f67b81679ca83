#include "ui/tabs/protocol_button.h"

#include "core/evaluate/protocol.h"
#include "ui/controls/parameter_form.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/widgets.h"
#include "ui/state/app_state.h"
#include "ui/tabs/hold_out_form.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>

namespace ballast {
namespace {

/// "10 × 10-fold by group", "40 splits at 70%, tuned: best".
std::string briefProtocol(const Scene& scene) {
    const Arguments protocol(protocolParameters(), scene.protocol);
    const Grouping& grouping = scene.data.reading.grouping;
    const Index repeats = grouping.order.empty() ? protocol[repeatsKey] : 1;
    const std::string parts =
        protocol[schemeKey] == HoldOut::Splits
            ? fmt::format("{} at {:.3g}%", counted(repeats, "split"), 100 * protocol[splitKey])
            : fmt::format("{} × {}-fold", repeats, protocol[foldsKey]);
    const bool byRow = grouping.groups == Grouping::byRow && !grouping.duplicates;
    const std::string kept =
        grouping.order.empty() ? (byRow ? " by row" : " by group") : " by time";
    const Tuning tune = protocol[tuneKey];
    return (scene.data.testTable ? "On the test file"
                                 : parts + (grouping == Grouping() ? "" : kept)) +
           (tune == Tuning::None ? "" : ", tuned: " + idOf(tuneChoices, tune));
}

bool hasEffectOn(const DataSpec& data, const Parameter& parameter) {
    if (parameter.key == repeatsKey.name || parameter.key == spreadKey.name) {
        return !data.testTable && data.reading.grouping.order.empty();
    }
    return !data.testTable || (parameter.key != schemeKey.name && parameter.key != foldsKey.name &&
                               parameter.key != splitKey.name && parameter.key != testKey.name);
}

QDialog* makeProtocolDialog(AppState& state, QWidget& window) {
    auto* const dialog = new QDialog(&window);
    dialog->setObjectName("Protocol");
    dialog->setWindowTitle("Protocol");
    Document& document = state.document;
    auto* const form = new ParameterForm(
        document, [](Scene& scene) -> Settings& { return scene.protocol; }, std::nullopt);
    followSignal(document, &Document::changed, form, [&document, form] {
        form->showSettings(protocolParameters(), document.scene().protocol, {},
                           std::bind_front(hasEffectOn, document.scene().data));
    });
    auto* const holdOut = new HoldOutForm(document, state.live);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::hide);
    const int width = 46 * window.fontMetrics().horizontalAdvance('x');
    holdOut->setFixedWidth(width);
    form->setMinimumWidth(width);

    auto* const grid = new QGridLayout(dialog);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setHorizontalSpacing(20);
    grid->addWidget(holdOut, 0, 0, Qt::AlignTop);
    grid->addWidget(form, 0, 1, Qt::AlignTop);
    grid->addWidget(buttons, 1, 1);
    return dialog;
}

} // namespace

QToolButton* makeProtocolButton(AppState& state) {
    QToolButton* const button =
        toolButton("protocol", {}, "Folds, groups, a test file, tuning and the t-test", {});
    followSignal(state.document, &Document::changed, button, [&state, button] {
        button->setText(qt(briefProtocol(state.document.scene()) + "…"));
    });
    QObject::connect(button, &QToolButton::clicked, button, [&state, button] {
        auto* dialog = button->window()->findChild<QDialog*>("Protocol");
        dialog = dialog ? dialog : makeProtocolDialog(state, *button->window());
        dialog->show();
        dialog->activateWindow();
    });
    return button;
}

} // namespace ballast
