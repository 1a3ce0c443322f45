#include "ui/panes/case_pane.h"

#include "core/text/tr.h"
#include "core/text/wording.h"
#include "ui/tabs/check/claim_timeline.h"
#include "ui/tabs/solution/solution.h"
#include "ui/widgets/row_view.h"

#include <QComboBox>
#include <QLabel>

namespace pourslide {

CasePane::CasePane(Workspace& workspace) : Card(Tr::tr("Cases")) {
    setMinimumWidth(150);
    QLabel* count = plainLabel({}, "muted");
    count->setContentsMargins(0, 0, 7, 0);
    addToHeader(count);

    auto* problems = new QComboBox;
    problems->setAccessibleName(Tr::tr("Problem"));
    problems->setFocusPolicy(Qt::TabFocus);
    problems->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Problem* problem : allProblems()) {
        problems->addItem(problem->title(), problem->id());
    }
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 4, 3);
    row->addWidget(problems);
    body()->addLayout(row);

    auto* list = new RowView(Tr::tr("Cases"), {ColumnKind::Number, ColumnKind::Stretch, ColumnKind::Number});
    body()->addWidget(list, 1);

    const auto refresh = [=, &workspace] {
        const std::shared_ptr<const Input> input = workspace.document.input();
        count->setText(wording::number(input->caseCount()));
        problems->setCurrentIndex(problems->findData(input->problem().id()));
        problems->setToolTip(problems->currentText());
        const auto trial = workspace.selection.view() == View::Check ? workspace.check.trial() : nullptr;
        list->setRows(input->caseCount(), [input, trial](Step index) {
            CaseSummary summary = summaryOf(*input, static_cast<CaseIndex>(index));
            if (trial) {
                const std::optional<Finding> finding =
                    trial->report.findingFor(static_cast<CaseIndex>(index));
                const Verdict verdict = finding ? finding->verdict : Verdict::Accepted;
                summary = {summary.name, codeOf(verdict),
                           verdict == Verdict::Accepted ? Glyph::Check : Glyph::Cross, toneOf(verdict)};
            }
            return RowView::Row{{QString::number(index + 1), Tone::Muted},
                                {summary.name},
                                {summary.outcome, summary.tone, summary.glyph}};
        });
        list->setCurrent(workspace.selection.index());
    };
    connect(&workspace.selection, &Selection::caseChanged, this, refresh);
    connect(&workspace.selection, &Selection::viewChanged, this, refresh);
    connect(&workspace.check, &CheckView::changed, this, refresh);
    connect(list, &RowView::picked, this,
            [&workspace](Step index) { workspace.selection.select(static_cast<CaseIndex>(index)); });
    connect(problems, &QComboBox::activated, this,
            [&workspace](int index) { workspace.document.setProblem(*allProblems()[index]); });
    refresh();
}

} // namespace pourslide
