#include "ui/window/scene_files.h"

#include "core/io/files.h"
#include "core/io/readers/decode_text.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/lessons/steps.h"
#include "core/scene/scene_tables.h"
#include "core/tables/workspace.h"
#include "ui/controls/banner.h"
#include "ui/controls/file_dialogs.h"
#include "ui/figure/model/qt_text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

namespace ballast {
namespace {

template <typename Load>
ImportDialog::Reread tableReader(Load loader) {
    return [loader](const Dialect& dialect, const Progress& progress) {
        const Opened opened = loader(dialect, progress);
        if (opened.isWhole) {
            throw InputError("this is a scene, and it says itself how it is read");
        }
        return std::get<SharedTable>(opened.scene.data.source);
    };
}

} // namespace

SceneFiles::SceneFiles(Document& document, LiveResults& live, Banner& banner, Banner& offers,
                       QWidget& window)
    : document_(document), live_(live), banner_(banner), offers_(offers), window_(window),
      recovery_(document) {
    connect(&opening_, &Job::failed, this, [this](const QString& message) {
        using Offers = std::vector<Offer>;
        banner_.showError(message, retryWithPreview_
                                       ? Offers{{"Choose how to read it…", retryWithPreview_}}
                                       : Offers());
    });
    const auto showError = [this](const QString& message) { banner_.showError(message); };
    connect(&saving_, &Job::failed, this, showError);
    connect(&recovery_, &Recovery::failed, this, showError, Qt::SingleShotConnection);
}

QStringList SceneFiles::recentFiles() {
    return QSettings().value("recent").toStringList();
}

void SceneFiles::remember(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return;
    }
    QStringList recent = recentFiles();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, 10));
}

void SceneFiles::takeScene(const Opened& opened, const SharedWorkspace& workspace,
                           const QString& path, bool startsLesson) {
    confirmDiscard([this, scene = opened.scene, hash = opened.hash, workspace, path, startsLesson] {
        hashes_[path] = hash;
        live_.offer(workspace);
        document_.reset(scene, path);
        // A student's own answers go on from where they were.
        if (startsLesson && scene.lesson.current() && scene.lesson.student.empty()) {
            startLesson();
        }
    });
}

void SceneFiles::openArgument(const std::string& data, const OptionValues& overrides) {
    const Load loader = [data](const Dialect& dialect, const Progress& progress) {
        return openData(data, dialect, progress);
    };
    retryWithPreview_ = {};
    if (std::error_code absent;
        std::filesystem::is_regular_file(data, absent) && fileExtension(data) != "ballast") {
        retryWithPreview_ = [this, loader, data] {
            showPreview(tableData(nullptr), loader, qt(absolutePath(data)));
        };
    }
    banner_.follow(opening_, "Opening " + qt(fileName(data)));
    opening_.start([this, loader, data, overrides](const Progress& progress) -> Job::Delivery {
        Opened opened;
        try {
            opened = loader(dialectOf(overrides), progress.part(0, 0.7));
        } catch (const UnknownEncoding&) {
            // The preview would lose the options, and standard input cannot be read twice.
            if (!overrides.empty() || data == "-") {
                throw;
            }
            return [this, loader, data] { askForEncoding(loader, qt(absolutePath(data))); };
        }
        applyOptions(overrides, opened.scene);
        return [this, data, overrides, opened,
                workspace = prepare(opened.scene.data, opened.scene.seed, progress.part(0.7, 1))] {
            const std::string path = absolutePath(data);
            // The window could not save to a name that is not UTF-8.
            const bool hasFile = opened.isSceneFile && fileExists(path) && asUtf8(path) == path;
            takeScene(opened, workspace, hasFile ? qt(path) : QString(),
                      opened.isSceneFile && overrides.empty());
            if (!opened.isWhole) {
                document_.setSource({path, dialectOf(overrides), workspace->table});
            }
            remember(qt(path));
            document_.setTestPath(lastOf(overrides, opt::testData).value_or(""));
            if (!opened.isWhole && !workspace->selection.labelGuess.rivals.empty()) {
                reopenPreview();
            }
        };
    });
}

void SceneFiles::load(const QString& name, const Load& loader, const QString& path) {
    retryWithPreview_ = {};
    if (path.isEmpty() || (QFileInfo(path).isFile() && !path.endsWith(".ballast"))) {
        retryWithPreview_ = [this, loader, path] { showPreview(tableData(nullptr), loader, path); };
    }
    banner_.follow(opening_, "Opening " + name);
    opening_.start([this, loader, path](const Progress& progress) -> Job::Delivery {
        Opened opened;
        try {
            opened = loader({}, progress);
        } catch (const UnknownEncoding&) {
            return [this, loader, path] { askForEncoding(loader, path); };
        }
        const Scene& scene = opened.scene;
        if (!opened.isWhole) {
            return [this, data = scene.data, loader, path] { showPreview(data, loader, path); };
        }
        return [this, opened, path, file = opened.isSceneFile ? path : QString(),
                workspace = prepare(scene.data, scene.seed, {progress.stop})] {
            takeScene(opened, workspace, file, !file.isEmpty());
            remember(path);
        };
    });
}

void SceneFiles::open(const QString& path) {
    const std::string absolute = QFileInfo(path).absoluteFilePath().toStdString();
    load(
        QFileInfo(path).fileName(),
        [absolute](const Dialect& dialect, const Progress& progress) {
            return openData(absolute, dialect, progress);
        },
        path);
}

void SceneFiles::askAndOpen() {
    askForFileToOpen(window_, "Open data or a scene", [this](const QString& path) { open(path); });
}

void SceneFiles::open(const QMimeData& content) {
    if (content.hasUrls() && content.urls().front().isLocalFile()) {
        open(content.urls().front().toLocalFile());
    } else if (content.text().trimmed().isEmpty() || content.hasUrls()) {
        banner_.showError("That is neither a file on this computer nor a table. Copy some cells, "
                          "with their label column.");
    } else {
        load("the pasted table",
             [text = content.text().toStdString()](const Dialect& dialect,
                                                   const Progress& progress) {
                 return openBytes(text, "pasted table", dialect, progress);
             },
             {});
    }
}

void SceneFiles::askForEncoding(const Load& loader, const QString& path) {
    Dialect dialect;
    if (const QString last = QSettings().value("encoding").toString(); !last.isEmpty()) {
        dialect.encoding = last.toStdString();
    }
    showPreview(tableData(nullptr), loader, path, dialect);
}

void SceneFiles::showPreview(const DataSpec& data, const Load& loader, const QString& path,
                             const Dialect& dialect) {
    auto* const dialog = new ImportDialog(data, tableReader(loader), dialect, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, path] {
        live_.offer(dialog->workspace());
        useData(dialog->workspace()->spec);
        document_.setSource({path.isEmpty() ? "" : QFileInfo(path).absoluteFilePath().toStdString(),
                             dialog->dialect(), dialog->workspace()->table});
        remember(path);
    });
    dialog->open();
}

void SceneFiles::reopenPreview() {
    if (!live_.workspace() || live_.workspace()->table->rows() == 0) {
        return;
    }
    DataSpec data = live_.workspace()->spec;
    data.source = live_.workspace()->table;
    data.edits = {};
    // While its file is still there, the table can be read in another way.
    const TableSource source = document_.source();
    const SharedTable table = live_.workspace()->table;
    const bool hasFile = source.table.lock() == table && QFileInfo(qt(source.path)).isFile();
    auto* const dialog = new ImportDialog(
        data, hasFile ? tableReader(std::bind_front(openData, source.path)) : nullptr,
        source.dialect, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, table, path = source.path] {
        const Workspace& workspace = *dialog->workspace();
        if (workspace.table != table) {
            live_.offer(dialog->workspace());
            useData(workspace.spec);
            document_.setSource({path, dialog->dialect(), workspace.table});
            return;
        }
        const DataSpec& chosen = workspace.spec;
        document_.edit([&](Scene& scene) {
            if (Edits& edits = scene.data.edits;
                !edits.empty() &&
                edits.columns != paintedColumns(*workspace.table, workspace.selection)) {
                edits = {};
                banner_.showNotice(
                    "The painting belongs to other columns, so it is gone. Undo brings it back.");
            }
            scene.view = scene.data.reading == chosen.reading ? scene.view : std::nullopt;
            scene.data.reading = chosen.reading;
            scene.data.axes = chosen.axes;
        });
    });
    dialog->open();
}

void SceneFiles::confirmNewData(const std::function<void()>& then) {
    if (document_.inLesson() && !document_.isWriting()) {
        leaveLesson([this, then] { confirmNewData(then); });
    } else if (document_.scene().data.edits.empty() || document_.isWriting()) {
        // The methods' settings carry over to the new data, so only painting is at stake.
        then();
    } else {
        confirmDiscard(then);
    }
}

void SceneFiles::useData(const DataSpec& data) {
    confirmNewData([this, data] {
        opening_.cancel();
        banner_.dismiss();
        document_.replaceData(data);
    });
}

void SceneFiles::offerRecovery() {
    const QString orphan = Recovery::findOrphan();
    if (orphan.isEmpty()) {
        return;
    }
    offers_.showNotice("Ballast stopped with unsaved work on " +
                           QFileInfo(orphan).lastModified().toString("d MMMM 'at' HH:mm") + '.',
                       {{"Recover",
                         [this, orphan] {
                             // The offer stands until the work is back, since the user may yet
                             // cancel.
                             offerRecovery();
                             confirmDiscard([this, orphan] { recover(orphan); });
                         }},
                        {"Discard it", [orphan] { Recovery::remove(orphan); }},
                        {"Later", [] {}}});
}

void SceneFiles::recover(const QString& orphan) {
    retryWithPreview_ = {};
    banner_.follow(opening_, "Recovering");
    opening_.start([this, orphan](const Progress& /*progress*/) {
        return [this, copy = Recovery::read(orphan)] {
            offers_.dismiss();
            document_.reset(copy.scene);
            recovery_.adopt(copy);
            document_.markUnsaved();
        };
    });
}

} // namespace ballast
