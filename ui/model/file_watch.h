#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace pourslide {

/// Tells when another program changes, replaces or removes one file.
class FileWatch : public QObject {
    Q_OBJECT
public:
    /// Tells one version of a file from another without reading it.
    struct Stamp {
        qint64 size = -1; ///< -1 if there is no file.
        QDateTime modified;
        QDateTime born;

        [[nodiscard]] static Stamp of(const QString& path);
        bool operator==(const Stamp&) const = default;
    };

    FileWatch();

    /// Watches `path`, whose known version is `stamp`. An empty path watches nothing.
    void watch(const QString& path, const Stamp& stamp);

signals:
    void changed();
    void removed();

private:
    void look();

    QString m_path;
    Stamp m_stamp;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet; ///< Editors save in several writes and renames; this waits for the last.
};

} // namespace pourslide
