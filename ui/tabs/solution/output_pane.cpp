#include "ui/tabs/solution/output_pane.h"

#include "core/text/tr.h"
#include "ui/widgets/row_view.h"

#include <QToolButton>

namespace pourslide {

OutputPane::OutputPane(Workspace& workspace, QAction* copy, QAction* save) : Card(Tr::tr("Output")) {
    addToHeader(toolButton(copy));
    addToHeader(toolButton(save));
    auto* list = new RowView(Tr::tr("Output"), {ColumnKind::Verbatim});
    body()->addWidget(list, 1);

    Document& document = workspace.document;
    Selection& selection = workspace.selection;
    const auto refresh = [list, &document, &selection] {
        const AnswerLines& lines = document.answerLines();
        // Holding the input keeps its lines alive too.
        list->setRows(lines.count(), [&lines, input = document.input(),
                                      current = selection.index()](Step line) {
            const AnswerLines::Place entry = lines.at(line);
            const Case item = input->at(entry.index);
            RowCell cell{Tr::tr("no answer: the case has an error"), Tone::Bad, Glyph::Warning};
            if (!entry.line || item.bad() == nullptr) {
                cell = {QString::fromStdString(
                            entry.line ? input->problem().instantAnswer(item, entry.index)->line(*entry.line)
                                       : "") +
                            '\n',
                        entry.index == current ? Tone::Plain : Tone::Muted};
            }
            cell.wash = entry.index == current && entry.line ? Tone::Muted : Tone::Plain;
            return RowView::Row{cell};
        });
        if (selection.current() != nullptr) {
            list->reveal(lines.firstLineOf(selection.index()), lines.firstLineOf(selection.index() + 1) - 1);
        }
    };
    connect(&selection, &Selection::caseChanged, this, refresh);
    connect(list, &RowView::picked, this,
            [&](Step line) { selection.select(document.answerLines().at(line).index); });
    refresh();
}

} // namespace pourslide
