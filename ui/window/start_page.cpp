#include "ui/window/start_page.h"

#include "core/text/tr.h"
#include "ui/lessons/lesson.h"
#include "ui/look/style.h"
#include "ui/tabs/check/check_panes.h"
#include "ui/widgets/parts.h"
#include "ui/window/examples.h"

#include <QAction>
#include <QDir>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>

namespace pourslide {

namespace {

/// Something that a user may have come to do.
struct Job {
    QString icon; ///< A file in resources/icons, without its suffix.
    QString title;
    QString description;
    std::function<void()> start;
};

struct JobGroup {
    QString title;
    std::vector<Job> jobs;
};

class JobButton : public QAbstractButton {
public:
    explicit JobButton(const Job& job) : m_icon(job.icon) {
        setText(job.title);
        setAccessibleName(job.title);
        setAccessibleDescription(job.description);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        connect(this, &QAbstractButton::clicked, this, job.start);
    }

    [[nodiscard]] QSize sizeHint() const override { return {360, 96}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 52}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Theme& theme = currentTheme();
        const Canvas canvas{painter, QRectF(rect()).adjusted(1, 1, -1, -1), theme};
        const bool isMarked =
            underMouse() || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
        canvas.roundedBox(canvas.rect, 10, isDown() ? theme.accentSoft : theme.panel,
                          QPen(isMarked ? theme.accent : theme.border, isMarked ? 2 : 1));
        // A small window has room only for the titles.
        const bool isRoomy = height() >= 80 && width() >= 290;
        const double side = isRoomy ? 52 : 36;
        const QRectF plate = centredAt({side * 0.8, canvas.rect.center().y()}, side, side);
        canvas.roundedBox(plate, side / 4, theme.accentSoft);
        paintIcon(painter, centredAt(plate.center(), side * 0.64, side * 0.64), m_icon, theme.accent);
        const QRectF words = canvas.rect.adjusted(side * 1.55, isRoomy ? 12 : 4, -10, -4);
        if (!isRoomy) {
            canvas.paragraph(words, text(),
                             {14, theme.text, QFont::DemiBold, Qt::AlignLeft | Qt::AlignVCenter});
            return;
        }
        canvas.text({words.topLeft(), QSizeF(words.width(), 24)}, text(),
                    {16, theme.text, QFont::DemiBold, Qt::AlignLeft});
        canvas.paragraph(words.adjusted(0, 26, 0, 0), accessibleDescription(),
                         {13, theme.muted, QFont::Normal, Qt::AlignLeft | Qt::AlignTop});
    }

private:
    QString m_icon;
};

/// Starts the jobs, mostly through the window's own menu entries.
class JobList {
public:
    JobList(Workspace& workspace, FileFlow& files, QMainWindow& window)
        : m_workspace(&workspace), m_files(&files), m_window(&window) {}

    [[nodiscard]] JobGroup solving() const {
        JobGroup group{Tr::tr("Solve a puzzle")};
        for (const Family* family : familiesWithExamples()) {
            group.jobs.push_back({QString::fromStdString(std::string(family->name())), family->invitation(),
                                  family->rulesInALine(), [*this, family] {
                                      openExample(*m_workspace, *m_files, family->examples().front());
                                  }});
        }
        return group;
    }

    [[nodiscard]] JobGroup checking() const {
        return {Tr::tr("Check your program"),
                {{"bug", Tr::tr("Find Out Why My Program Fails"),
                  Tr::tr("Test it as a judge would, and get the input and the line that break it."),
                  [*this] { startStressTest(m_window, *m_workspace, m_workspace->check, *m_files); }},
                 {"code", Tr::tr("Check My Own Search"),
                  Tr::tr("Print each state that your homework expands, and see its first wrong step."),
                  [*this] {
                      m_workspace->preferences.setUsesOwnFormat(true);
                      m_workspace->tabs.show(m_workspace->check);
                      trigger("help");
                  }},
                 {"output", Tr::tr("Check an Output"),
                  Tr::tr("Open an input, and then what your program printed for it."), [*this] {
                      if (const QString path =
                              m_files->chooseExisting(Tr::tr("Open the Input"), Tr::tr("All files (*)"));
                          !path.isEmpty()) {
                          m_files->open(path);
                          m_workspace->tabs.show(m_workspace->check);
                      }
                  }}}};
    }

    [[nodiscard]] JobGroup teaching() const {
        return {
            Tr::tr("Teach a class"),
            {{"tree", Tr::tr("See a Search Think"), Tr::tr("Step through eight algorithms, or race them."),
              [*this] { openFirstLesson(); }},
             {"sheet", Tr::tr("Make Exam Sheets"),
              Tr::tr("Give each student a different search to run by hand, with answer keys."),
              [*this] {
                  openFirstLesson();
                  m_workspace->notices.show(Notice{
                      Tr::tr(
                          "Set up the puzzle and the algorithm for the exam here, and then make the sheets."),
                      Tone::Accent,
                      {{Tr::tr("Make Exam Sheets"), [*this] { trigger("exam"); }}}});
              }},
             {"marks", Tr::tr("Mark Homework"),
              Tr::tr("Run the programs of a whole class on the same tests."), [*this] { trigger("mark"); }}}};
    }

    [[nodiscard]] JobGroup playing() const {
        return {
            Tr::tr("Play a game"),
            {{"timer", Tr::tr("Play a Board"),
              Tr::tr("Sort a scramble against the clock, then see where you lost moves."),
              [*this] { trigger("scramble"); }},
             {"stairs", Tr::tr("Learn to Sort by Hand"),
              Tr::tr("A tutor takes you through a board row by row, and explains each stage."),
              [*this] {
                  trigger("scramble");
                  trigger("tutor");
              }},
             {"riddle", Tr::tr("Solve Jug Riddles"), Tr::tr("There are twenty riddles, from easy to expert."),
              [*this] { trigger("nextRiddle"); }}}};
    }

private:
    void trigger(const char* entry) const { m_window->menuBar()->findChild<QAction*>(entry)->trigger(); }

    void openFirstLesson() const {
        const BundledLesson first = bundledLessons().front();
        m_files->openText(first.title, first.text);
    }

    Workspace* m_workspace;
    FileFlow* m_files;
    QMainWindow* m_window;
};

/// All that differs from one start to the next is in this row, so that the cards above it never move.
QLayout* ownWorkRow(Workspace& workspace, FileFlow& files) {
    constexpr qsizetype mostRecent = 3;
    auto* row = new QHBoxLayout;
    row->setContentsMargins(1, 10, 1, 0);
    row->addWidget(pushButton(Tr::tr("Open a File…"), [&files] { files.chooseAndOpen(); }));
    const std::optional<GamePuzzle> game = workspace.games.unfinished();
    if (const Problem* problem = game ? problemStoredAs(game->problem) : nullptr) {
        row->addWidget(pushButton(Tr::tr("Continue Your Game"), [&, game, problem] {
            files.openText(QT_TRANSLATE_NOOP("pourslide::Tr", "Your game"), game->text, problem);
            workspace.tabs.show(workspace.game);
        }));
    }
    row->addStretch();
    const QStringList recent = workspace.preferences.recentFiles().mid(0, mostRecent);
    row->addWidget(plainLabel(
        recent.isEmpty() ? Tr::tr("Or paste a puzzle, or drop a file here.") : Tr::tr("Recent"), "muted"));
    for (const QString& path : recent) {
        QPushButton* button = pushButton({}, [&files, path] { files.open(path); });
        button->setText(
            plainEntry(button->fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 110)));
        button->setToolTip(plainTip(QDir::toNativeSeparators(path)));
        row->addWidget(button);
    }
    return row;
}

} // namespace

StartPage::StartPage(Workspace& workspace, FileFlow& files, QMainWindow& window) {
    auto* page = new QWidget;
    page->setMaximumWidth(1140);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    const JobList list(workspace, files, window);
    for (const JobGroup& group : {list.solving(), list.checking(), list.teaching(), list.playing()}) {
        QLabel* title = plainLabel(group.title, "title");
        title->setContentsMargins(3, 8, 0, 0);
        column->addWidget(title);
        auto* row = new QHBoxLayout;
        row->setSpacing(10);
        for (const Job& job : group.jobs) {
            row->addWidget(new JobButton(job));
        }
        column->addLayout(row);
    }
    column->addLayout(ownWorkRow(workspace, files));
    auto* whole = new QGridLayout(this);
    whole->addWidget(page, 1, 1);
    whole->setColumnStretch(1, 100);
    for (const int edge : {0, 2}) {
        whole->setRowStretch(edge, 1);
        whole->setColumnStretch(edge, 1);
    }
}

} // namespace pourslide
