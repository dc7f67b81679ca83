#include "tests/ui/window_driver.h"

#include "core/base/lists.h"
#include "core/io/files.h"
#include "ui/controls/banner.h"
#include "ui/dialogs/import_dialog.h"
#include "ui/exporting/export_dialog.h"
#include "ui/figure/canvas/built_in_font.h"
#include "ui/figure/paint/renderer.h"
#include "ui/look/theme.h"
#include "ui/plot/plot_view.h"
#include "ui/tabs/charts_pane.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QSlider>
#include <QTabBar>

#include <mutex>

namespace ballast::test {
namespace {

QAction* actionIn(const QWidget& widget, const QString& text) {
    for (QAction* const action : widget.actions()) {
        if (action->text().remove('&').startsWith(text)) {
            return action;
        }
    }
    throw std::runtime_error("no menu has " + text.toStdString());
}

} // namespace

WindowDriver::WindowDriver() {
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("settings"));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // A second copy of the font would be embedded in PDFs beside the first.
    static std::once_flag fontLoaded;
    std::call_once(fontLoaded, loadBuiltInFont);
    setUpApplication();
    restart();
    window_->resize(1280, 720);
    settle();
}

void WindowDriver::restart() {
    window_.reset();
    state_ = std::make_unique<AppState>();
    reopen();
}

void WindowDriver::reopen() {
    window_.reset();
    window_ = std::make_unique<MainWindow>(*state_);
    window_->show();
    if (!QTest::qWaitForWindowExposed(window_.get())) {
        throw std::runtime_error("the window did not appear");
    }
    settle();
}

PlotView& WindowDriver::plot() {
    return *window_->findChild<PlotView*>();
}

QString WindowDriver::write(const QString& name, const std::string& content) const {
    writeFile(path(name).toStdString(), content);
    return path(name);
}

bool WindowDriver::uncover(QWidget& widget) {
    QWidget* holder = &widget;
    while (!holder->isHidden() || qobject_cast<QMenu*>(holder->parentWidget())) {
        holder = holder->parentWidget();
    }
    QWidget* const owner = holder->parentWidget();
    QWidget* opener = nullptr;
    if (holder->objectName() == "data-pane") {
        opener = window_->findChild<QWidget*>("data");
    } else if (qobject_cast<QMenu*>(holder)) {
        opener = owner;
    } else if (widget.objectName().startsWith("Play ") && owner->isVisible() &&
               owner->findChild<QSlider*>()) {
        window_->activateWindow();
        owner->findChild<QSlider*>()->setFocus();
        return QTest::qWaitFor([&] { return widget.isVisible(); });
    } else if (auto* const heading =
                   owner->findChild<QAbstractButton*>({}, Qt::FindDirectChildrenOnly);
               heading && heading->objectName().startsWith("section-")) {
        opener = heading;
    }
    if (opener && opener->isVisible()) {
        QTest::mouseClick(opener, Qt::LeftButton);
        settle();
    }
    return widget.isVisible();
}

QWidget& WindowDriver::find(const QMetaObject& type, const QString& name) {
    QList<QWidget*> named = window_->findChildren<QWidget*>();
    named.removeIf([&](QWidget* widget) {
        return !type.cast(widget) || !(name.isEmpty() || widget->objectName() == name ||
                                       widget->parent()->objectName() == name);
    });
    if (const auto shown = std::ranges::find_if(named, &QWidget::isVisible); shown != named.end()) {
        return **shown;
    }
    for (QWidget* const widget : named) {
        if (uncover(*widget)) {
            return *widget;
        }
    }
    throw std::runtime_error(
        fmt::format("no {} '{}' is shown", type.className(), name.toStdString()));
}

bool WindowDriver::has(const QString& name) {
    return std::ranges::any_of(window_->findChildren<QWidget*>(name), &QWidget::isVisible);
}

void WindowDriver::settle() {
    const auto idle = [this] {
        return window_->isIdle() &&
               std::ranges::none_of(window_->findChildren<ImportDialog*>(),
                                    &ImportDialog::isBusy) &&
               std::ranges::none_of(window_->findChildren<ExportDialog*>(), &ExportDialog::isBusy);
    };
    QTest::qWait(1);
    if (!QTest::qWaitFor(idle, 120'000)) {
        throw std::runtime_error("the window never came to rest");
    }
}

void WindowDriver::click(const QString& name) {
    auto& button = find<QAbstractButton>(name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    if (QWidget* const popup = QApplication::activePopupWidget();
        popup && popup->findChild<QWidget*>(name)) {
        popup->close();
    }
    settle();
}

void WindowDriver::press(int key, Qt::KeyboardModifiers modifiers) {
    QWidget* const modal = QApplication::activeModalWidget();
    QWidget* const top = modal ? modal : window_.get();
    top->activateWindow();
    if (!QTest::qWaitForWindowActive(top)) {
        throw std::runtime_error("the window did not take the keyboard");
    }
    QTest::keyClick(top->windowHandle(), static_cast<Qt::Key>(key), modifiers);
    settle();
}

void WindowDriver::type(const QString& control, const QString& text) {
    auto& box = find<QLineEdit>(control);
    box.setFocus();
    QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
    settle();
}

void WindowDriver::choose(const QString& box, const QString& entry) {
    auto& combo = find<QComboBox>(box);
    const int wanted = combo.findText(entry, Qt::MatchStartsWith);
    if (wanted < 0) {
        throw std::runtime_error(
            fmt::format("{} has no entry '{}'", box.toStdString(), entry.toStdString()));
    }
    for (int step = 0; step < combo.count() && combo.currentIndex() != wanted; ++step) {
        QTest::keyClick(&combo, combo.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
        settle();
    }
}

void WindowDriver::tick(const QString& list, const QString& entryStart) {
    auto& view = find<QAbstractItemView>(list);
    const QRect rect = view.visualRect(
        view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, entryStart).at(0));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {rect.left() + 10, rect.center().y()});
    settle();
}

void WindowDriver::showTab(const QString& name) {
    if (const QString button = "section-" + name;
        has(button) && (name != "Threshold" || !has("charts-pane"))) {
        find<QAbstractButton>(button).isChecked() ? settle() : click(button);
        return;
    }
    if (contains(chartPages(), name.toStdString(), &Named<Tab>::id) &&
        !QApplication::activeModalWidget()) {
        click("Charts");
        auto& menu = *find<QAbstractButton>("Charts").findChild<QMenu*>();
        pick(menu, actionIn(menu, name));
        window_->activateWindow();
        return;
    }
    for (QTabBar* const bar : window_->findChildren<QTabBar*>()) {
        for (int i = 0; i < bar->count(); ++i) {
            if (bar->isVisible() && bar->isTabVisible(i) && bar->tabText(i) == name) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(i).center());
                settle();
                return;
            }
        }
    }
    throw std::runtime_error(fmt::format("no tab '{}' is shown", name.toStdString()));
}

void WindowDriver::finishExport(const QString& format, const QString& path) {
    choose("Format", format);
    click("Export…");
    answerFileDialog(path);
    click("Done");
}

void WindowDriver::pick(const QString& menu, const QString& entry) {
    QMenuBar& bar = *window_->menuBar();
    QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.actionGeometry(actionIn(bar, menu)).center());
    QMenu& popup = *actionIn(bar, menu)->menu();
    pick(popup, actionIn(popup, entry));
}

void WindowDriver::pick(QMenu& menu, QAction* entry) {
    // Newer versions of Qt ignore a click on a menu until the mouse has moved over it.
    const QPoint target = menu.actionGeometry(entry).center();
    for (int left = 10; left >= 0; --left) {
        const QPoint position = target - QPoint(left, 0);
        QMouseEvent move(QEvent::MouseMove, position, menu.mapToGlobal(position), {}, {}, {});
        QApplication::sendEvent(&menu, &move);
    }
    QTest::mouseClick(&menu, Qt::LeftButton, {}, target);
    settle();
}

void WindowDriver::chooseInGallery(const QString& button, const QString& method) {
    click(button);
    // QTest can type only Latin letters.
    find<QLineEdit>("search").insert(method);
    QTest::keyClick(&find<QLineEdit>("search"), Qt::Key_Return);
    settle();
    window_->activateWindow();
    settle();
}

void WindowDriver::chooseMethod(const QString& method) {
    chooseInGallery("method", method);
}

void WindowDriver::addStep(const QString& method) {
    chooseInGallery("add-step", method);
}

void WindowDriver::answer(int standardButton) {
    QTest::mouseClick(
        find<QMessageBox>().button(static_cast<QMessageBox::StandardButton>(standardButton)),
        Qt::LeftButton);
    settle();
}

void WindowDriver::answerFileDialog(const QString& path) {
    type("fileNameEdit", path);
}

void WindowDriver::drop(const QString& path) {
    QMimeData content;
    content.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({600, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QApplication::sendEvent(window_->windowHandle(), &enter);
    QDropEvent drop({600, 300}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QApplication::sendEvent(window_->windowHandle(), &drop);
    settle();
}

void WindowDriver::dragTo(QWidget& widget, QPoint position) {
    QMouseEvent move(QEvent::MouseMove, position, widget.mapToGlobal(position), Qt::NoButton,
                     Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &move);
}

void WindowDriver::stroke(const std::vector<QPointF>& points) {
    const Frame frame = plot().figureLayout().panels[0].frame;
    QTest::mousePress(&plot(), Qt::LeftButton, {}, frame.toDevice(points.front()).toPoint());
    for (const QPointF point : points) {
        dragTo(plot(), frame.toDevice(point).toPoint());
    }
    QTest::mouseRelease(&plot(), Qt::LeftButton, {}, frame.toDevice(points.back()).toPoint());
    settle();
}

const Mark* WindowDriver::mark(const QString& legend) {
    for (const Mark& candidate : plot().figure().panels[0].marks) {
        if (candidate.legend.startsWith(legend)) {
            return &candidate;
        }
    }
    return nullptr;
}

Points WindowDriver::points(const QString& legend) {
    return mark(legend) ? std::get<Points>(mark(legend)->geometry) : Points();
}

QImage WindowDriver::picture() {
    Renderer fresh;
    fresh.widget()->resize(plot().size());
    fresh.show(plot().figure(), screenStyle());
    return fresh.widget()->grab().toImage();
}

std::string WindowDriver::banner() {
    return window_->findChild<Banner*>()->text().toStdString();
}

std::string WindowDriver::status() {
    return window_->findChild<QLabel*>("status")->text().toStdString();
}

std::string WindowDriver::textOf(const QString& label) {
    return find<QLabel>(label).text().toStdString();
}

std::string WindowDriver::notes() {
    return joined(textsOf(plot().figure().panels[0].notes), "\n");
}

} // namespace ballast::test
