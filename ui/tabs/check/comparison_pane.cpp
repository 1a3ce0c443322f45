#include "core/text/tr.h"
#include "ui/tabs/check/check_panes.h"
#include "ui/tabs/check/comparison.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace pourslide {

ComparisonPane::ComparisonPane(Session& session, CheckTab& check, const CheckActions& actions) {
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

    const auto refresh = [=, &session, &check] {
        const QString name = QFileInfo(session.preferences.program()).fileName();
        program->setText(name.isEmpty()
                             ? Tr::tr("Program…")
                             : plainEntry(program->fontMetrics().elidedText(name, Qt::ElideMiddle, 110)));
        listing->setPlainText(check.found() ? check.found()->input->source().typed()
                                            : check.compilerErrors());
        listing->setVisible(!listing->document()->isEmpty());
        listingTitle->setText(check.found() ? Tr::tr("The failing input") : Tr::tr("From the compiler"));
        listingTitle->setVisible(!listing->document()->isEmpty());
        const bool compares = check.trial() && session.selection.current() != nullptr && check.isShowing();
        sides->setVisible(compares);
        if (!compares) {
            lines->setRows(0, {});
            return;
        }
        expectedTitle->setText(!check.trial()->input->problem().traits().hasOneAnswer
                                   ? Tr::tr("One shortest answer")
                                   : Tr::tr("Expected"));
        const auto comparison = std::make_shared<Comparison>(
            check.trial(), session.selection.index(),
            session.answers.of(session.selection.index(), *session.selection.current()));
        lines->setRows(comparison->rowCount(), [comparison](Step row) { return comparison->row(row); });
        const Step fault = comparison->faultyRow().value_or(0);
        lines->reveal(std::max<Step>(0, fault - 7), fault);
    };
    connect(&check, &Tab::changed, this, refresh);
    connect(&session.selection, &Selection::caseChanged, this, refresh);
    connect(&session.preferences, &Preferences::changed, this, refresh);
    refresh();
}

} // namespace pourslide
