#include "ui/jobs/job.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPointer>
#include <QScopeGuard>
#include <QThreadPool>

#include <atomic>
#include <map>
#include <mutex>

namespace ballast {
namespace {

/// Not the global pool: Qt 6.4 paints gradients there and waits, so long jobs would freeze the
/// window.
QThreadPool& pool(Job::Turn turn) {
    static std::map<Job::Turn, QPointer<QThreadPool>> pools;
    QPointer<QThreadPool>& threads = pools[turn];
    if (!threads) {
        threads = new QThreadPool(QCoreApplication::instance());
        // Long work and assessments each hold a thread, and must not keep the panels waiting.
        threads->setMaxThreadCount(turn == Job::Turn::Queued ? QThread::idealThreadCount() + 2
                                                             : 32);
    }
    return *threads;
}

/// Held while work or a result is handed to Qt. That keeps a Job from being destroyed between the
/// check for a stop and the posting.
std::mutex handingOver;

/// Qt's own locks order the two threads already, but ThreadSanitizer cannot see those.
void takeOver() {
    const std::scoped_lock lock(handingOver);
}

} // namespace

struct Job::Run {
    std::stop_source stop;
    std::atomic<const char*> step = "";
    int percent = -1;
    QThreadPool* threads = nullptr;
    /// It has one of them. This is read and written while `handingOver` is held.
    bool working = false;

    /// A library may be slow to stop. Meanwhile the pool has a thread more, so that nothing waits.
    // NOLINTNEXTLINE(readability-make-member-function-const): it stops the run.
    void cancel() {
        const std::scoped_lock lock(handingOver);
        stop.request_stop();
        if (working) {
            threads->setMaxThreadCount(threads->maxThreadCount() + 1);
        }
    }

    void begin() {
        const std::scoped_lock lock(handingOver);
        throwIfCancelled(stop.get_token());
        working = true;
    }

    void end() {
        const std::scoped_lock lock(handingOver);
        if (std::exchange(working, false) && stop.stop_requested()) {
            threads->setMaxThreadCount(threads->maxThreadCount() - 1);
        }
    }

    void post(Job* job, std::function<void()> action) const {
        const std::scoped_lock lock(handingOver);
        if (!stop.stop_requested()) {
            const auto unlessStale = [token = stop.get_token(), action = std::move(action)] {
                takeOver();
                if (!token.stop_requested()) {
                    action();
                }
            };
            QMetaObject::invokeMethod(job, unlessStale, Qt::QueuedConnection);
        }
    }
};

Job::~Job() {
    cancel();
}

QString Job::step() const {
    return run_ ? run_->step.load() : "";
}

void Job::cancel() {
    if (const std::shared_ptr<Run> run = std::exchange(run_, nullptr)) {
        run->cancel();
    }
}

bool Job::awaitAll(std::chrono::milliseconds patience) {
    const QDeadlineTimer deadline(patience);
    return std::ranges::all_of(std::array{Turn::Queued, Turn::AtOnce}, [&](Turn turn) {
        return pool(turn).waitForDone(static_cast<int>(deadline.remainingTime()));
    });
}

void Job::start(Work work, Turn turn) {
    cancel();
    run_ = std::make_shared<Run>();
    const std::scoped_lock lock(handingOver);
    run_->threads = &pool(turn);
    run_->threads->start([this, run = run_, work = std::move(work)] {
        takeOver();
        const QScopeGuard ending([&] { run->end(); });
        const auto report = [&](double share) {
            const int percent = static_cast<int>(100 * share);
            if (std::exchange(run->percent, percent) != percent) {
                run->post(this, [this, percent] { emit progressed(percent); });
            }
        };
        Delivery delivery;
        try {
            run->begin();
            delivery =
                work({run->stop.get_token(), report, [&](const char* step) { run->step = step; }});
        } catch (const Cancelled&) {
            return;
        } catch (const std::bad_alloc&) {
            delivery = [this] { emit failed("there is not enough memory"); };
        } catch (const std::exception& error) {
            delivery = [this, message = QString(error.what())] { emit failed(message); };
        }
        run->post(this, [this, delivery = std::move(delivery)] {
            run_.reset();
            delivery();
            emit finished();
        });
    });
}

} // namespace ballast
