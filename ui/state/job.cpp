#include "ui/state/job.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace ballast {
namespace {

/// Not the global pool: Qt 6.4 paints gradients there and waits, so long jobs would freeze the
/// window.
QThreadPool& pool() {
    static QPointer<QThreadPool> threads;
    if (!threads) {
        threads = new QThreadPool(QCoreApplication::instance());
        // A cancelled job may hold on to its thread until the end of a large product.
        threads->setMaxThreadCount(QThread::idealThreadCount() + 2);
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
        const std::scoped_lock lock(handingOver);
        run->stop.request_stop();
    }
}

void Job::start(Work work) {
    cancel();
    run_ = std::make_shared<Run>();
    const std::scoped_lock lock(handingOver);
    pool().start([this, run = run_, work = std::move(work)] {
        takeOver();
        const auto report = [&](double share) {
            const int percent = static_cast<int>(100 * share);
            if (std::exchange(run->percent, percent) != percent) {
                run->post(this, [this, percent] { emit progressed(percent); });
            }
        };
        Delivery delivery;
        try {
            throwIfCancelled(run->stop.get_token());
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
