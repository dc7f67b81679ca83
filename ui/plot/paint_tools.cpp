#include "ui/plot/paint_tools.h"

#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/plot/class_brushes.h"
#include "ui/plot/plot_input.h"

#include <QActionGroup>

namespace ballast {

PaintTools::PaintTools(PlotInput& input, const LiveResults& live)
    : input_(input), live_(live), tools_(new QActionGroup(this)),
      unfold_(checkable(iconButton("paint", "Paint, erase or move points"))),
      buttons_(widgetWith(vbox({}, noMargins, 1))), brushes_(new ClassBrushes(live)) {
    const auto add = [this](Tool tool, const QString& text, const QString& icon,
                            const QString& tip) {
        QAction* const action = checkable(tools_->addAction(themedIcon(icon), text));
        action->setObjectName(QString(text).remove('&'));
        action->setShortcut(QString::number(static_cast<int>(tool) + 1));
        action->setToolTip(tip + "  (" + action->shortcut().toString() + ')');
        action->setIconVisibleInMenu(false);
        connect(action, &QAction::triggered, this, [this, tool] { use(tool); });
        QToolButton* const button = iconButton(icon, action->objectName());
        button->setDefaultAction(action);
        buttons_->layout()->addWidget(button);
    };
    add(Tool::Pan, "P&an", "pan", "Drag to pan, scroll to zoom");
    add(Tool::PaintMinority, "Paint m&inority", "minority", "Click or spray rare points");
    add(Tool::PaintMajority, "Paint ma&jority", "majority", "Click or spray common points");
    add(Tool::Erase, "&Erase", "erase", "Erase real points");
    add(Tool::Move, "&Move a point", "move", "Drag a real point");
    setLayout(vbox({unfold_, buttons_, brushes_}, {2, 2, 2, 2}, 3));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    unfold_->setAutoRaise(false);

    connect(unfold_, &QToolButton::clicked, this, [this](bool open) { open ? follow() : fold(); });
    connect(brushes_, &QComboBox::activated, this, [this] {
        use(Tool::PaintMinority);
        parentWidget()->setFocus();
    });
    connect(&live, &LiveResults::updated, this, &PaintTools::follow);
    fold();
}

QList<QAction*> PaintTools::tools() const {
    return tools_->actions();
}

void PaintTools::use(Tool tool) {
    tools()[static_cast<int>(tool)]->setChecked(true);
    input_.setTool(tool);
    unfold_->setChecked(unfold_->isChecked() || tool != Tool::Pan);
    follow();
}

void PaintTools::fold() {
    unfold_->setChecked(false);
    use(Tool::Pan);
}

void PaintTools::offer(bool offered) {
    offered_ = offered;
    follow();
}

void PaintTools::follow() {
    const SharedWorkspace& workspace = live_.workspace();
    const bool paintable = workspace ? canPaint(*workspace) : !live_.isStopped();
    for (QAction* const tool : tools().mid(1)) {
        tool->setEnabled(paintable);
    }
    // With more than two classes, one brush and a choice of class stand in for the two.
    const bool apart = brushes_->place().has_value();
    QAction* const majority = tools()[static_cast<int>(Tool::PaintMajority)];
    const bool lost = apart && majority->isChecked();
    if (lost || (!paintable && !tools()[0]->isChecked() && live_.isSettled())) {
        const Tool tool = lost ? Tool::PaintMinority : Tool::Pan;
        tools()[static_cast<int>(tool)]->setChecked(true);
        input_.setTool(tool);
    }
    majority->setVisible(!apart);
    buttons_->layout()->itemAt(static_cast<int>(Tool::PaintMajority))->widget()->setVisible(!apart);
    input_.setBrushClass(brushes_->place());
    const bool open = unfold_->isChecked() && paintable;
    setVisible(parent() && (open || (paintable && offered_)));
    buttons_->setVisible(open);
    brushes_->setVisible(open && apart);
}

} // namespace ballast
