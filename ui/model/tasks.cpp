#include "ui/model/tasks.h"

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

void Tasks::Handle::cancel() const {
    if (const auto progress = m_progress.lock()) {
        progress->cancel();
    }
}

bool Tasks::Handle::isRunning() const {
    const auto progress = m_progress.lock();
    return progress && !progress->isCancelled();
}

Tasks::Handle Tasks::start(const QString& title, Work work, Stake stake) {
    Task& task = m_running.emplace_back(Task{title, stake, std::make_shared<Progress>()});
    Handle handle;
    handle.m_progress = task.progress;
    task.thread = std::jthread([this, &task, work = std::move(work), weak = handle.m_progress] {
        if (const auto message = failureOf([&] { task.finish = work(*task.progress); })) {
            task.finish = [this, message] { emit failed(*message); };
        }
        QMetaObject::invokeMethod(this, [this, weak] { collect(weak); }, Qt::QueuedConnection);
    });
    emit changed();
    return handle;
}

void Tasks::collect(const std::weak_ptr<Progress>& progress) {
    const auto task = std::ranges::find(m_running, progress.lock(), &Task::progress);
    if (task == m_running.end()) {
        return;
    }
    task->thread.join();
    const Finish finish = task->progress->isCancelled() ? nullptr : std::move(task->finish);
    m_running.erase(task);
    if (const auto message = finish ? failureOf(finish) : std::nullopt) {
        emit failed(*message);
    }
    emit changed();
}

bool Tasks::isWriting() const {
    return std::ranges::any_of(m_running, [](const Task& task) {
        return task.stake == Stake::UsersFile && !task.progress->isCancelled();
    });
}

std::optional<Tasks::Status> Tasks::newest() const {
    const auto task = std::find_if(m_running.rbegin(), m_running.rend(),
                                   [](const Task& running) { return !running.progress->isCancelled(); });
    return task == m_running.rend() ? std::nullopt
                                    : std::optional(Status{task->title, task->progress->fraction()});
}

void Tasks::cancelNewest() {
    const auto task = std::find_if(m_running.rbegin(), m_running.rend(),
                                   [](const Task& running) { return !running.progress->isCancelled(); });
    if (task != m_running.rend()) {
        task->progress->cancel();
        emit changed();
    }
}

void Tasks::cancel(const Handle& work) {
    work.cancel();
    emit changed();
}

void Tasks::stopAll() {
    for (Task& task : m_running) {
        task.progress->cancel();
    }
    m_running.clear();
}

} // namespace pourslide
