#include "core/text/tr.h"
#include "ui/tabs/check/check_panes.h"
#include "ui/tabs/check/comparison.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace pourslide {

ComparisonPane::ComparisonPane(Workspace& workspace, const CheckActions& actions) {
    auto* bar = new QWidget;
    QHBoxLayout* buttons = controlRow(bar);
    QPushButton* program = pushButton({}, actions.chooseProgram);
    buttons->addWidget(pushButton(Tr::tr("Open Output…"), actions.openOutput));
    buttons->addWidget(pushButton(Tr::tr("Paste"), actions.pasteOutput));
    buttons->addStretch();
    buttons->addWidget(program);
    buttons->addWidget(pushButton(Tr::tr("Run"), actions.run));
    buttons->addWidget(pushButton(Tr::tr("Stress"), actions.stress));

    auto* sides = new QWidget;
    auto* lines =
        new RowView(Tr::tr("Comparison"), {ColumnKind::Verbatim, ColumnKind::Number, ColumnKind::Verbatim});
    QLabel* expectedTitle = plainLabel({}, "title");
    expectedTitle->setIndent(8);
    auto* grid = new QGridLayout(sides);
    grid->setContentsMargins(4, 0, 4, 4);
    grid->setVerticalSpacing(3);
    grid->addWidget(expectedTitle, 0, 0);
    grid->addWidget(plainLabel(Tr::tr("Yours"), "title"), 0, 1);
    grid->addWidget(lines, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    const int height = 8 * lines->rectOf(0).height(); // A board with the lines before and after it.
    lines->setFixedHeight(height);
    QLabel* listingTitle = plainLabel({}, "title");
    listingTitle->setIndent(12);
    QPlainTextEdit* listing = plainListing(Tr::tr("Messages"));
    listing->setFixedHeight(height);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(sides);
    column->addWidget(listingTitle);
    column->addWidget(listing);
    column->addWidget(horizontalRule());

    const auto refresh = [=, &workspace] {
        const CheckView& view = workspace.check;
        const QString name = QFileInfo(workspace.preferences.program()).fileName();
        program->setText(name.isEmpty()
                             ? Tr::tr("Program…")
                             : plainEntry(program->fontMetrics().elidedText(name, Qt::ElideMiddle, 110)));
        listing->setPlainText(view.found() ? view.found()->input->source().typed() : view.compilerErrors());
        listing->setVisible(!listing->document()->isEmpty());
        listingTitle->setText(view.found() ? Tr::tr("The failing input") : Tr::tr("From the compiler"));
        listingTitle->setVisible(!listing->document()->isEmpty());
        const bool compares = view.trial() && workspace.selection.current() != nullptr &&
                              workspace.selection.view() == View::Check;
        sides->setVisible(compares);
        if (!compares) {
            lines->setRows(0, {});
            return;
        }
        expectedTitle->setText(workspace.selection.puzzle() != nullptr ? Tr::tr("One shortest answer")
                                                                       : Tr::tr("Expected"));
        const auto comparison = std::make_shared<Comparison>(view.trial(), workspace.selection.index());
        lines->setRows(comparison->rowCount(), [comparison](Step row) { return comparison->row(row); });
        const Step fault = comparison->faultyRow().value_or(0);
        lines->reveal(std::max<Step>(0, fault - 7), fault);
    };
    connect(&workspace.check, &CheckView::changed, this, refresh);
    connect(&workspace.selection, &Selection::caseChanged, this, refresh);
    connect(&workspace.selection, &Selection::viewChanged, this, refresh);
    connect(&workspace.preferences, &Preferences::changed, this, refresh);
    refresh();
}

} // namespace pourslide
