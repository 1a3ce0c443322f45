#include "core/judge/judge_form.h"

#include "core/judge/output_cursor.h"
#include "core/text/tr.h"

#include <numeric>

namespace pourslide {

namespace {

bool isBlank(char c) {
    return isOutputSpace(c) || c == '\n';
}

/// Walks through a text as it was typed, and holds it against the judge's form piece by piece.
class Comparer {
public:
    explicit Comparer(const Input& input)
        : m_source(input.source()), m_text(m_source.plain()),
          m_spacesMatter(checkerOf(input.problem()).judgeRules().spacesMatter) {}

    [[nodiscard]] Offset offset() const { return static_cast<Offset>(m_at); }
    [[nodiscard]] bool isAtEnd() const { return std::ranges::all_of(m_text.substr(m_at), isBlank); }

    /// Returns the line of `wanted` that does not come next, if any.
    std::optional<std::string> take(std::string_view wanted) {
        for (std::size_t at = 0; at < wanted.size(); ++at) {
            if (!take(wanted[at])) {
                const std::size_t begin = wanted.substr(0, at).rfind('\n') + 1;
                return std::string(wanted.substr(begin, wanted.find('\n', at) - begin));
            }
        }
        return std::nullopt;
    }

private:
    bool take(char wanted) {
        const std::size_t before = m_at;
        while (!m_spacesMatter && (m_at == 0 || isBlank(wanted) || isBlank(m_text[m_at - 1])) &&
               m_at < m_text.size() && isBlank(m_text[m_at]) && m_source.typedAt(offset()).unicode() < 0x80) {
            ++m_at;
        }
        if (m_at == m_text.size() || (!m_spacesMatter && isBlank(wanted))) {
            return isBlank(wanted) &&
                   (m_at > before || m_at == m_text.size() || (m_at > 0 && isBlank(m_text[m_at - 1])));
        }
        const bool isSame = m_source.typedAt(offset()) == QLatin1Char(wanted);
        m_at += isSame ? 1 : 0;
        return isSame;
    }

    const Source& m_source;
    std::string_view m_text;
    bool m_spacesMatter;
    std::size_t m_at = 0;
};

} // namespace

Sample sampleOf(const Input& input) {
    Sample sample;
    input.forEachGood([&](const Case& item, CaseIndex /*index*/) {
        sample.push_back(input.problem().judgeText(item, input.source()));
    });
    return sample;
}

std::string textOf(const Problem& problem, const Sample& sample) {
    return std::accumulate(sample.begin(), sample.end(),
                           problem.inputStart(static_cast<CaseIndex>(sample.size())))
        .append(problem.inputEnd());
}

std::shared_ptr<const Input> inputOf(const Problem& problem, const Sample& sample, const QString& name) {
    return std::make_shared<Input>(Source(name, QString::fromStdString(textOf(problem, sample))), &problem);
}

std::optional<Departure> departureOf(const Input& input) {
    const Problem& problem = input.problem();
    if (!problem.traits().isJudged) {
        return std::nullopt;
    }
    Comparer comparer(input);
    std::optional<Departure> departure;
    const auto expect = [&](CaseIndex index, std::string_view text) {
        if (const auto line = departure ? std::nullopt : comparer.take(text)) {
            const QString shown = checkerOf(problem).judgeRules().spacesMatter
                                      ? excerptOf(*line).replace(' ', u'·')
                                      : excerptOf(*line);
            departure = {
                index,
                Tr::tr("line %1 of the input is not in the judge's form, which would have \"%2\" there")
                    .arg(input.source().position(comparer.offset()).line)
                    .arg(shown)};
        }
    };
    expect(0, problem.inputStart(input.caseCount()));
    input.forEachGood([&](const Case& item, CaseIndex index) {
        expect(index, departure ? "" : problem.judgeText(item, input.source()));
    });
    expect(input.caseCount(), problem.inputEnd());
    if (!departure && !comparer.isAtEnd()) {
        departure = {input.caseCount(),
                     Tr::tr("the input continues after its last case, but a judge's input does not")};
    }
    return departure;
}

} // namespace pourslide
