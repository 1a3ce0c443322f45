#include "ui/model/recovery.h"

#include "core/text/failure.h"
#include "core/text/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace pourslide {
namespace {

constexpr int draftVersion = 1; // docs/formats.md gives the layout.

QDir folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pourslide/drafts"};
}

} // namespace

Recovery::Recovery(Document& document)
    : m_document(document), m_file(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_lock(m_file + ".lock") {
    m_due.setSingleShot(true);
    m_due.setInterval(300);
    connect(&m_due, &QTimer::timeout, this, &Recovery::keep);
    const auto remind = [this] {
        if (!m_due.isActive() && (m_document.isModified() || m_lock.isLocked())) {
            m_due.start();
        }
    };
    connect(&document, &Document::reread, this, remind);
    connect(&document, &Document::stateChanged, this, remind);
}

Recovery::~Recovery() {
    QFile::remove(m_file);
}

bool Recovery::keep() {
    if (!m_document.isModified()) {
        QFile::remove(m_file);
        m_lock.unlock();
        return true;
    }
    const QJsonObject draft{{"version", draftVersion},
                            {"path", m_document.path()},
                            {"title", m_document.title()},
                            {"problem", m_document.input()->problem().id()},
                            {"text", m_document.input()->source().typed()}};
    if (!m_lock.isLocked() && !(folder().mkpath(".") && m_lock.tryLock())) {
        return false;
    }
    try {
        writeAtomically(m_file, QJsonDocument(draft).toJson());
    } catch (const Failure&) {
        return false; // The text is still in the window, and the next edit tries again.
    }
    return true;
}

std::optional<Recovery::Draft> Recovery::leftBehind() {
    for (const QFileInfo& entry : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(entry.filePath() + ".lock");
        lock.setStaleLockTime(0); // Stale only if its process is gone.
        QFile file(entry.filePath());
        if (!lock.tryLock() || !file.open(QIODevice::ReadOnly)) {
            continue;
        }
        if (const QJsonDocument draft = QJsonDocument::fromJson(file.readAll());
            draft["version"] == draftVersion) {
            return Draft{entry.filePath(), draft["path"].toString(), draft["title"].toString(),
                         draft["problem"].toString(), draft["text"].toString()};
        }
    }
    return std::nullopt;
}

void Recovery::restore(const Draft& draft) {
    const auto problem = std::ranges::find(allProblems(), draft.problem, &Problem::id);
    m_document.openEdits(draft.path, draft.title, draft.text,
                         problem == allProblems().end() ? nullptr : *problem);
    if (m_document.isModified() && keep()) {
        QFile::remove(draft.file);
    }
}

} // namespace pourslide
