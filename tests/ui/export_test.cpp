#include "tests/support/driver.h"
#include "tests/support/registration.h"
#include "ui/export/exporter.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSpinBox>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace export_test {

using namespace pourslide;
using namespace pourslide::testing;

namespace {

/// The mean difference of the pixels' channels, from 0 to 255.
double differenceOf(const QImage& first, const QImage& second) {
    if (first.isNull() || first.size() != second.size()) {
        return 255;
    }
    double sum = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb one = first.pixel(x, y);
            const QRgb other = second.pixel(x, y);
            sum += std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                   std::abs(qBlue(one) - qBlue(other));
        }
    }
    return sum / (3.0 * first.width() * first.height());
}

QImage imageOf(const QByteArray& svg, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    QSvgRenderer(svg).render(&painter);
    return image;
}

QList<QImage> framesOf(const QString& path) {
    QImageReader reader(path);
    QList<QImage> frames;
    for (QImage frame; reader.read(&frame);) {
        frames << frame;
    }
    return frames;
}

void overtype(QWidget* field, const QString& text) {
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void choose(QComboBox* box, ExportFormat format) {
    QTest::keyClick(box, Qt::Key_Home);
    for (int place = 0; place < static_cast<int>(format); ++place) {
        QTest::keyClick(box, Qt::Key_Down);
    }
}

QPushButton* exportButton(QWidget* dialog) {
    return dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
}

/// Exports `input` from the command line to `name` in the folder.
Outcome exportTo(const Scratch& files, const QString& name, const QByteArray& input,
                 const QStringList& flags) {
    return runProgram("pourslide", QStringList{files.write(markupName + QString(".in"), input), "--export",
                                               files.filePath(name)} +
                                       flags);
}

/// In the PDF's own units, from its compressed pages.
std::vector<int> textSizesIn(const QByteArray& pdf) {
    std::vector<int> sizes;
    const QByteArray opening = ">>\nstream\n";
    for (qsizetype at = pdf.indexOf(opening); at >= 0; at = pdf.indexOf(opening, at + 1)) {
        const QByteArray stream =
            pdf.mid(at + opening.size(), pdf.indexOf("endstream", at) - at - opening.size());
        const QByteArray content =
            stream.startsWith('x') ? qUncompress(QByteArray("\0\1\0\0", 4) + stream) : QByteArray();
        for (const auto& match :
             QRegularExpression("/F\\d+ (\\d+) Tf").globalMatch(QString::fromLatin1(content))) {
            sizes.push_back(match.captured(1).toInt());
        }
    }
    return sizes;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void everyFormatShowsTheSameScene_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("jugs") << QByteArray("3 5 4") << QStringList();
        QTest::newRow("board") << QByteArray(boardCase) << QStringList{"--theme", "dark"};
        QTest::newRow("search") << QByteArray("3 5 4") << QStringList{"--view", "search"};
    }
    void everyFormatShowsTheSameScene() {
        QFETCH(QByteArray, input);
        QFETCH(QStringList, flags);
        const Scratch files;
        flags << "--size" << "480x300" << "--to" << "2";
        QCOMPARE(exportTo(files, "first.png", input, flags).exitCode, 0);
        QCOMPARE(exportTo(files, "all.gif", input, flags).exitCode, 0);
        flags << "--step" << "2";
        QCOMPARE(exportTo(files, "last.png", input, flags).exitCode, 0);
        QCOMPARE(exportTo(files, "last.svg", input, flags).exitCode, 0);

        const QImage last(files.filePath("last.png"));
        const QImage first(files.filePath("first.png"));
        const double twoSteps = differenceOf(first, last);
        QCOMPARE(last.size(), QSize(480, 300));
        const QList<QImage> frames = framesOf(files.filePath("all.gif"));
        QVERIFY(frames.size() > 2);
        QCOMPARE_LT(differenceOf(frames.first(), first), twoSteps / 2);
        QCOMPARE_LT(differenceOf(frames.last(), last), twoSteps / 2);
        QCOMPARE(QImageReader(files.filePath("all.gif")).loopCount(), -1);

        const QByteArray svg = contentsOf(files.filePath("last.svg"));
        const QImage drawn = imageOf(svg, last.size());
        QCOMPARE_LT(differenceOf(drawn, last), differenceOf(drawn, first));
        QVERIFY(svg.contains("</text>"));
        QCOMPARE(imageOf(QString(svg)
                             .replace(QRegularExpression("font-family=\"[^\"]*"), "font-family=\"Courier")
                             .toUtf8(),
                         last.size()),
                 drawn);
        QVERIFY(!svg.contains("<image") && !svg.contains("<b>"));
        QXmlStreamReader xml(svg);
        while (!xml.atEnd()) {
            xml.readNext();
        }
        QCOMPARE(xml.error(), QXmlStreamReader::NoError);
    }

    void aHandoutHasEightStepsAPage() {
        const Scratch files;
        for (const auto& [last, pages] : {std::pair{"7", 1}, std::pair{"8", 2}}) {
            QCOMPARE(exportTo(files, "steps.pdf", "1 100 50", {"--to", last}).exitCode, 0);
            const QString pdf = QString::fromLatin1(contentsOf(files.filePath("steps.pdf")));
            QCOMPARE(pdf.count(QRegularExpression("/Type /Page\\b")), pages);
        }
    }

    void aRefusedExportKeepsTheOldFile_data() {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QByteArray>("cause");
        QTest::newRow("absurd length") << "--case 1" << QByteArray("at most 600, with --step and --to");
        QTest::newRow("backwards") << "--step 5 --to 2" << QByteArray("in that order");
        QTest::newRow("absurd size") << "--size 99999x10" << QByteArray("--size takes");
        QTest::newRow("no such case") << "--case 2" << QByteArray("There is no case 2");
    }
    void aRefusedExportKeepsTheOldFile() {
        QFETCH(QString, flags);
        QFETCH(QByteArray, cause);
        const Scratch files;
        const QString path = files.write("old.gif", "old");
        const Outcome outcome = exportTo(files, "old.gif", "1 1000000 500000", flags.split(' '));
        VERIFY_CONTAINS(outcome.err, cause);
        QCOMPARE(outcome.exitCode, 3);
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(files.names().size(), 2);
    }

    void theDialogRefusesALongRangeAndExportsANarrowOne() {
        Driver app;
        app.open("1 1000000 500000");
        app.onDialog([&](QWidget* dialog) {
            choose(app.find<QComboBox>("Format"), ExportFormat::Gif);
            const bool refused = !exportButton(dialog)->isEnabled() &&
                                 dialog->findChild<QLabel*>("refusal")->text().contains("too many");
            overtype(app.find<QLineEdit>("Last step"), "1");
            overtype(app.find<QSpinBox>("Width"), "320");
            overtype(app.find<QSpinBox>("Height"), "200");
            app.chooseNextFile(app.files.filePath("part"));
            QTest::mouseClick(exportButton(dialog), Qt::LeftButton);
            QVERIFY(refused);
        });
        app.press(Qt::Key_E, Qt::ControlModifier);
        app.waitForTasks();
        QCOMPARE(QImage(app.files.filePath("part.gif")).size(), QSize(320, 200));
    }

    void aCancelledExportLeavesNothingBehind() {
        Driver app;
        app.open("1 1000 290");
        const QString path = app.files.write("old.gif", "old");
        const ExportJob job{
            .format = ExportFormat::Gif, .timeline = app.workspace.player.timeline(), .last = 580};
        app.workspace.jobs.start("Exporting", [&](Progress& progress) {
            runExport(job, path, progress);
            return Jobs::Finish();
        });
        QTRY_VERIFY_WITH_TIMEOUT(app.workspace.jobs.newest()->fraction > 0 &&
                                     app.window.findChild<QProgressBar*>()->isVisible(),
                                 300'000);
        app.click("Cancel");
        app.waitForTasks();
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(app.files.names(), QStringList({"cases.in", "old.gif"}));
    }

    void theClipboardGetsTheFrameThatShows() {
        Driver app;
        app.press(Qt::Key_End);
        app.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        app.waitForTasks();
        QCOMPARE(differenceOf(QApplication::clipboard()->image(),
                              renderFrame({.timeline = app.workspace.player.timeline()}, {6})),
                 0.0);
    }

    void aSearchMakesSlidesTablesAndADiagramWithNoTextUnderEightPoints_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("pages");
        const QByteArray board = "724506831 -> 012345678";
        QTest::newRow("slides") << QByteArray("3 5 4") << "--to 4 --picture tree" << 5;
        QTest::newRow("small slides") << board << "--algorithm astar --step 90 --to 92 --size 400x300" << 3;
        QTest::newRow("a race") << board << "--algorithm astar,greedy,idastar,bidirectional --step 999999"
                                << 1;
        QTest::newRow("a table") << QByteArray("3 5 4") << "--layout table" << 1;
        QTest::newRow("a worksheet") << board << "--algorithm greedy --grain state --to 40 --layout worksheet"
                                     << 2;
        QTest::newRow("a diagram") << board << "--algorithm astar --picture gh --step 3000 --layout diagram"
                                   << 1;
    }
    void aSearchMakesSlidesTablesAndADiagramWithNoTextUnderEightPoints() {
        QFETCH(QByteArray, input);
        QFETCH(QString, flags);
        QFETCH(int, pages);
        const Scratch files;
        QCOMPARE(exportTo(files, "a.pdf", input, ("--view search " + flags).split(u' ')).exitCode, 0);
        const QByteArray pdf = contentsOf(files.filePath("a.pdf"));
        QCOMPARE(QString::fromLatin1(pdf).count(QRegularExpression("/Type /Page\\b")), pages);
        const std::vector<int> sizes = textSizesIn(pdf);
        QVERIFY(!sizes.empty());
        QCOMPARE_GE(std::ranges::min(sizes) * 72.0 / 96, 8);
    }

    void aTraceAndAChartAreWrittenAsCsv() {
        const Scratch files;
        QCOMPARE(exportTo(files, "a.csv", "3 5 4", {"--view", "search", "--to", "3"}).exitCode, 0);
        QCOMPARE(contentsOf(files.filePath("a.csv")),
                 "#,State,g,Parent,Added to the frontier\n1,\"(0, 0)\",0,-,\"(3, 0); (0, 5)\"\n");
        const QByteArray cases = "3 5 4\n4 6 3\n";
        QCOMPARE(exportTo(files, "a.csv", cases, {"--picture", "chart", "--algorithm", "bfs,dfs"}).exitCode,
                 0);
        QCOMPARE(contentsOf(files.filePath("a.csv")),
                 cli({"search", "--algorithm", "bfs,dfs"}, cases).out.replace('\t', ','));
        VERIFY_CONTAINS(exportTo(files, "a.csv", cases, {}).err, "only a search can be exported as a table");
    }

private:
    std::optional<Home> m_home;
};

const Registration<ExportTest> registration;

} // namespace export_test

#include "export_test.moc"
