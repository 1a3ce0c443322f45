#pragma once

#include "core/judge/answer.h"
#include "ui/model/file_watch.h"
#include "ui/model/tasks.h"

#include <QTextDocument>

namespace pourslide {

/// The open input: its text, its file, its undo history and what was read from it. Views only observe it.
class Document : public QObject {
    Q_OBJECT
public:
    /// Past these, typing would stutter, and the text opens read-only.
    static constexpr int longestEditableText = 200'000;
    static constexpr int longestEditableLine = 10'000;

    explicit Document(Tasks& tasks);

    [[nodiscard]] std::shared_ptr<const Input> input() const { return {m_reading, &m_reading->input}; }
    [[nodiscard]] const AnswerLines& answerLines() const { return m_reading->lines; }
    /// Empty for a text that has no file.
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isEditable() const { return m_isEditable; }
    [[nodiscard]] bool isModified() const { return m_text.isModified(); }
    /// What an editor edits. Empty unless `isEditable()`.
    [[nodiscard]] QTextDocument& text() { return m_text; }

    /// Both read in the background if that takes long. If it fails, what is open stays as it is.
    /// A null `problem` is detected.
    void open(const QString& path, const Problem* problem = nullptr);
    void openText(const QString& title, const QString& text, const Problem* problem = nullptr);
    /// Opens `text` as unsaved edits of the file at `path`, which may be empty.
    void openEdits(const QString& path, const QString& title, const QString& text, const Problem* problem);
    /// Reads the file again, as an edit that can be undone.
    void reload();
    /// Reads the text as another problem.
    void setProblem(const Problem& problem);

    /// Reads the text again, for its messages in another language.
    void readAgain();

    /// One step that can be undone. Only if `isEditable()`.
    void replace(Span span, const QString& text);
    /// Rewrites the text in the judge's strict form. Throws `Failure` if that would lose a bad case.
    void tidy();
    /// Saves atomically, in the encoding and line endings that the file had. Throws `Failure`.
    /// A read-only text is saved in the background.
    void saveAs(const QString& path);

signals:
    /// Another text has taken the place of the old one.
    void opened();
    /// `input()` is new, after an edit, a reload or a change of problem.
    void reread();
    /// The title, the path or the modified mark.
    void stateChanged();
    /// The file changed while there are unsaved edits. Nothing was reloaded.
    void conflicted();
    void fileRemoved();

private:
    struct Reading {
        Reading(Source source, const Problem* problem, Progress& progress);

        Input input;
        AnswerLines lines;
        bool isEditable;
    };
    using SharedReading = std::shared_ptr<const Reading>;
    using Adopt = std::function<void(SharedReading, const FileWatch::Stamp&)>;

    void readFile(const QString& path, const Problem* problem, const Adopt& adopt);
    void readText(Source source, const Problem* problem, const std::function<void(SharedReading)>& adopt);
    void adoptNew(SharedReading reading, const QString& path, const QString& title, const Problem* problem);
    void readEdits();
    [[nodiscard]] QString editedText() const;

    Tasks& m_tasks;
    Tasks::Handle m_loading;
    SharedReading m_reading;
    const Problem* m_chosenProblem = nullptr;
    QString m_path;
    QString m_title;
    TextForm m_form;
    bool m_isEditable = true;
    QTextDocument m_text;
    QTimer m_edited; ///< Gathers the changes of one keystroke into one reading.
    FileWatch m_watch;
};

} // namespace pourslide
