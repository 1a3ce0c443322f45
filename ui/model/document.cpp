#include "ui/model/document.h"

#include "core/text/failure.h"
#include "core/text/files.h"
#include "core/text/lines.h"
#include "core/text/tr.h"

#include <QFileInfo>
#include <QPlainTextDocumentLayout>
#include <QTextCursor>

namespace pourslide {
namespace {

bool isSmallEnoughToEdit(const Source& source) {
    if (source.size() > Document::longestEditableText) {
        return false;
    }
    for (Line line(source.plain()); line; line = line.next()) {
        if (line.span().size() > Document::longestEditableLine) {
            return false;
        }
    }
    return true;
}

} // namespace

Document::Reading::Reading(Source source, const Problem* problem, Progress& progress)
    : input(std::move(source), problem, progress), lines(input, progress),
      isEditable(isSmallEnoughToEdit(input.source())) {}

Document::Document(Tasks& tasks) : m_tasks(tasks) {
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    m_edited.setSingleShot(true);
    connect(&m_text, &QTextDocument::contentsChanged, &m_edited, qOverload<>(&QTimer::start));
    connect(&m_edited, &QTimer::timeout, this, &Document::readEdits);
    connect(&m_text, &QTextDocument::modificationChanged, this, &Document::stateChanged);
    connect(&m_watch, &FileWatch::changed, this, [this] { isModified() ? emit conflicted() : reload(); });
    connect(&m_watch, &FileWatch::removed, this, [this] {
        m_text.setModified(m_isEditable); // This is now the only copy.
        emit fileRemoved();
    });
    openText({}, {});
}

QString Document::title() const {
    return m_path.isEmpty() ? m_title : QFileInfo(m_path).fileName();
}

void Document::open(const QString& path, const Problem* problem) {
    readFile(path, problem, [this, path, problem](SharedReading reading, const FileWatch::Stamp& stamp) {
        const bool isFile = path != standardInput && QFileInfo(path).isFile();
        adoptNew(std::move(reading), isFile ? QFileInfo(path).absoluteFilePath() : QString(),
                 displayName(path), problem);
        m_watch.watch(m_path, stamp);
    });
}

void Document::openText(const QString& title, const QString& text, const Problem* problem) {
    // Text from the clipboard comes with any line endings, as a file does.
    std::optional<DecodedText> decoded = decode(text.toUtf8());
    if (!decoded || decoded->utf8.size() > maxFileSize) {
        emit m_tasks.failed(Tr::tr("This text cannot be opened: it is binary data or larger than 256 MiB."));
        return;
    }
    readText({title, std::move(*decoded)}, problem, [this, title, problem](SharedReading reading) {
        adoptNew(std::move(reading), {}, title, problem);
        m_watch.watch({}, {});
    });
}

void Document::openEdits(const QString& path, const QString& title, const QString& text,
                         const Problem* problem) {
    m_loading.cancel();
    Progress unwatched;
    adoptNew(std::make_shared<const Reading>(Source(title, text), problem, unwatched), path, title, problem);
    m_watch.watch(path, FileWatch::Stamp::of(path));
    m_text.setModified(true);
}

void Document::reload() {
    const int revision = m_text.revision();
    readFile(m_path, m_chosenProblem, [this, revision](SharedReading reading, const FileWatch::Stamp& stamp) {
        m_watch.watch(m_path, stamp);
        if (isModified() && m_text.revision() != revision) {
            emit conflicted(); // The user typed while the file was being read.
            return;
        }
        m_reading = std::move(reading);
        const Source& source = m_reading->input.source();
        m_form = source.form();
        const bool wasEditable = std::exchange(m_isEditable, m_reading->isEditable);
        if (!wasEditable || !m_isEditable) {
            m_text.setPlainText(m_isEditable ? source.typed() : QString());
        } else if (source.typed() != editedText()) {
            QTextCursor all(&m_text);
            all.select(QTextCursor::Document);
            all.insertText(source.typed());
        }
        m_text.setModified(false);
        emit reread();
        emit stateChanged();
    });
}

void Document::setProblem(const Problem& problem) {
    readEdits();
    readText(m_reading->input.source(), &problem, [this, &problem](SharedReading reading) {
        m_chosenProblem = &problem;
        m_reading = std::move(reading);
        emit reread();
    });
}

void Document::readAgain() {
    readEdits();
    readText(m_reading->input.source(), &m_reading->input.problem(), [this](SharedReading reading) {
        m_reading = std::move(reading);
        emit reread();
    });
}

void Document::replace(Span span, const QString& text) {
    QTextCursor cursor(&m_text);
    cursor.setPosition(span.begin);
    cursor.setPosition(span.end, QTextCursor::KeepAnchor);
    cursor.beginEditBlock();
    cursor.insertText(text);
    cursor.endEditBlock();
    readEdits();
}

void Document::tidy() {
    readEdits();
    const std::shared_ptr<const Input> read = input();
    if (read->diagnostics().errorCount() > 0) {
        throw Failure(Tr::tr("Correct the errors first: tidying would lose the cases that cannot be read."));
    }
    const QString strict = QString::fromStdString(read->problem().strictInput(read->cases()));
    if (std::exchange(m_form, {}) != TextForm{}) {
        m_text.setModified(true);
    }
    if (strict != editedText()) {
        replace({0, read->source().size()}, strict);
    }
}

void Document::saveAs(const QString& path) {
    auto saved = [this, path, reading = m_reading] {
        if (m_isEditable || reading == m_reading) {
            m_path = QFileInfo(path).absoluteFilePath();
            m_watch.watch(m_path, FileWatch::Stamp::of(m_path));
            m_text.setModified(false);
            emit stateChanged();
        }
    };
    if (m_isEditable) {
        writeAtomically(path, encode(editedText(), m_form));
        saved();
        return;
    }
    m_loading.cancel();
    m_loading = m_tasks.start(Tr::tr("Saving"), [saved, path, read = input(), form = m_form](Progress&) {
        writeAtomically(path, encode(read->source().typed(), form));
        return saved;
    });
}

void Document::readFile(const QString& path, const Problem* problem, const Adopt& adopt) {
    m_loading.cancel();
    m_loading = m_tasks.start(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), [=](Progress& progress) {
        const auto stamp = FileWatch::Stamp::of(path);
        auto reading = std::make_shared<const Reading>(readSource(path, progress), problem, progress);
        if (reading->input.caseCount() == 0) {
            reading->input.requireNoErrors();
        }
        return [=] { adopt(reading, stamp); };
    });
}

void Document::readText(Source source, const Problem* problem,
                        const std::function<void(SharedReading)>& adopt) {
    m_loading.cancel();
    if (source.size() <= 2 * longestEditableText) {
        Progress unwatched;
        adopt(std::make_shared<const Reading>(std::move(source), problem, unwatched));
        return;
    }
    m_loading =
        m_tasks.start(Tr::tr("Reading %1").arg(title()), [=, text = std::move(source)](Progress& progress) {
            return [adopt, reading = std::make_shared<const Reading>(text, problem, progress)] {
                adopt(reading);
            };
        });
}

void Document::adoptNew(SharedReading reading, const QString& path, const QString& title,
                        const Problem* problem) {
    m_reading = std::move(reading);
    m_path = path;
    m_title = title;
    m_chosenProblem = problem;
    m_form = m_reading->input.source().form();
    m_isEditable = m_reading->isEditable;
    m_text.setPlainText(m_isEditable ? m_reading->input.source().typed() : QString());
    m_text.setModified(false);
    emit opened();
    emit stateChanged();
}

void Document::readEdits() {
    const Source& source = m_reading->input.source();
    const QString text = editedText();
    if (!m_isEditable || text == source.typed()) {
        return;
    }
    Source edited(source.name(), text);
    // A chosen problem holds until the text turns into another kind of input altogether.
    if (m_chosenProblem != nullptr && m_chosenProblem->resemblance(edited) == 0 &&
        detectProblem(edited).resemblance(edited) > 2) {
        m_chosenProblem = nullptr;
    }
    Progress unwatched;
    m_reading = std::make_shared<const Reading>(std::move(edited), m_chosenProblem, unwatched);
    emit reread();
}

QString Document::editedText() const {
    // toPlainText() would turn no-break spaces into spaces.
    return m_text.toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

} // namespace pourslide
