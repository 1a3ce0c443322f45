#include "core/problems/slide/slide_check.h"
#include "core/problems/slide/slide_format.h"
#include "core/problems/slide/slide_reader.h"
#include "core/problems/slide/slide_samples.h"
#include "core/problems/slide/slide_suspects.h"
#include "core/text/tr.h"

namespace pourslide::problems {
namespace {

class SlideProblem final : public Problem {
public:
    [[nodiscard]] QString id() const override { return "uva227"; }
    [[nodiscard]] QString title() const override { return Tr::tr("UVa 227: sliding puzzle"); }
    [[nodiscard]] int resemblance(const Source& source) const override { return slideResemblance(source); }

    [[nodiscard]] std::unique_ptr<CaseReader> reader(const Source& source, Diagnostics& notes,
                                                     const Progress& /*progress*/) const override {
        return slideReader(source, notes);
    }

    [[nodiscard]] std::string strictText(const Case& item) const override {
        return slide_format::inputCase(item.slide()->replay->start(), item.slide()->replay->letters());
    }

    [[nodiscard]] bool separatesAnswers() const override { return true; }

    [[nodiscard]] Step answerLineCount(const Case& item) const override {
        return 1 + (item.slide()->replay->illegalStep() ? 1 : slide::judgeSide);
    }

    [[nodiscard]] std::string answerLine(const Case& item, CaseIndex index, Step line) const override {
        if (line == 0) {
            return slide_format::heading(index + 1);
        }
        const auto board = item.slide()->replay->finalBoard();
        return board ? slide_format::spacedRow(*board, static_cast<int>(line - 1))
                     : std::string(slide_format::noConfiguration);
    }

    void writeAnswer(const Case& item, CaseIndex index, Writer& out) const override {
        out.writeLine(slide_format::heading(index + 1));
        const auto board = item.slide()->replay->finalBoard();
        if (!board) {
            out.writeLine(slide_format::noConfiguration);
            return;
        }
        // In one block: row by row takes twice as long.
        std::array<char, std::size_t{2} * slide::maxCells> rows{};
        for (std::size_t cell = 0; cell < slide::maxCells; ++cell) {
            rows[2 * cell] = board->cells()[cell];
            rows[2 * cell + 1] = (cell + 1) % slide::judgeSide == 0 ? '\n' : ' ';
        }
        out.write({rows.data(), rows.size()});
    }

    [[nodiscard]] Report check(const Input& input, std::string_view output, CheckOptions options,
                               Progress& progress) const override {
        return checkSlides(input, output, options, progress);
    }

    [[nodiscard]] Claim claimIn(std::string_view answer, const Case& item) const override {
        OutputCursor cursor(answer, {});
        const SlideResult cells =
            readSlideAnswer(cursor).result(cursor, resultOf(*item.slide()->replay)).value_or(SlideResult());
        return cells ? Claim(*cells) : Claim();
    }

    [[nodiscard]] int casesPerInput() const override { return 20; }
    [[nodiscard]] std::string_view inputEnd() const override { return "Z\n"; }
    [[nodiscard]] std::string generateCase(Random& random, int turn) const override {
        return generateSlideCase(random, turn);
    }

    [[nodiscard]] std::vector<std::string> simplerCases(const Case& item,
                                                        const Source& source) const override {
        return simplerSlideCases(*item.slide(), source);
    }
};

} // namespace

const Problem& uva227() {
    static const SlideProblem problem;
    return problem;
}

} // namespace pourslide::problems
