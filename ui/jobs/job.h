#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <chrono>
#include <memory>

namespace ballast {

/// Runs one piece of work at a time off the GUI thread. Work captures values, never references,
/// and returns what to do with its result. That runs on the GUI thread, unless the work has been
/// cancelled or replaced in the meantime.
class Job : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(const Progress&)>;

    using QObject::QObject;
    ~Job() override;

    /// Whether work queues for a thread, or is so short and urgent that it gets one of its own.
    enum class Turn { Queued, AtOnce };

    /// Cancels what is running.
    void start(Work work, Turn turn = Turn::Queued);
    void cancel();
    bool isRunning() const { return run_ != nullptr; }
    /// What the running work announced last, or nothing.
    QString step() const;

    /// Waits for the threads of all jobs, cancelled ones too. False if some are still at work.
    static bool awaitAll(std::chrono::milliseconds patience);

signals:
    void progressed(int percent);
    /// The work threw, with this message.
    void failed(const QString& message);
    /// After the delivery or `failed`, and not after `cancel`.
    void finished();

private:
    struct Run;
    std::shared_ptr<Run> run_;
};

} // namespace ballast
