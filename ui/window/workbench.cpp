#include "ui/window/workbench.h"

#include "core/text/tr.h"
#include "ui/panes/case_pane.h"
#include "ui/panes/input_pane.h"
#include "ui/panes/notice_bar.h"
#include "ui/panes/question_bar.h"
#include "ui/puzzles/jugs/jug_fields_bar.h"
#include "ui/puzzles/jugs/search/search_controls.h"
#include "ui/puzzles/jugs/search/search_panes.h"
#include "ui/tabs/game/hand.h"
#include "ui/tabs/solution/output_pane.h"
#include "ui/tabs/solution/step_pane.h"
#include "ui/widgets/scene_view.h"

#include <QSplitter>
#include <QTabBar>

namespace pourslide {
namespace {

constexpr int gap = 8;

} // namespace

Workbench::Workbench(Workspace& workspace, FileFlow& files, const MenuActions& actions)
    : m_workspace(workspace), m_actions(actions), m_scene(new SceneView(workspace.player)) {
    auto* input = new InputPane(workspace);
    connect(input, &InputPane::overflowed, this, [&files](const QString& text) {
        files.openText(QT_TRANSLATE_NOOP("pourslide::Tr", "Pasted text"), text);
    });
    m_panes = {{Pane::Cases, new CasePane(workspace)},
               {Pane::Input, input},
               {Pane::Steps, new StepPane(workspace)},
               {Pane::Output, new OutputPane(workspace, actions.output.copy, actions.output.save)}};
    QSplitter* left = buildSplitter(Layout::LeftPanes, {m_panes[Pane::Cases], input}, {1000, 1000});
    QSplitter* right =
        buildSplitter(Layout::RightPanes, {m_panes[Pane::Steps], m_panes[Pane::Output]}, {1000, 1000});
    m_side = new QWidget;
    auto* side = new QVBoxLayout(m_side);
    side->setContentsMargins(0, 0, 0, 0);
    side->addWidget(right);
    QSplitter* columns =
        buildSplitter(Layout::Columns, {left, buildStage(actions), m_side}, {2340, 5610, 2050});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap, 2, gap, 0);
    column->setSpacing(gap);
    auto* notice = new NoticeBar(workspace);
    column->addWidget(notice);
    column->addWidget(columns, 1);
    emit workspace.notices.changed();

    connect(&workspace.notices, &Notices::changed, this, [this] { tabInReadingOrder(this); });
    connect(&workspace.preferences, &Preferences::changed, this, &Workbench::showPanes);
    connect(&workspace.selection, &Selection::viewChanged, this, &Workbench::showPanes);
    connect(&workspace.selection, &Selection::caseChanged, this, &Workbench::showPanes);
    connect(&workspace.document, &Document::opened, this, &Workbench::focusScene);
    showPanes();
}

QWidget* Workbench::buildStage(const MenuActions& actions) {
    QTabBar* tabs = tabBar(Tr::tr("View"), viewNames());
    Selection& selection = m_workspace.selection;
    tabs->setCurrentIndex(static_cast<int>(selection.view()));
    connect(tabs, &QTabBar::currentChanged, this,
            [&selection](int tab) { selection.setView(static_cast<View>(tab)); });
    connect(&selection, &Selection::viewChanged, tabs, [this, tabs, &selection] {
        tabs->setCurrentIndex(static_cast<int>(selection.view()));
        if (!tabs->hasFocus()) {
            focusScene();
        }
    });
    connect(&m_workspace.play, &PlayView::begun, tabs, [this] {
        showPanes();
        if (m_workspace.play.scramble()) {
            focusScene(); // For the arrow keys.
        }
    });

    m_fields = new JugFieldsBar(m_workspace);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(6, 2, 8, 0);
    header->addWidget(tabs, 0, Qt::AlignBottom);
    header->addStretch();
    header->addWidget(m_fields);

    auto* stage = new QFrame;
    stage->setObjectName("card");
    auto* column = new QVBoxLayout(stage);
    m_controls = new QVBoxLayout;
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(horizontalRule());
    column->addLayout(m_controls);
    column->addWidget(m_scene, 1);
    column->addWidget(new QuestionBar(m_workspace.quiz, fontInfo().pixelSize() + 1));
    emit m_workspace.quiz.changed();
    column->addWidget(horizontalRule());
    column->addWidget(new TransportBar(m_workspace.player, actions.transport));
    return stage;
}

QSplitter* Workbench::buildSplitter(Layout part, const QList<QWidget*>& widgets, const QList<int>& sizes) {
    const Qt::Orientation orientation = part == Layout::Columns ? Qt::Horizontal : Qt::Vertical;
    auto* splitter = new QSplitter(orientation);
    for (QWidget* widget : widgets) {
        splitter->addWidget(widget);
    }
    splitter->setSizes(sizes);
    // Qt takes a state that is cut short, and gives what is missing no room.
    if (const QByteArray state = m_workspace.preferences.layout(part);
        state.size() == splitter->saveState().size()) {
        splitter->restoreState(state);
    }
    // After restoring, which would take these from a damaged state too.
    splitter->setOrientation(orientation);
    splitter->setHandleWidth(gap);
    splitter->setChildrenCollapsible(false);
    m_splitters[part] = splitter;
    return splitter;
}

Workbench::ViewParts Workbench::buildParts(View view) {
    switch (view) {
    case View::Solution: break;
    case View::Play:
        new Hand(*m_scene, m_workspace.play);
        return {new PlayControls(m_workspace.play, m_actions.game),
                new GamePane(m_workspace, m_actions.game)};
    case View::Check:
        return {new ComparisonPane(m_workspace, m_actions.check),
                new VerdictPane(m_workspace, m_actions.check)};
    case View::Search:
        return {new SearchControls(m_workspace.search, m_workspace.player, *m_scene),
                new SearchPanes(m_workspace.search, m_workspace.player)};
    }
    return {};
}

void Workbench::showPanes() {
    const View view = m_workspace.selection.view();
    if (!m_parts.contains(view)) {
        const ViewParts parts = m_parts[view] = buildParts(view);
        if (parts.controls != nullptr) {
            m_controls->addWidget(parts.controls);
        }
        if (parts.side != nullptr) {
            m_side->layout()->addWidget(parts.side);
        }
        tabInReadingOrder(this);
    }
    for (const auto& [owner, parts] : m_parts.asKeyValueRange()) {
        for (QWidget* part : {parts.controls, parts.side}) {
            if (part != nullptr) {
                part->setVisible(owner == view);
            }
        }
    }

    const Preferences& preferences = m_workspace.preferences;
    for (const auto& [pane, widget] : m_panes.asKeyValueRange()) {
        widget->setVisible(preferences.isShown(pane));
    }
    const bool hasOwnSide = m_parts[view].side != nullptr;
    m_splitters[Layout::LeftPanes]->setVisible(preferences.isShown(Pane::Cases) ||
                                               preferences.isShown(Pane::Input));
    m_splitters[Layout::RightPanes]->setVisible(!hasOwnSide);
    m_side->setVisible(hasOwnSide || preferences.isShown(Pane::Steps) || preferences.isShown(Pane::Output));
    m_fields->setVisible(m_workspace.selection.puzzle() != nullptr && view != View::Check &&
                         m_workspace.play.boardGame() == nullptr);
}

void Workbench::focusScene() {
    m_scene->setFocus();
}

void Workbench::saveLayout() const {
    for (const auto& [part, splitter] : m_splitters.asKeyValueRange()) {
        m_workspace.preferences.setLayout(part, splitter->saveState());
    }
}

} // namespace pourslide
