// The part of Document that takes and writes lessons.
#include "ui/state/document.h"

#include "core/scene/lessons/course.h"
#include "core/scene/lessons/steps.h"

namespace ballast {
namespace {

std::map<Index, Response> answersOf(const Lesson& lesson) {
    std::map<Index, Response> answers = lesson.responses;
    std::erase_if(answers, [](const auto& entry) { return !entry.second.isAnswer(); });
    return answers;
}

} // namespace

bool Document::holdsOnlyAnswers() const {
    if (isAuthor_ && scene_.lesson.student.empty()) {
        return false;
    }
    // A recovered scene has no saved state, and its answers must not be taken for trial ones.
    return saved_ ? scene_.lesson.isWrittenLike(saved_->lesson) &&
                        answersOf(scene_.lesson) != answersOf(saved_->lesson)
                  : !writing_ && !answersOf(scene_.lesson).empty();
}

bool Document::holdsOwnWork() const {
    const LessonStep* const step = scene_.lesson.current();
    if (!saved_ || !step) {
        return isModified();
    }
    if (path_.isEmpty() && !writing_ && findInCourse(scene_.lesson)) {
        return false;
    }
    if (!scene_.lesson.isWrittenLike(saved_->lesson) || holdsOnlyAnswers() ||
        scene_.figure != saved_->figure) {
        return true;
    }
    if (!step->setup || writing_) {
        return !scene_.looksLike(*saved_) && !(step->setup && scene_.looksLike(*step->setup));
    }
    const Edits& painting = scene_.data.edits;
    return !painting.empty() && painting != step->setup->data.edits &&
           painting != saved_->data.edits;
}

bool Document::holdsWorkSetAside() const {
    return std::ranges::any_of(setAside_, &SetAside::holdsWork);
}

void Document::setDraft(std::function<void(Scene&)> change) {
    draft_ = std::move(change);
    emit draftChanged();
}

Scene Document::sceneAtStake() const {
    Scene scene = scene_;
    scene.setup() = beforePlay_.value_or(scene.setup());
    if (draft_) {
        draft_(scene);
    }
    const auto aside =
        std::find_if(setAside_.rbegin(), setAside_.rend(), std::mem_fn(&SetAside::holdsWork));
    return draft_ || holdsOwnWork() || aside == setAside_.rend() ? scene : aside->scene;
}

void Document::visit(const Scene& lesson) {
    emit replacing();
    if (const bool work = holdsOwnWork(); work || !findInCourse(scene_.lesson)) {
        setAside_.push_back({scene_, saved_, path_, std::move(past_), std::move(future_),
                             activePanel_, writing_, isAuthor_, work});
    }
    startWith(lesson, {});
    turnTo(0);
}

void Document::leaveLesson() {
    emit replacing();
    if (setAside_.empty()) {
        Scene plain = scene_;
        endLesson(plain);
        startWith(std::move(plain), {});
        return;
    }
    SetAside back = std::move(setAside_.back());
    setAside_.pop_back();
    scene_ = std::move(back.scene);
    saved_ = std::move(back.saved);
    path_ = back.path;
    past_ = std::move(back.past);
    future_ = std::move(back.future);
    activePanel_ = back.activePanel;
    writing_ = back.writing;
    isAuthor_ = back.isAuthor;
    gestureRecorded_ = false;
    announce();
}

void Document::turnTo(Index step, bool afresh) {
    emit replacing();
    const Response response = afresh || writing_ ? Response() : scene_.lesson.responseAt(step);
    if (const LessonStep& next = scene_.lesson.steps[step]; next.setup) {
        activePanel_ = response.reachedWith ? response.panel : next.activePanel;
        activeStep_ = 0;
    }
    edit([&](Scene& scene) {
        goToStep(scene, step);
        scene.setup() = response.reachedWith.value_or(scene.setup());
        scene.lesson.controls = writing_ ? Controls() : scene.lesson.controls;
    });
    announce();
    emit turned();
}

void Document::respond(const std::function<void(Response&)>& change) {
    if (!writing_ && scene_.lesson.current()) {
        change(scene_.lesson.responses[scene_.lesson.step]);
        announce();
    }
}

void Document::setStudent(const std::string& name) {
    scene_.lesson.student = name;
    if (name.empty()) {
        scene_.lesson.responses.clear();
    }
    announce();
}

void Document::setWriting(bool writing) {
    writing_ = writing;
    if (const LessonStep* const step = scene_.lesson.current(); step && !writing) {
        scene_.lesson.controls = step->controls;
    }
    announce();
}

} // namespace ballast
