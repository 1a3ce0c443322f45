#pragma once

#include "ui/model/selection.h"

#include <deque>
#include <map>

namespace pourslide {

/// Owns the answers that take work. They are made off the GUI thread, one at a time: the current case's
/// first, then those that are on view.
class Answers : public QObject {
    Q_OBJECT

public:
    Answers(Document& document, Selection& selection, Jobs& jobs);

    /// The best known answer to a good case of the open input. Null if there is none yet; it then comes with
    /// `changed()`, for as long as it is asked for again at each of those.
    [[nodiscard]] SharedAnswer of(CaseIndex index, const Case& item);

    /// Names what a good case of the open input asks.
    [[nodiscard]] std::string keyOf(const Case& item) const;

    /// Null if there is none. Unlike `of()`, it asks for no work.
    [[nodiscard]] SharedAnswer bestFor(const std::string& key) const;
    /// Whether the work that a current case is given has been done on it.
    [[nodiscard]] bool isSettled(const std::string& key) const;
    /// Keeps what is better in an answer that was found elsewhere, as in a game.
    void offer(const std::string& key, const SharedAnswer& answer);

    /// What is known now, for another thread to write out.
    [[nodiscard]] KnownAnswers known() const;

    /// How hard the current case is being worked on. Nothing if it is not.
    [[nodiscard]] std::optional<Effort::Patience> currentWork() const;

    /// Works on the current case until its answer is final, another case is chosen, or `stop()`.
    void perfect();
    void stop();

signals:
    void changed();

private:
    struct Entry {
        SharedAnswer best;
        std::optional<Effort::Patience> tried; ///< The most that work on it has been given.
    };

    struct Job {
        std::string key;
        CaseIndex index = 0;
        Case item;
        Effort::Patience patience = Effort::Patience::Brief;
    };

    [[nodiscard]] bool isDue(const Job& job) const;
    void keep(const std::string& key, const SharedAnswer& answer);
    void followSelection();
    void startNext();
    void start(const Job& job);
    void end();

    Document& m_document;
    Selection& m_selection;
    Jobs& m_jobs;
    std::map<std::string, Entry> m_entries;
    std::optional<Job> m_current; ///< Nothing if the current case is bad, or has an instant answer.
    std::deque<Job> m_asked;      ///< Since the last turn of the event loop.
    std::deque<Job> m_waiting;
    std::optional<Job> m_running;
    Jobs::Handle m_work;
    std::uint64_t m_runs = 0;
    bool m_isStopped = false; ///< By the user, until another case is chosen.
    QTimer m_turn;
};

} // namespace pourslide
