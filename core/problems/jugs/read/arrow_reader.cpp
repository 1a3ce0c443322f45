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

using Label = Field::Label;

/// One line as a task, or as the first fault in it.
class ArrowLine {
public:
    ArrowLine(const Source& source, const Line& line)
        : m_source(source), m_line(line), m_span(line.content()),
          m_arrow(Tokenizer(source, m_span).takeThrough(Token::Kind::Arrow)) {
        FieldScanner scanner(source, {m_span.begin, m_arrow.span.begin});
        m_fields = fieldsOf(scanner);
        if (m_arrow) {
            FieldScanner afterArrow = scanner.continuedIn({m_arrow.span.end, m_span.end});
            m_goals = fieldsOf(afterArrow);
        } else {
            separateGoals();
        }
    }

    [[nodiscard]] bool isEmpty() const { return !m_arrow && m_fields.empty() && m_goals.empty(); }

    [[nodiscard]] bool isTitle() const {
        const bool hasGoal = m_arrow && std::ranges::any_of(m_goals, &Field::isUsable) &&
                             std::ranges::any_of(m_fields, &Field::isUsable);
        const bool startsWithArrow = m_arrow && m_fields.empty();
        return !isEmpty() && !hasGoal && !startsWithArrow && !isJugData(m_line, m_source);
    }

    [[nodiscard]] ArrowEvidence evidence() const {
        if (m_fields.empty() ||
            !(m_fields[0].isUsable() || isDigit(m_source.plain(m_fields[0].span).front()))) {
            return ArrowEvidence::None;
        }
        if (m_arrow && m_goals.size() == 1 && m_fields.size() >= 2 && m_fields.size() <= jugs::mostJugs &&
            std::ranges::all_of(m_fields, &Field::isUsable)) {
            return ArrowEvidence::Certain;
        }
        const bool isTriple = m_fields.size() == 2 && m_goals.size() == 1 && m_goals[0].label != Label::Total;
        return m_arrow || findStart() != m_fields.end() || (!m_goals.empty() && !isTriple)
                   ? ArrowEvidence::Likely
                   : ArrowEvidence::None;
    }

    /// The capacities, if they could also be fewer numbers, as "1 500 2 500" could.
    [[nodiscard]] std::optional<Span> ambiguousCapacities() const {
        if (!m_arrow || m_goals.size() != 1 || m_fields.size() < 3 || findStart() != m_fields.end()) {
            return std::nullopt;
        }
        const Span span{m_fields.front().span.begin, m_fields.back().span.end};
        return FieldScanner(m_source, span).hasSecondReading() ? std::optional(span) : std::nullopt;
    }

    [[nodiscard]] std::optional<AnnouncedCount> count() const {
        return !m_arrow && m_fields.size() == 1 && m_fields[0].isUsable()
                   ? std::optional(AnnouncedCount{m_span, m_fields[0].value})
                   : std::nullopt;
    }

    [[nodiscard]] Case read(jugs::Cost cost) {
        m_task.cost = cost;
        if (!m_arrow && m_goals.empty()) {
            fail({m_span.end, m_span.end},
                 Tr::tr("the goal is missing; write it after an arrow, as in 8 5 3 from 8 0 0 -> 4"));
        }
        const auto start = findStart();
        const bool namesTap = !m_fields.empty() && says(m_fields.back(), "tap");
        const auto end = m_fields.cend() - (namesTap ? 1 : 0);
        readCapacities({m_fields.cbegin(), std::min(start, end)});
        if (start < end) {
            const bool saysFrom = says(*start, "from");
            readStart(*start, {start + (saysFrom ? 1 : 0), end});
            m_task.hasTap = namesTap || (!saysFrom && m_task.water() == 0);
        }
        readGoals();
        return m_fault ? Case{*m_fault, m_span} : Case{m_task, m_span};
    }

private:
    [[nodiscard]] static Fields fieldsOf(FieldScanner& scanner) {
        constexpr std::size_t moreThanAnyCaseHas = 20;
        Fields fields;
        for (std::optional<Field> field; fields.size() < moreThanAnyCaseHas && (field = scanner.next());) {
            fields.push_back(*field);
        }
        return fields;
    }

    /// Without an arrow, the goal is what a label such as "target =" stands before, or else the last of three
    /// numbers.
    void separateGoals() {
        const auto isLabelled = [](const Field& field) { return field.label != Label::None; };
        const auto first =
            std::ranges::find_if(m_fields, [](const Field& field) { return field.label >= Label::Goal; });
        const auto last =
            first == m_fields.end() ? first : std::find_if(first + 1, m_fields.end(), isLabelled);
        if (first != last && last - first < std::ssize(m_fields)) {
            m_goals.assign(first, last);
            m_fields.erase(first, last);
        } else if (m_fields.size() == fieldsPerCase) {
            m_goals.push_back(m_fields.back());
            m_fields.pop_back();
        }
    }

    /// The word "from", or the first amount after a label such as "start =".
    [[nodiscard]] Fields::const_iterator findStart() const {
        return std::ranges::find_if(m_fields, [&](const Field& field) {
            return says(field, "from") || (field.label == Label::Start && &field != m_fields.data());
        });
    }

    [[nodiscard]] bool says(const Field& field, std::string_view word) const {
        return std::ranges::equal(m_source.plain(field.span), word, {}, toUpper, toUpper);
    }

    void fail(Span place, const QString& cause) { m_fault = m_fault.value_or(BadCase{place, cause}); }

    Amount amountOf(const Field& field) {
        if (field.form == NumberForm::NoNumber) {
            fail(field.span,
                 Tr::tr("\"%1\" is not a number; a case is written like 8 5 3 from 8 0 0 -> 4 4 *")
                     .arg(m_source.excerpt(field.span)));
        } else if (field.form == NumberForm::ThreeDecimals || field.isGrouped) {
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

    [[nodiscard]] bool meansAnyAmount(const Field& field) const {
        return field.span.size() == 1 &&
               std::string_view("*?_NXY").find(toUpper(m_source.plain()[field.span.begin])) !=
                   std::string_view::npos;
    }

    void readGoals() {
        const bool isSingle = m_goals.size() == 1;
        if ((m_goals.size() == 2 && says(m_goals[0], "total")) ||
            (isSingle && m_goals[0].label == Label::Total)) {
            m_task.aim = jugs::Aim::Total;
            m_task.target = amountOf(m_goals.back());
        } else if (isSingle &&
                   !(m_arrow && m_goals[0].label == Label::Other)) { // "-> B = 4" does not mean any jug.
            m_task.target = amountOf(m_goals[0]);
        } else if (std::ssize(m_goals) == m_task.count) {
            m_task.aim = jugs::Aim::EachJug;
            for (const Jug jug : m_task.jugs()) {
                const Field& field = m_goals[indexOf(jug)];
                m_task.goals[jug] = meansAnyAmount(field) ? std::nullopt : std::optional(amountOf(field));
            }
        } else {
            fail(
                m_arrow ? m_arrow.span : m_span,
                Tr::tr(
                    "the goal is one amount for any jug, or one for each of the %1 jugs, with * for anything")
                    .arg(m_task.count));
        }
    }

    const Source& m_source;
    Line m_line;
    Span m_span;
    Token m_arrow;   ///< Without an arrow, this is the end of the line.
    Fields m_fields; ///< The capacities and the start.
    Fields m_goals;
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
            ArrowLine parts(m_source, line);
            if (m_count == 0 && parts.isTitle()) {
                warnOfTitle(line.span(), m_source, notes);
            } else if (m_count == 0 && !m_announced && parts.count()) {
                m_announced = parts.count();
            } else if (!parts.isEmpty()) {
                ++m_count;
                Case item = parts.read(m_judge.cost);
                if (const auto span = item.bad() == nullptr ? parts.ambiguousCapacities() : std::nullopt;
                    span && m_ambiguity.isDue()) {
                    notes.warn(
                        *span,
                        Tr::tr(
                            "\"%1\" can be read in two ways; it was read as %2 jugs, so if you meant fewer, write each amount as plain digits")
                            .arg(m_source.excerpt(*span), QString::number(taskIn(item).count)));
                }
                return item;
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
    WarnOnce m_ambiguity;
};

} // namespace

std::unique_ptr<CaseReader> arrowReader(const Source& source, const JugJudge& judge, Diagnostics& notes) {
    return std::make_unique<ArrowReader>(source, judge, notes);
}

ArrowEvidence arrowEvidenceIn(const Source& source) {
    bool isFirstCase = true;
    for (Line line = firstSampleLine(source); line; line = line.next()) {
        const ArrowLine parts(source, line);
        if (const ArrowEvidence evidence = parts.evidence(); evidence != ArrowEvidence::None) {
            return isFirstCase ? evidence : ArrowEvidence::Likely;
        }
        isFirstCase = isFirstCase && (parts.isEmpty() || parts.isTitle() || parts.count());
    }
    return ArrowEvidence::None;
}

} // namespace pourslide
