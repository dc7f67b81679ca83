#include "ui/state/long_work.h"

#include "ui/figure/model/qt_text.h"

namespace ballast {

LongWork::LongWork(const Document& document) : document_(document) {
    delay_.setSingleShot(true);
    delay_.setInterval(250);
    polling_.setInterval(300);
    connect(&document, &Document::changed, this, &LongWork::follow);
    connect(&delay_, &QTimer::timeout, this, &LongWork::advance);
    connect(&polling_, &QTimer::timeout, this, [this] {
        task_->collect();
        emit changed();
    });
    connect(&job_, &Job::progressed, this, [this](int percent) {
        percent_ = percent;
        firstPercent_ = firstPercent_.value_or(percent);
    });
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        error_ = message;
        done_ = true;
    });
    connect(&job_, &Job::finished, this, [this] { done_ ? pause() : advance(); });
}

void LongWork::want(bool wanted) {
    wanted_ = wanted;
    wanted ? follow() : pause();
}

void LongWork::stop() {
    if (isBusy()) {
        stopped_ = true;
        pause();
    }
}

void LongWork::resume() {
    if (std::exchange(stopped_, false) && wanted_) {
        advance();
    }
}

QString LongWork::progress() const {
    return qt(describeProgress(percent_ / 100.0, clock_.seconds(),
                               firstPercent_.value_or(percent_) / 100.0));
}

void LongWork::pause() {
    job_.cancel();
    delay_.stop();
    polling_.stop();
    if (task_) {
        task_->collect();
    }
    emit changed();
}

void LongWork::follow() {
    if (!wanted_) {
        return;
    }
    if (adopt(document_)) {
        job_.cancel();
        polling_.stop();
        task_.reset();
        error_.clear();
        percent_ = 0;
        stopped_ = done_ = false;
    }
    if (!done_ && !stopped_ && !job_.isRunning()) {
        delay_.start();
    }
    emit changed();
}

void LongWork::advance() {
    firstPercent_.reset();
    clock_ = {};
    if (document_.inGesture()) {
        delay_.start();
    } else if (task_) {
        polling_.start();
        job_.start([this, run = task_->run](const Progress& progress) {
            run(progress, {.yields = true});
            return [this] { done_ = true; };
        });
    } else {
        job_.start([this, prepare = setUp()](const Progress& progress) {
            return [this, task = prepare(progress.stop)] {
                task_ = task;
                task.collect();
            };
        });
    }
    emit changed();
}

} // namespace ballast
