#pragma once

#include "core/options/command_text.h"

#include <QObject>

#include <deque>
#include <functional>

namespace ballast {

/// With only letters, digits, hyphens and spaces.
QString fitForFileName(const std::string& text);

/// The open scene, its history, and the file it belongs to.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const Scene& scene() const { return scene_; }

    /// One step of history, or part of one during a gesture.
    void edit(const std::function<void(Scene&)>& change);
    /// All edits up to `endGesture` are one step: a drag, or a stroke.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return inGesture_ || isPlaying(); }

    /// Shows a passing value of a slider that is being played. It is no part of the history, and
    /// anything else that changes the scene or what the controls edit first calls `stopPlaying`.
    void play(const std::function<void(Scene&)>& change);
    /// Puts back what was there before.
    void stopPlaying();
    bool isPlaying() const { return beforePlay_.has_value(); }

    /// These are saved with the scene, but looking around is no edit.
    void setView(const std::optional<ViewBox>& view);
    void setStage(std::optional<MethodStage> stage);
    void select(const std::optional<PanelPoint>& point);

    /// The panel that the controls edit.
    Index activePanel() const { return std::min(activePanel_, std::ssize(scene_.panels) - 1); }
    void setActivePanel(Index panel);
    const Panel& panel() const { return scene_.panels[activePanel()]; }
    /// The step of that panel which the controls edit.
    Index activeStep() const { return std::min(activeStep_, std::ssize(panel().recipe.steps) - 1); }
    void setActiveStep(Index step);
    /// An `edit` of the active panel.
    void editPanel(const std::function<void(Panel&)>& change);

    /// None for a panel that has just gone.
    FixedThreshold thresholdOf(Index panel) const {
        return panel < std::ssize(scene_.panels) ? scene_.panels[panel].threshold() : std::nullopt;
    }
    /// An `edit` of the active panel's threshold, to a number.
    void setThreshold(double threshold);

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo();
    void redo();

    /// Starts afresh, with no history. The path is empty for a scene that has no file.
    void reset(Scene scene, QString path = {});
    /// Other data under the same methods. It can be undone. Outside a lesson it detaches the scene
    /// from its file.
    void replaceData(DataSpec data);

    const QString& path() const { return path_; }
    /// The data file that was opened last, which no export may replace.
    const TableSource& source() const { return source_; }
    void setSource(TableSource source) { source_ = std::move(source); }
    /// With those of the figure's further data sets.
    std::vector<TableSource> sources() const;
    void addFigureSource(TableSource source) { figureSources_.push_back(std::move(source)); }
    /// The test file that was opened last, which no export may replace either.
    void setTestPath(std::string path) { testPath_ = std::move(path); }
    /// Why an export must not go to this path. Empty if it may.
    QString objectionTo(const QString& path) const;
    /// The name of the file or else of the data, with no folder and no ending.
    QString baseName() const;
    bool isModified() const;
    /// The scene's file gives this very picture, view and all.
    bool isSavedAsShown() const { return !path_.isEmpty() && saved_ == scene_; }
    /// `written` is the scene as it was when writing began.
    void markSaved(Scene written, QString path);
    void markUnsaved();
    /// Whether leaving the open scene would lose anything. Turning a lesson's steps and sliders is
    /// not work.
    bool holdsOwnWork() const;
    bool holdsWorkSetAside() const;
    bool holdsWork() const { return draft_ || holdsOwnWork() || holdsWorkSetAside(); }
    /// The latest scene that holds work, with any draft. There must be one.
    Scene sceneAtStake() const;
    /// An edit that is still being typed, so that a crash does not lose it. Null once it is made or
    /// given up.
    void setDraft(std::function<void(Scene&)> change);

    /// Sets the open scene aside, with its file and its history, until the lesson is left.
    void visit(const Scene& lesson);
    /// Back to what was set aside. If nothing was, the picture stays, without its lesson and file.
    void leaveLesson();
    bool inLesson() const { return writing_ || !scene_.lesson.steps.empty(); }
    /// An `edit`. A goal that was met comes back as it was met, unless the step starts `afresh`.
    void turnTo(Index step, bool afresh = false);
    /// Changes the response to the present step. Undo leaves responses alone.
    void respond(const std::function<void(Response&)>& change);
    /// With no name, there are no responses either.
    void setStudent(const std::string& name);
    /// There are answers that no file has, to a lesson that has not been rewritten.
    bool holdsOnlyAnswers() const;

    /// The lesson is being written, so every control is on show and nothing is answered.
    bool isWriting() const { return writing_; }
    void setWriting(bool writing);

signals:
    /// After any change to anything above.
    void changed();
    /// The scene, or its data, is about to give way to another. Whatever was made from it must let
    /// go now, while it is still there.
    void replacing();
    void draftChanged();
    /// A step of the lesson has been set up.
    void turned();
    /// A control turned down what was typed, for this reason.
    void refused(const QString& why);

private:
    void announce();
    /// As `stopPlaying`, unannounced. Returns what was on show, if it was playing.
    std::optional<Setup> rewind();
    void travel(std::deque<Scene>& from, std::deque<Scene>& to);

    struct SetAside {
        Scene scene;
        std::optional<Scene> saved;
        QString path;
        std::deque<Scene> past;
        std::deque<Scene> future;
        Index activePanel;
        bool writing;
        bool isAuthor;
        bool holdsWork;
    };

    void startWith(Scene scene, QString path);

    std::vector<SetAside> setAside_;
    bool writing_ = false;
    /// The user has written or changed this lesson, so their answers to it are only a trial.
    bool isAuthor_ = false;
    Scene scene_;
    std::optional<Scene> saved_ = scene_;
    QString path_;
    TableSource source_;
    std::vector<TableSource> figureSources_;
    std::string testPath_;
    std::optional<Setup> beforePlay_;
    std::function<void(Scene&)> draft_;
    std::deque<Scene> past_;
    std::deque<Scene> future_;
    Index activePanel_ = 0;
    Index activeStep_ = 0;
    bool inGesture_ = false;
    bool gestureRecorded_ = false;
};

} // namespace ballast
