#pragma once

#include "ui/model/document.h"

#include <QLockFile>

namespace pourslide {

/// Keeps a copy of unsaved edits on the disk, which outlives this object only if the process is killed.
class Recovery : public QObject {
public:
    /// Edits that a process which no longer runs has left behind.
    struct Draft {
        QString file; ///< Where the draft is kept.
        QString path; ///< Of the text; empty if it had none.
        QString title;
        QString problem;
        QString text;
    };

    explicit Recovery(Document& document);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// The newest.
    [[nodiscard]] static std::optional<Draft> leftBehind();
    /// Opens a draft as unsaved edits. Its file goes once this object has its own copy.
    void restore(const Draft& draft);

private:
    /// Says whether the disk now agrees with the document.
    bool keep();

    Document& m_document;
    QString m_file;
    QLockFile m_lock; ///< Tells other processes that the draft is in use.
    QTimer m_due;
};

} // namespace pourslide
