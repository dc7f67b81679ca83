#include "ui/jobs/file_jobs.h"

#include <algorithm>
#include <stdexcept>

namespace ballast {

void FileJobs::start(const QString& path, const Work& work) {
    auto job = std::ranges::find_if_not(jobs_, &Job::isRunning);
    if (job == jobs_.end()) {
        job = jobs_.emplace(jobs_.end());
        connect(&*job, &Job::failed, this, &FileJobs::failed);
    }
    emit started(*job, "Writing " + path);
    job->start([this, work](const Progress& progress) {
        return [this, ending = work(progress)] {
            try {
                emit wrote(ending());
            } catch (const std::runtime_error& error) {
                emit failed(error.what());
            }
        };
    });
}

bool FileJobs::isBusy() const {
    return std::ranges::any_of(jobs_, &Job::isRunning);
}

} // namespace ballast
