#pragma once

#include "core/options/options.h"
#include "core/scene/files/open.h"
#include "ui/dialogs/import_dialog.h"
#include "ui/state/live_results.h"
#include "ui/state/recovery.h"

#include <map>

class QMimeData;

namespace ballast {

class Banner;

/// Opens and saves for a window. Whatever fails or is cancelled leaves the open scene as it was.
class SceneFiles : public QObject {
    Q_OBJECT

public:
    SceneFiles(Document& document, LiveResults& live, Banner& banner, Banner& offers,
               QWidget& window);

    /// Opens DATA from the command line, with its options and no preview.
    void openArgument(const std::string& data, const OptionValues& overrides);
    /// Opens a scene, or shows the preview of a data file.
    void open(const QString& path);
    void askAndOpen();
    /// A dropped or pasted file or table.
    void open(const QMimeData& content);
    void useData(const DataSpec& data);
    void reopenPreview();
    /// Asks first about unsaved work on the lesson. With no lesson it only runs `then`.
    void leaveLesson(const std::function<void()>& then = {});
    /// Leaves a lesson that is not being written, asks about unsaved painting, and runs `then`.
    void confirmNewData(const std::function<void()>& then);

    /// These ask for a path if they need one, and run `then` once the file is written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    /// A copy of the lesson, with the answers under the student's name.
    void saveAnswers(const std::function<void()>& then = {});
    /// Asks first.
    void clearAnswers();
    void saveForStudents();
    void saveTo(const QString& path, const std::function<void()>& then = {});
    /// Runs `then` at once if nothing is unsaved, and otherwise once the user has saved or
    /// discarded.
    void confirmDiscard(const std::function<void()>& then);

    /// If an earlier run died with unsaved work, offers to bring it back.
    void offerRecovery();
    void discardRecovery() { recovery_.discard(); }

    static QStringList recentFiles();
    bool isSaving() const { return saving_.isRunning(); }
    bool isBusy() const { return opening_.isRunning() || isSaving(); }

private:
    using Load = std::function<Opened(const Dialect&, const Progress&)>;

    /// Puts it first among the recent files.
    static void remember(const QString& path);
    void load(const QString& name, const Load& loader, const QString& path);
    /// The preview, with the encoding that was chosen last.
    void askForEncoding(const Load& loader, const QString& path);
    void showPreview(const DataSpec& data, const Load& loader, const QString& path,
                     const Dialect& dialect = {});
    void takeScene(const Opened& opened, const SharedWorkspace& workspace, const QString& path,
                   bool startsLesson);
    /// A lesson starts at its first step, wherever it was saved.
    void startLesson();
    /// Asks first if another window or program has written the file meanwhile.
    void saveOver(const QString& path, const std::function<void()>& then);
    /// As `confirmDiscard`, for the open scene alone.
    void confirmOwnWork(const std::function<void()>& then);
    /// Saving would be for answers that have no name or file of their own yet.
    bool holdsNewAnswers() const;
    void recover(const QString& orphan);

    Document& document_;
    LiveResults& live_;
    Banner& banner_;
    /// For the offer of recovery, which no other message may replace.
    Banner& offers_;
    QWidget& window_;
    Job opening_;
    Job saving_;
    Recovery recovery_;
    /// By path: of what each scene file held when this window last opened or saved it.
    std::map<QString, std::size_t> hashes_;
    /// Offered when opening fails, if other choices might mend it.
    std::function<void()> retryWithPreview_;
};

} // namespace ballast
