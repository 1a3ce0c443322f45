#include "ui/tabs/solution/output_pane.h"

#include "core/text/tr.h"
#include "ui/widgets/row_view.h"

#include <QToolButton>

namespace pourslide {

OutputPane::OutputPane(Session& session, QAction* copy, QAction* save) : Card(Tr::tr("Output")) {
    addToHeader(toolButton(copy));
    addToHeader(toolButton(save));
    auto* list = new RowView(Tr::tr("Output"), {ColumnKind::Verbatim});
    body()->addWidget(list, 1);

    Document& document = session.document;
    Selection& selection = session.selection;
    const auto refresh = [list, &document, &selection, &answers = session.answers] {
        const AnswerLines& lines = document.answerLines();
        // Holding the input keeps its lines alive too.
        list->setRows(lines.count(), [&lines, &answers, input = document.input(),
                                      current = selection.index()](Step line) {
            const AnswerLines::Place place = lines.at(line);
            const Case item = input->at(place.index);
            RowCell cell{"\n", place.index == current ? Tone::Plain : Tone::Muted};
            if (place.line && item.bad() != nullptr) {
                cell = {Tr::tr("no answer: the case has an error"), Tone::Bad, Glyph::Warning};
            } else if (place.line) {
                const SharedAnswer answer = answers.of(place.index, item);
                cell.text = answer ? QString::fromStdString(answer->line(*place.line)) + '\n' : "…";
            }
            cell.wash = place.index == current && place.line ? Tone::Muted : Tone::Plain;
            return RowView::Row{cell};
        });
        if (selection.current() != nullptr) {
            list->reveal(lines.firstLineOf(selection.index()), lines.firstLineOf(selection.index() + 1) - 1);
        }
    };
    connect(&selection, &Selection::caseChanged, this, refresh);
    connect(&session.answers, &Answers::changed, list->viewport(), qOverload<>(&QWidget::update));
    connect(list, &RowView::picked, this,
            [&](Step line) { selection.select(document.answerLines().at(line).index); });
    refresh();
}

} // namespace pourslide
