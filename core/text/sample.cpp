#include "core/text/sample.h"

#include "core/text/tr.h"

#include <QRegularExpression>

namespace pourslide {

namespace {

/// A problem statement is shorter than this. The first mark is looked for no further.
constexpr std::size_t longestPreamble = std::size_t{32} << 10;

enum class Mark { None, Fence, SampleInput, SampleOutput, Input, Output };

/// "PUT" alone would not do: among a thousand boards of letters, some row spells it.
bool mayHoldHeading(const Source& source, Span span) {
    const std::string_view text = source.plain(span);
    const auto holds = [&](auto part) { return text.find(part) != std::string_view::npos; };
    return holds("put") || holds("INPUT") || holds("OUTPUT") ||
           (holds(Source::foreign) && source.typed(span).contains(u'输'));
}

Mark markOf(const Line& line, const Source& source) {
    constexpr std::size_t longestHeading = 48;
    const std::string_view text = line.text();
    if (text.starts_with("```") || text.starts_with("~~~")) {
        return Mark::Fence;
    }
    if (text.size() > longestHeading || !mayHoldHeading(source, line.span())) {
        return Mark::None;
    }
    static const QRegularExpression decoration("[^\\p{L}]|copy|复制");
    const QString words = source.typed(line.span()).toLower().remove(decoration);
    const auto names = [&](const QString& english, const QString& chinese) {
        return QStringList{"sample" + english,  "example" + english,        english + "sample",
                           english + "example", english + "forsampleinput", english + "forthesampleinput",
                           "样例" + chinese,    chinese + "样例",           "示例" + chinese,
                           chinese + "示例"}
            .contains(words);
    };
    return names("input", "输入")                 ? Mark::SampleInput
           : names("output", "输出")              ? Mark::SampleOutput
           : words == "input" || words == "输入"  ? Mark::Input
           : words == "output" || words == "输出" ? Mark::Output
                                                  : Mark::None;
}

Line lineAt(const Source& source, Span part) {
    return Line(source.plain().substr(0, part.end), part.begin);
}

/// The first line from `line` on that is this mark, among those that start before `limit`.
std::optional<Line> find(Line line, Mark mark, const Source& source,
                         std::size_t limit = std::string_view::npos) {
    for (; line && static_cast<std::size_t>(line.span().begin) < limit; line = line.next()) {
        if (markOf(line, source) == mark) {
            return line;
        }
    }
    return std::nullopt;
}

bool isComment(const Line& line) {
    return line.text().starts_with('#');
}

Span underHeadings(const Source& source) {
    const Line first(source.plain());
    std::optional<Line> input = find(first, Mark::SampleInput, source, longestPreamble);
    std::optional<Line> output = input ? find(*input, Mark::SampleOutput, source)
                                       : find(first, Mark::SampleOutput, source, longestPreamble);
    if (!input && !output) {
        input = find(first, Mark::Input, source, longestPreamble);
        output = input ? find(*input, Mark::Output, source, longestPreamble) : std::nullopt;
        input = output ? input : std::nullopt;
    }
    // A Markdown heading looks like a comment. It is a heading only if an output does follow.
    const bool hasOutput = output && output->next() && !isComment(output->next());
    const auto counts = [&](const std::optional<Line>& heading) {
        return heading && (hasOutput || !isComment(*heading));
    };
    return {counts(input) ? input->span().end : 0, counts(output) ? output->span().begin : source.size()};
}

void warnOfSkipped(Span part, const Source& source, Diagnostics& notes) {
    const Line first = lineAt(source, part);
    if (!first) {
        return;
    }
    const int from = source.position(first.span().begin).line;
    const int to =
        source.position(part.begin + static_cast<Offset>(source.plain(part).find_last_not_of(" \t\n"))).line;
    notes.warn(first.span(),
               from == to ? Tr::tr("\"%1\" was skipped, because it does not belong to any case")
                                .arg(source.excerpt(first.span()))
                          : Tr::tr("lines %1 to %2 were skipped, because they do not belong to any case")
                                .arg(from)
                                .arg(to));
}

} // namespace

Span dataIn(const Source& source) {
    // Each family's detection asks, and most inputs have no mark at all.
    if (const Span start{0, std::min(source.size(), static_cast<Offset>(2 * longestPreamble))};
        !mayHoldHeading(source, start) && source.plain(start).find("```") == std::string_view::npos &&
        source.plain(start).find("~~~") == std::string_view::npos) {
        return {0, source.size()};
    }
    const Span section = underHeadings(source);
    const auto opening = find(lineAt(source, section), Mark::Fence, source, section.begin + longestPreamble);
    if (!opening) {
        return section;
    }
    if (!opening->next()) {
        return {section.begin, opening->span().begin}; // The copy began inside the fence.
    }
    const auto closing = find(opening->next(), Mark::Fence, source);
    return {opening->span().end, closing ? closing->span().begin : section.end};
}

Line firstDataLine(const Source& source, Diagnostics& notes) {
    const Span data = dataIn(source);
    warnOfSkipped({0, data.begin}, source, notes);
    warnOfSkipped({data.end, source.size()}, source, notes);
    return lineAt(source, data);
}

Line firstSampleLine(const Source& source) {
    const Span data = dataIn(source);
    return lineAt(source, {data.begin, std::min(data.end, data.begin + detectionSample)});
}

void warnOfTitle(Span title, const Source& source, Diagnostics& notes) {
    notes.warn(title, notes.keeps(Severity::Warning)
                          ? Tr::tr("\"%1\" was skipped as a title").arg(source.excerpt(title))
                          : QString());
}

} // namespace pourslide
