#include "ui/model/file_watch.h"

#include <QFileInfo>

namespace pourslide {

FileWatch::Stamp FileWatch::Stamp::of(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? Stamp{info.size(), info.lastModified(), info.birthTime()} : Stamp{};
}

FileWatch::FileWatch() {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(120);
    connect(&m_quiet, &QTimer::timeout, this, &FileWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_quiet.isActive()) { // A busy folder must not put the look off for ever.
            m_quiet.start();
        }
    });
}

void FileWatch::watch(const QString& path, const Stamp& stamp) {
    m_path = path;
    m_stamp = stamp;
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    if (!path.isEmpty()) {
        // The folder tells of a file that is renamed into place, which a watch on the old file misses.
        m_watcher.addPath(QFileInfo(path).absolutePath());
        m_quiet.start();
    }
    if (!path.isEmpty() && stamp.size >= 0) {
        m_watcher.addPath(path);
    }
}

void FileWatch::look() {
    const Stamp now = Stamp::of(m_path);
    if (m_path.isEmpty() || now == m_stamp) {
        return;
    }
    watch(m_path, now);
    if (now.size < 0) {
        emit removed();
    } else {
        emit changed();
    }
}

} // namespace pourslide
