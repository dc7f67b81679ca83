#include "ui/state/document.h"

#include "core/io/files.h"
#include "core/scene/given_panels.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ballast {
namespace {

constexpr std::size_t mostUndoSteps = 1000;

bool sameApartFromView(const Scene& a, const Scene& b) {
    return a.looksLike(b) && a.lesson == b.lesson && a.figure == b.figure;
}

} // namespace

QString fitForFileName(const std::string& text) {
    static const QRegularExpression unfit(R"([^\w\- ]+)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromStdString(text).replace(unfit, " ").simplified().left(60);
}

Document::Document(QObject* parent) : QObject(parent) {
    connect(this, &Document::replacing, this, &Document::stopPlaying);
}

void Document::announce() {
    if (writing_) {
        scene_.lesson.controls.reset();
    }
    scene_.planePanel = scene_.data.plane == PlaneKind::Boundary ? activePanel() : 0;
    emit changed();
}

void Document::edit(const std::function<void(Scene&)>& change) {
    // Kept until the change is made, since that may refer to its parts.
    const std::optional<Setup> played = rewind();
    Scene next = scene_;
    change(next);
    tidyGivenTables(next);
    // Other rows have other numbers.
    if (next.selected == scene_.selected && next.lesson.step == scene_.lesson.step &&
        (next.data.reading != scene_.data.reading ||
         next.data.edits.erased != scene_.data.edits.erased)) {
        next.selected.reset();
    }
    if (next == scene_) {
        if (played) {
            announce();
        }
        return;
    }
    isAuthor_ = isAuthor_ || (writing_ && !next.lesson.isWrittenLike(scene_.lesson));
    if (!inGesture_ || !gestureRecorded_) {
        past_.push_back(std::move(scene_));
        if (past_.size() > mostUndoSteps) {
            past_.pop_front();
        }
    }
    gestureRecorded_ = true;
    future_.clear();
    scene_ = std::move(next);
    announce();
}

void Document::play(const std::function<void(Scene&)>& change) {
    const Setup shown = scene_.setup();
    const bool begins = !isPlaying();
    if (begins) {
        beforePlay_ = shown;
    }
    change(scene_);
    if (begins || scene_.setup() != shown) {
        announce();
    }
}

std::optional<Setup> Document::rewind() {
    if (!beforePlay_) {
        return std::nullopt;
    }
    beforePlay_->lookFrom(scene_);
    return std::exchange(scene_.setup(), *std::exchange(beforePlay_, std::nullopt));
}

void Document::stopPlaying() {
    if (rewind()) {
        announce();
    }
}

void Document::beginGesture() {
    stopPlaying();
    if (!std::exchange(inGesture_, true)) {
        gestureRecorded_ = false;
    }
}

void Document::endGesture() {
    stopPlaying();
    if (!std::exchange(inGesture_, false)) {
        return;
    }
    if (gestureRecorded_ && canUndo() && sameApartFromView(scene_, past_.back())) {
        past_.pop_back();
    }
    announce();
}

void Document::setView(const std::optional<ViewBox>& view) {
    scene_.view = view;
    announce();
}

void Document::setStage(std::optional<MethodStage> stage) {
    if (std::exchange(scene_.stage, stage) != stage) {
        announce();
    }
}

void Document::select(const std::optional<PanelPoint>& point) {
    if (std::exchange(scene_.selected, point) != point) {
        announce();
    }
}

void Document::setActivePanel(Index panel) {
    if (std::exchange(activePanel_, panel) != panel) {
        rewind();
        announce();
    }
}

void Document::setActiveStep(Index step) {
    if (std::exchange(activeStep_, step) != step) {
        rewind();
        announce();
    }
}

void Document::editPanel(const std::function<void(Panel&)>& change) {
    edit([&](Scene& scene) { change(scene.panels[activePanel()]); });
}

void Document::setThreshold(double threshold) {
    editPanel([threshold](Panel& panel) {
        panel.recipe.classifier.settings[thresholdKey] = roundedThreshold(threshold);
    });
}

void Document::travel(std::deque<Scene>& from, std::deque<Scene>& to) {
    stopPlaying();
    if (from.empty()) {
        return;
    }
    gestureRecorded_ = false;
    to.push_back(std::exchange(scene_, std::move(from.back())));
    from.pop_back();
    const Scene& left = to.back();
    // Stay where the user is looking, unless the points are now somewhere else.
    DataSpec unpainted = left.data;
    unpainted.edits = scene_.data.edits;
    if (unpainted == scene_.data && left.lesson.step == scene_.lesson.step) {
        scene_.lookFrom(left);
    }
    if (left.lesson.isWrittenLike(scene_.lesson)) {
        scene_.lesson.student = left.lesson.student;
        scene_.lesson.responses = left.lesson.responses;
    }
    const LessonStep* const step = scene_.lesson.current();
    const bool isOtherStep = step && (!left.lesson.current() || *step != *left.lesson.current());
    const bool showsIt = isOtherStep && step->setup && scene_.looksLike(*step->setup);
    announce();
    if (showsIt) {
        emit turned();
    }
}

void Document::undo() {
    travel(past_, future_);
}

void Document::redo() {
    travel(future_, past_);
}

void Document::reset(Scene scene, QString path) {
    emit replacing();
    setAside_.clear();
    startWith(std::move(scene), std::move(path));
}

void Document::startWith(Scene scene, QString path) {
    writing_ = isAuthor_ = false;
    past_.clear();
    future_.clear();
    activePanel_ = scene.planePanel;
    activeStep_ = 0;
    gestureRecorded_ = false;
    scene_ = std::move(scene);
    markSaved(scene_, std::move(path));
}

void Document::replaceData(DataSpec data) {
    emit replacing();
    const bool wasModified = isModified();
    if (!inLesson()) {
        path_.clear();
    }
    edit([&](Scene& scene) {
        scene.data = std::move(data);
        scene.data.givenTables.clear();
        std::ranges::for_each(scene.panels, [](Panel& panel) { panel.pickedCell.clear(); });
        scene.view.reset();
        scene.selected.reset();
        scene.priorPlace.reset();
    });
    if (!wasModified && !inLesson()) {
        saved_ = scene_;
    }
    announce();
}

std::vector<TableSource> Document::sources() const {
    std::vector<TableSource> all = figureSources_;
    all.push_back(source_);
    return all;
}

QString Document::objectionTo(const QString& path) const {
    const auto isIt = [name = path.toStdString()](const std::string& other) {
        return isSameFile(name, other);
    };
    return std::ranges::any_of(sources(), isIt, &TableSource::path) || isIt(testPath_)
               ? path + " is the data that is open, and would be lost. Write to another file."
               : QString();
}

QString Document::baseName() const {
    if (path_.isEmpty() && !scene_.lesson.title.empty()) {
        return fitForFileName(scene_.lesson.title);
    }
    std::string name = "canvas";
    if (const auto* const toy = scene_.data.toy()) {
        name = toy->id;
    } else if (const auto* const table = std::get_if<SharedTable>(&scene_.data.source)) {
        name = (*table)->name;
    }
    return QFileInfo(path_.isEmpty() ? QString::fromStdString(name).remove("toy:") : path_)
        .completeBaseName();
}

bool Document::isModified() const {
    return !saved_ || !sameApartFromView(scene_, *saved_);
}

void Document::markSaved(Scene written, QString path) {
    saved_ = std::move(written);
    path_ = std::move(path);
    announce();
}

void Document::markUnsaved() {
    saved_.reset();
    announce();
}

} // namespace ballast
