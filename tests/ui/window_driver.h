#pragma once

#include "tests/support.h"
#include "ui/figure/model/figure.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>

namespace ballast {
class PlotView;
}

namespace ballast::test {

/// A real window, with settings of its own, worked through mouse and key events.
class WindowDriver {
public:
    WindowDriver();

    /// Replaces the window and its state, without closing the old, as a crash would.
    void restart();

    /// Replaces the window, and keeps the state.
    void reopen();

    MainWindow& window() { return *window_; }
    AppState& state() { return *state_; }
    PlotView& plot();
    const Scene& scene() { return state_->document.scene(); }
    QString path(const QString& name) const { return folder_.filePath(name); }
    QString write(const QString& name, const std::string& content) const;

    /// A visible widget, by its name or that of the widget it is in. One that is folded away is
    /// uncovered, if one click does that. Throws if there is none.
    template <typename Widget>
    Widget& find(const QString& name = {}) {
        return static_cast<Widget&>(find(Widget::staticMetaObject, name));
    }
    bool has(const QString& name);

    /// Waits until all work is done and drawn. The gestures below end with it.
    void settle();
    void click(const QString& name);
    void press(int key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& control, const QString& text);
    void choose(const QString& box, const QString& entry);
    void tick(const QString& list, const QString& entryStart);
    /// A chart, a section of the recipe, or a tab of a dialog.
    void showTab(const QString& name);
    /// Picks an entry of one of the window's menus.
    void pick(const QString& menu, const QString& entry);
    void pick(QMenu& menu, QAction* entry);
    /// Each by its name, through the gallery.
    void chooseMethod(const QString& method);
    void addStep(const QString& method);
    void answer(int standardButton);
    void answerFileDialog(const QString& path);
    /// In an open export dialog: writes the file in that format, and closes the dialog.
    void finishExport(const QString& format, const QString& path);
    void drop(const QString& path);
    /// Presses, moves and releases on the plot, through these points of the plane.
    void stroke(const std::vector<QPointF>& points);
    /// Moves the mouse with its button down.
    static void dragTo(QWidget& widget, QPoint position);

    /// The first panel's mark whose legend starts so, or null.
    const Mark* mark(const QString& legend);
    Points points(const QString& legend);
    /// The plot's figure, drawn afresh. On screen a label stays where an earlier figure put it.
    QImage picture();
    std::string banner();
    std::string status();
    std::string textOf(const QString& label);
    std::string notes();

private:
    QWidget& find(const QMetaObject& type, const QString& name);

    /// False if no one click would bring it into view.
    bool uncover(QWidget& widget);
    void chooseInGallery(const QString& button, const QString& method);

    QTemporaryDir folder_;
    std::unique_ptr<AppState> state_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace ballast::test
