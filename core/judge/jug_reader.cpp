#include "core/judge/jug_reader.h"

#include "core/judge/jug_fields.h"
#include "core/text/tr.h"

namespace pourslide {
namespace {

constexpr int fieldsPerCase = 3;

struct Census {
    std::int64_t fields = 0;
    std::int64_t words = 0; ///< Fields that are no number of any kind.
};

Census censusOf(const Line& line) {
    Census census;
    for (FieldScanner scanner(line); const auto field = scanner.next();) {
        ++census.fields;
        census.words += field->kind == FieldKind::NoNumber ? 1 : 0;
    }
    return census;
}

class JugReader {
public:
    JugReader(const Source& source, jugs::Goal goal, Diagnostics& warnings, const CaseSink& sink)
        : m_source(source), m_goal(goal), m_warnings(warnings), m_sink(sink) {}

    void read() {
        Line line = skipTitle(Line(m_source.plain()));
        if (!line) {
            const Span first = Line(m_source.plain()).span();
            fail(first, first, Tr::tr("there is no case here; a case is three whole numbers, such as 3 5 4"));
            return;
        }
        Census all;
        for (Line rest = line; rest; rest = rest.next()) {
            const Census census = censusOf(rest);
            all.fields += census.fields;
            all.words += census.words;
        }
        // If the numbers come out even, line breaks mean nothing, as for cin. If not, they are the best
        // clue to where a number is missing.
        const bool comesOutEven = all.words == 0 && all.fields % fieldsPerCase == 0;
        if (!comesOutEven && takeCaseCount(line, all)) {
            line = line.next();
            --all.fields;
        }
        const bool freeFlow = all.words == 0 && all.fields % fieldsPerCase == 0;
        for (; line; line = line.next()) {
            if (freeFlow || fitsTheCases(line)) {
                take(line);
            }
        }
        failIncompleteCase();
    }

private:
    /// Returns the first line of data.
    Line skipTitle(Line line) {
        std::optional<Span> title;
        for (; line && !isData(line); line = line.next()) {
            if (namesColumnsOutOfOrder(line)) {
                fail(line.span(), line.span(),
                     Tr::tr("the columns must be in the order A, B, C; rearrange them"));
            } else if (!title && FieldScanner(line).next()) {
                title = line.span();
            }
        }
        if (title && line) {
            m_warnings.warn(*title, Tr::tr("skipped \"%1\" as a title").arg(m_source.excerpt(*title)));
        }
        return line;
    }

    /// It starts with a number, or is mostly numbers, as a case with a damaged first field is.
    [[nodiscard]] bool isData(const Line& line) const {
        const std::optional<Field> first = FieldScanner(line).next();
        const Census census = censusOf(line);
        return first && (first->kind != FieldKind::NoNumber || isDigit(m_source.plain(first->span).front()) ||
                         2 * census.words < census.fields);
    }

    [[nodiscard]] bool namesColumnsOutOfOrder(const Line& line) const {
        std::string names;
        for (FieldScanner scanner(line); const auto field = scanner.next();) {
            names += field->span.size() == 1 ? toUpper(m_source.plain(field->span).front()) : '?';
        }
        return names != "ABC" && std::ranges::is_permutation(names, std::string_view("ABC"));
    }

    /// Deals with a first line that holds one number, and says whether it did.
    bool takeCaseCount(const Line& line, const Census& all) {
        const Field count = *FieldScanner(line).next();
        if (censusOf(line).fields != 1 || !count.isUsable() || all.fields == 1) {
            return false;
        }
        const std::int64_t following = all.fields - 1;
        const bool even = all.words == 0 && following % fieldsPerCase == 0;
        if (even && count.value != following / fieldsPerCase) {
            fail(line.span(), count.span,
                 Tr::tr(
                     "this line gives the number of cases as %1, but the file holds %2; correct or remove it")
                     .arg(count.value)
                     .arg(following / fieldsPerCase));
            return true;
        }
        if (!even && censusOf(line.next()).fields < fieldsPerCase && count.value != (following + 2) / 3) {
            return false; // More likely the start of a case that runs over several lines.
        }
        m_warnings.warn(count.span, Tr::tr("took %1 as the number of cases").arg(count.value));
        return true;
    }

    /// Reports what keeps `line` from continuing or starting cases, and says whether it can be taken.
    bool fitsTheCases(const Line& line) {
        const Census census = censusOf(line);
        const std::int64_t together = m_pending + census.fields;
        if (census.words > 0 || (together > fieldsPerCase && together % fieldsPerCase != 0)) {
            failIncompleteCase();
        }
        if (census.words == 0 && (census.fields < fieldsPerCase || (m_pending + census.fields) % 3 == 0)) {
            return true;
        }
        Field last;
        for (FieldScanner scanner(line); const auto field = scanner.next();) {
            if (!field->isUsable()) {
                fail(line.span(), field->span, complaintAbout(*field, m_source));
                return false;
            }
            last = *field;
        }
        fail(line.span(), last.span,
             Tr::tr("this line holds %1 numbers; a case is three: two capacities and a target")
                 .arg(census.fields));
        return false;
    }

    void take(const Line& line) {
        for (FieldScanner scanner(line); const auto field = scanner.next();) {
            m_fields[m_pending++] = *field;
            if (m_pending == fieldsPerCase) {
                finishCase(m_fields[0].span.begin < line.span().begin);
            }
        }
    }

    void finishCase(bool spansLines) {
        const Span span{m_fields[0].span.begin, m_fields[2].span.end};
        if (failUnusableField()) {
            return;
        }
        m_pending = 0;
        if (spansLines && m_brokenTriple.isDue()) {
            m_warnings.warn(span,
                            Tr::tr("this case runs over several lines; numbers are taken three at a time"));
        }
        for (const Field& field : m_fields) {
            if (field.kind == FieldKind::ThreeDecimals && m_threeDecimals.isDue()) {
                m_warnings.warn(field.span,
                                Tr::tr("read %1 as %2, not as thousands")
                                    .arg(m_source.excerpt(field.span), QString::number(field.value)));
            }
        }
        m_sink({jugs::Puzzle{{m_fields[0].value, m_fields[1].value}, m_fields[2].value, m_goal}, span});
    }

    bool failUnusableField() {
        const auto pending = std::span(m_fields).first(m_pending);
        const auto unusable = std::ranges::find_if_not(pending, &Field::isUsable);
        if (unusable == pending.end()) {
            return false;
        }
        fail({pending.front().span.begin, pending.back().span.end}, unusable->span,
             complaintAbout(*unusable, m_source));
        return true;
    }

    void failIncompleteCase() {
        if (m_pending == 0 || failUnusableField()) {
            return;
        }
        const Span span{m_fields[0].span.begin, m_fields[m_pending - 1].span.end};
        fail(span, {span.end, span.end},
             m_pending == 2 ? Tr::tr("the third number is missing; add the target after the two capacities")
                            : Tr::tr("two numbers are missing; a case is two capacities and a target"));
    }

    void fail(Span whole, Span place, const QString& cause) {
        m_pending = 0;
        m_sink({BadCase{place, cause}, whole});
    }

    const Source& m_source;
    jugs::Goal m_goal;
    Diagnostics& m_warnings;
    const CaseSink& m_sink;
    std::array<Field, fieldsPerCase> m_fields;
    int m_pending = 0; ///< How many of `m_fields` wait for the rest of their case.
    WarnOnce m_brokenTriple;
    WarnOnce m_threeDecimals;
};

} // namespace

void readJugCases(const Source& source, jugs::Goal goal, Diagnostics& warnings, const CaseSink& sink) {
    JugReader(source, goal, warnings, sink).read();
}

int jugResemblance(const Source& source) {
    int count = 0;
    for (Line line(source.plain().substr(0, detectionSample)); line; line = line.next()) {
        const Census census = censusOf(line);
        count += 2 * census.words < census.fields ? 1 : 0;
    }
    return count;
}

} // namespace pourslide
