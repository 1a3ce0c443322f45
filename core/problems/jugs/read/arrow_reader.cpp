#include "core/problems/jugs/read/arrow_reader.h"

#include "core/problems/jugs/read/jug_fields.h"
#include "core/text/sample.h"
#include "core/text/tr.h"

#include <algorithm>

namespace pourslide {

namespace {

using jugs::Amount;
using jugs::Jug;
using Fields = std::vector<Field>;

Span withoutItsComment(const Line& line) {
    return {line.span().begin, line.span().begin + static_cast<Offset>(withoutComment(line.text()).size())};
}

/// One line as a task, or as the first fault in it.
class ArrowLine {
public:
    ArrowLine(const Source& source, const Line& line, const JugJudge& judge)
        : m_source(source), m_span(withoutItsComment(line)), m_arrow(arrowIn(source, m_span)),
          m_task{.cost = judge.cost} {
        while (m_span.size() > 0 && isSpace(source.plain()[m_span.end - 1])) {
            --m_span.end;
        }
        m_fields = fieldsIn({m_span.begin, m_arrow ? m_arrow->begin : m_span.end});
    }

    [[nodiscard]] bool isEmpty() const { return !m_arrow && m_fields.empty(); }
    [[nodiscard]] bool isTitle() const {
        return !m_fields.empty() && m_fields[0].kind == FieldKind::NoNumber &&
               (m_fields.size() == 1 || m_fields[1].kind == FieldKind::NoNumber);
    }

    [[nodiscard]] std::optional<AnnouncedCount> count() const {
        return !m_arrow && m_fields.size() == 1 && m_fields[0].isUsable()
                   ? std::optional(AnnouncedCount{m_span, m_fields[0].value})
                   : std::nullopt;
    }

    [[nodiscard]] Case read() && {
        Fields goals = m_arrow ? fieldsIn({m_arrow->end, m_span.end}) : Fields();
        if (!m_arrow && m_fields.size() == fieldsPerCase) {
            goals.push_back(m_fields.back());
            m_fields.pop_back();
        } else if (!m_arrow) {
            fail({m_span.end, m_span.end},
                 Tr::tr("the goal is missing; write it after an arrow, as in 8 5 3 from 8 0 0 -> 4"));
        }
        const auto from =
            std::ranges::find_if(m_fields, [&](const Field& field) { return says(field, "from"); });
        const bool namesTap = !m_fields.empty() && says(m_fields.back(), "tap");
        const auto end = m_fields.end() - (namesTap ? 1 : 0);
        readCapacities({m_fields.begin(), std::min(from, end)});
        if (from != m_fields.end()) {
            m_task.hasTap = namesTap;
            readStart(*from, {from + 1, end});
        }
        readGoals(goals);
        return m_fault ? Case{*m_fault, m_span} : Case{m_task, m_span};
    }

private:
    [[nodiscard]] Fields fieldsIn(Span span) const {
        constexpr std::size_t moreThanAnyCaseHas = 20;
        Fields fields;
        FieldScanner scanner(Line(m_source.plain().substr(0, span.end), span.begin), m_source);
        for (std::optional<Field> field; fields.size() < moreThanAnyCaseHas && (field = scanner.next());) {
            fields.push_back(*field);
        }
        return fields;
    }

    [[nodiscard]] bool says(const Field& field, std::string_view word) const {
        return std::ranges::equal(m_source.plain(field.span), word, {}, toUpper, toUpper);
    }

    void fail(Span place, const QString& cause) { m_fault = m_fault.value_or(BadCase{place, cause}); }

    Amount amountOf(const Field& field) {
        if (field.kind == FieldKind::NoNumber) {
            fail(field.span,
                 Tr::tr("\"%1\" is not a number; a case is written like 8 5 3 from 8 0 0 -> 4 4 *")
                     .arg(m_source.excerpt(field.span)));
        } else if (field.kind == FieldKind::ThreeDecimals || field.isGrouped) {
            fail(field.span, Tr::tr("%1 can be read in two ways; write each number as plain digits")
                                 .arg(m_source.excerpt(field.span)));
        } else if (!field.isUsable()) {
            fail(field.span, complaintAbout(field, m_source));
        }
        return field.value;
    }

    std::vector<Amount> amountsOf(std::span<const Field> fields) {
        std::vector<Amount> amounts;
        for (const Field& field : fields) {
            amounts.push_back(amountOf(field));
        }
        return amounts;
    }

    void readCapacities(std::span<const Field> fields) {
        const std::vector<Amount> amounts = amountsOf(fields);
        if (amounts.size() < 2 || amounts.size() > jugs::mostJugs) {
            fail(amounts.size() < 2 ? m_span : fields[jugs::mostJugs].span,
                 Tr::tr("a puzzle has 2 to 6 jugs; write their capacities first"));
            return;
        }
        m_task.count = static_cast<int>(amounts.size());
        std::ranges::copy(amounts, m_task.capacity.each.begin());
    }

    void readStart(const Field& from, std::span<const Field> fields) {
        const std::vector<Amount> amounts = amountsOf(fields);
        if (std::ssize(amounts) != m_task.count) {
            fail(from.span, Tr::tr("the start needs one amount for each of the %1 jugs, and has %2")
                                .arg(m_task.count)
                                .arg(amounts.size()));
            return;
        }
        for (const Jug jug : m_task.jugs()) {
            m_task.start[jug] = amounts[indexOf(jug)];
            if (m_task.start[jug] > m_task.capacity[jug]) {
                fail(fields[indexOf(jug)].span, Tr::tr("jug %1 cannot start with %2; it holds only %3")
                                                    .arg(letterOf(jug))
                                                    .arg(m_task.start[jug])
                                                    .arg(m_task.capacity[jug]));
            }
        }
    }

    void readGoals(const Fields& fields) {
        if (fields.size() == 1) {
            m_task.target = amountOf(fields[0]);
        } else if (std::ssize(fields) == m_task.count) {
            m_task.aim = jugs::Aim::EachJug;
            for (const Jug jug : m_task.jugs()) {
                const Field& field = fields[indexOf(jug)];
                m_task.goals[jug] = says(field, "*") ? std::nullopt : std::optional(amountOf(field));
            }
        } else {
            fail(
                m_arrow.value_or(m_span),
                Tr::tr(
                    "the goal is one amount for any jug, or one for each of the %1 jugs, with * for anything")
                    .arg(m_task.count));
        }
    }

    const Source& m_source;
    Span m_span;
    std::optional<Span> m_arrow;
    Fields m_fields; ///< Before the arrow.
    jugs::Task m_task;
    std::optional<BadCase> m_fault;
};

class ArrowReader final : public CaseReader {
public:
    ArrowReader(const Source& source, const JugJudge& judge, Diagnostics& notes)
        : m_source(source), m_judge(judge), m_line(firstDataLine(source, notes)) {}

    [[nodiscard]] std::unique_ptr<CaseReader> clone() const override {
        return std::make_unique<ArrowReader>(*this);
    }
    [[nodiscard]] Offset workDone() const override { return m_line.span().end; }

    [[nodiscard]] std::optional<Case> next(Diagnostics& notes) override {
        while (m_line) {
            const Line line = std::exchange(m_line, m_line.next());
            ArrowLine parts(m_source, line, m_judge);
            if (m_count == 0 && parts.isTitle()) {
                warnOfTitle(line.span(), m_source, notes);
            } else if (m_count == 0 && !m_announced && parts.count()) {
                m_announced = parts.count();
            } else if (!parts.isEmpty()) {
                ++m_count;
                return std::move(parts).read();
            }
        }
        if (m_count == 0) {
            notes.add({Severity::Error,
                       {},
                       Tr::tr("there is no case; write one, such as %1").arg("8 5 3 from 8 0 0 -> 4")});
        } else if (m_announced) {
            notes.add(m_announced->noteFor(m_count));
        }
        return std::nullopt;
    }

private:
    const Source& m_source;
    const JugJudge& m_judge;
    Line m_line;
    CaseIndex m_count = 0;
    std::optional<AnnouncedCount> m_announced;
};

} // namespace

std::unique_ptr<CaseReader> arrowReader(const Source& source, const JugJudge& judge, Diagnostics& notes) {
    return std::make_unique<ArrowReader>(source, judge, notes);
}

bool hasPourLine(const Source& source) {
    for (Line line = firstSampleLine(source); line; line = line.next()) {
        const Span span = withoutItsComment(line);
        const QString text = source.typed(span);
        if (isDigit(line.text().front()) &&
            (arrowIn(source, span) || text.contains(" from ", Qt::CaseInsensitive))) {
            return true;
        }
    }
    return false;
}

} // namespace pourslide
