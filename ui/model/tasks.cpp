#include "ui/model/tasks.h"

#include "core/text/tr.h"

#include <algorithm>

namespace pourslide {

void Tasks::Handle::cancel() const {
    if (const auto progress = m_progress.lock()) {
        progress->cancel();
    }
}

bool Tasks::Handle::isRunning() const {
    const auto progress = m_progress.lock();
    return progress && !progress->isCancelled();
}

Tasks::Handle Tasks::start(const QString& title, Work work) {
    Task& task = m_running.emplace_back(Task{title, std::make_shared<Progress>()});
    Handle handle;
    handle.m_progress = task.progress;
    task.thread = std::jthread([this, &task, work = std::move(work), weak = handle.m_progress] {
        const auto failWith = [&](const QString& message) {
            task.finish = [this, message] { emit failed(message); };
        };
        try {
            task.finish = work(*task.progress);
        } catch (const Cancelled&) {
            task.finish = nullptr;
        } catch (const std::bad_alloc&) {
            failWith(Tr::tr("there is not enough memory for this input"));
        } catch (const std::exception& error) {
            failWith(QString::fromUtf8(error.what()));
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
    if (finish) {
        finish();
    }
    emit changed();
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

void Tasks::stopAll() {
    for (Task& task : m_running) {
        task.progress->cancel();
    }
    m_running.clear();
}

} // namespace pourslide
