#pragma once

#include "core/progress.h"

#include <QObject>

#include <deque>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <thread>

namespace pourslide {

/// Runs long work off the GUI thread, and knows what is running so that the window can show and cancel it.
class Jobs : public QObject {
    Q_OBJECT
public:
    /// What is left to do on the GUI thread once the work is done.
    using Finish = std::function<void()>;
    using Work = std::function<Finish(Progress&)>;

    /// Refers to one piece of work, or to none.
    class Handle {
    public:
        /// From now on, the work's `Finish` will not run.
        void cancel() const;
        [[nodiscard]] bool isRunning() const;

    private:
        friend class Jobs;
        std::weak_ptr<Progress> m_progress;
    };

    struct Status {
        QString title;
        double fraction = 0;
    };

    Jobs();
    ~Jobs() override { stopAll(); }
    Q_DISABLE_COPY_MOVE(Jobs)

    /// What is lost if work is cut off.
    enum class Kind { Ordinary, WritesFile };

    /// If `work` or its `Finish` throws, `failed()` carries the message.
    Handle start(const QString& title, Work work, Kind kind = Kind::Ordinary);

    /// Runs `act` on the GUI thread, soon. Any thread may call it.
    void post(std::function<void()> act);

    /// Whether a file that the user asked for is still being written.
    [[nodiscard]] bool isWriting() const;

    /// The newest work that has not been cancelled.
    [[nodiscard]] std::optional<Status> newest() const;
    void cancelNewest();
    /// As `Handle::cancel()`, and tells whoever shows the work.
    void cancel(const Handle& work);
    [[nodiscard]] bool isIdle() const { return m_running.empty(); }

    /// Cancels everything and waits for the threads.
    void stopAll();

signals:
    /// Some work has started or ended.
    void changed();
    void failed(const QString& message);
    void posted(QPrivateSignal);

private:
    struct Job {
        QString title;
        Kind kind = Kind::Ordinary;
        std::shared_ptr<Progress> progress;
        Finish finish;
        std::jthread thread;
    };

    void collect(const std::weak_ptr<Progress>& progress);

    std::list<Job> m_running;

    // Qt could carry these itself, but ThreadSanitizer cannot see Qt's locks, and could then check nothing.
    std::mutex m_postMutex;
    std::deque<std::function<void()>> m_post;
};

} // namespace pourslide
