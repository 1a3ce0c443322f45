#include "core/service/jobs.h"

#include "core/text/tr.h"

#include <algorithm>

namespace pourslide {

namespace {

/// Runs `act`, and returns the message of what it throws. To be cancelled is no failure.
std::optional<QString> failureOf(const std::function<void()>& act) {
    try {
        act();
    } catch (const Cancelled&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return Tr::tr("there is not enough memory for this input");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
    return std::nullopt;
}

} // namespace

void Jobs::Handle::cancel() const {
    if (const auto progress = m_progress.lock()) {
        progress->cancel();
    }
}

bool Jobs::Handle::isRunning() const {
    const auto progress = m_progress.lock();
    return progress && !progress->isCancelled();
}

Jobs::Jobs() {
    connect(
        this, &Jobs::posted, this,
        [this] {
            std::unique_lock lock(m_postMutex);
            const std::function<void()> act = std::move(m_post.front());
            m_post.pop_front();
            lock.unlock();
            act();
        },
        Qt::QueuedConnection);
}

void Jobs::post(std::function<void()> act) {
    const std::scoped_lock lock(m_postMutex);
    m_post.push_back(std::move(act));
    emit posted(QPrivateSignal());
}

Jobs::Handle Jobs::start(const QString& title, Work work, Kind kind) {
    Job& job = m_running.emplace_back(Job{title, kind, std::make_shared<Progress>()});
    Handle handle;
    handle.m_progress = job.progress;
    job.thread = std::jthread([this, &job, work = std::move(work), weak = handle.m_progress] {
        if (const auto message = failureOf([&] { job.finish = work(*job.progress); })) {
            job.finish = [this, message] { emit failed(*message); };
        }
        post([this, weak] { collect(weak); });
    });
    emit changed();
    return handle;
}

void Jobs::collect(const std::weak_ptr<Progress>& progress) {
    const auto job = std::ranges::find(m_running, progress.lock(), &Job::progress);
    if (job == m_running.end()) {
        return;
    }
    job->thread.join();
    const Finish finish = job->progress->isCancelled() ? nullptr : std::move(job->finish);
    m_running.erase(job);
    if (const auto message = finish ? failureOf(finish) : std::nullopt) {
        emit failed(*message);
    }
    emit changed();
}

bool Jobs::isWriting() const {
    return std::ranges::any_of(m_running, [](const Job& job) {
        return job.kind == Kind::WritesFile && !job.progress->isCancelled();
    });
}

std::optional<Jobs::Status> Jobs::newest() const {
    const auto job = std::find_if(m_running.rbegin(), m_running.rend(),
                                  [](const Job& running) { return !running.progress->isCancelled(); });
    return job == m_running.rend() ? std::nullopt
                                   : std::optional(Status{job->title, job->progress->fraction()});
}

void Jobs::cancelNewest() {
    const auto job = std::find_if(m_running.rbegin(), m_running.rend(),
                                  [](const Job& running) { return !running.progress->isCancelled(); });
    if (job != m_running.rend()) {
        job->progress->cancel();
        emit changed();
    }
}

void Jobs::cancel(const Handle& work) {
    work.cancel();
    emit changed();
}

void Jobs::stopAll() {
    for (Job& job : m_running) {
        job.progress->cancel();
    }
    m_running.clear();
}

} // namespace pourslide
