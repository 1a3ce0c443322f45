#include "tests/support/driver.h"
#include "tests/support/registration.h"
#include "ui/widgets/input_editor.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>

#include <filesystem>

namespace editing_test {

using namespace pourslide;
using namespace pourslide::testing;

namespace {

InputEditor* focusEditor(Driver& app) {
    auto* editor = app.find<InputEditor>("Input");
    editor->setFocus();
    return editor;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void threeNumbersInTheFieldsPlay() {
        Driver app;
        app.find<QLineEdit>("Capacity of jug A")->setFocus(Qt::TabFocusReason);
        app.type("7 11 6");
        QVERIFY(app.text().startsWith("7 11 6\n"));
        QVERIFY(app.workspace.player.isPlaying());
        QVERIFY(!app.window.isWindowModified());
    }

    void typingRereadsAndKeepsTheStep() {
        Driver app;
        app.open("3 5 4\n5 7 3\n");
        focusEditor(app);
        app.press(Qt::Key_Down);
        QCOMPARE(app.workspace.selection.index(), 1);
        app.workspace.player.seek(3);
        app.press(Qt::Key_End);
        app.press(Qt::Key_Backspace);
        QTRY_VERIFY(app.scene().contains("third number is missing"));
        QCOMPARE(focusEditor(app)->extraSelections().size(), 1);
        app.type(" 6");
        QTRY_COMPARE(app.rowText("Cases", 1), "2|5 7 → 6|10 steps");
        QCOMPARE(app.workspace.player.step(), 3);
        QVERIFY(!app.workspace.player.isPlaying()); // The space went into the text.
        QVERIFY(app.window.isWindowModified());
    }

    void theCaretFollowsTheCaseAndTheMoveIsMarked() {
        Driver app;
        app.open(QByteArray(boardCase) + QByteArray(boardCase).replace("ARRBL", "A R\nBL"));
        app.press(Qt::Key_PageDown);
        app.workspace.player.seek(3);
        const auto* editor = app.find<InputEditor>("Input");
        QCOMPARE(editor->textCursor().blockNumber(), 6);
        QCOMPARE(editor->extraSelections().constLast().cursor.selectedText(), "B");
    }

    void tidyIsOneStepThatCanBeUndone() {
        Driver app;
        app.open("A,B,C\n3,5,4 # film\n");
        app.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(app.text(), "3 5 4\n");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(app.text(), "A,B,C\n3,5,4 # film\n");
        QVERIFY(!app.window.isWindowModified());
        app.press(Qt::Key_Y, Qt::ControlModifier);
        QTRY_COMPARE(app.text(), "3 5 4\n");
    }

    void tidyRefusesToLoseABadCase() {
        Driver app;
        app.open("3 5 4\n3 x\n");
        app.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(app.text(), "3 5 4\n3 x\n");
        VERIFY_CONTAINS(app.notice(), "Correct the errors first");
    }

    void savingKeepsTheFilesForm() {
        Driver app;
        const TextForm form{Encoding::Utf16LE, true, LineEnding::CrLf};
        const QString path = app.open(encode("3\u00A05 4\n", form).value());
        focusEditor(app);
        app.type("1");
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentsOf(path), encode("13\u00A05 4\n", form).value());
        QVERIFY(!app.window.isWindowModified());
    }

    void unsavedTextIsNeverLostUnasked() {
        Driver app;
        const QString path = app.open("3 5 4\n");
        focusEditor(app);
        app.type("1");
        app.answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!app.window.close());
        app.answerNextQuestion(QMessageBox::Cancel);
        app.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(app.text(), "13 5 4\n");
        app.answerNextQuestion(QMessageBox::Save);
        app.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(contentsOf(path), "13 5 4\n");
        QCOMPARE(app.workspace.document.title(), "Untitled");
    }

    void aFileThatVanishesOrCannotBeSavedKeepsItsText() {
        Driver app;
        QVERIFY(QDir(app.files.path()).mkdir("folder"));
        app.open("3 5 4\n", "folder/a.in");
        QVERIFY(QDir(app.files.filePath("folder")).removeRecursively());
        QTRY_VERIFY(app.notice().contains("was removed"));
        app.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(app.notice(), "cannot write the file");
        QVERIFY(app.window.isWindowModified());
        app.chooseNextFile(app.files.filePath("b.in"));
        app.click("Save As…");
        QCOMPARE(contentsOf(app.files.filePath("b.in")), "3 5 4\n");
    }

    void aChangeByAnotherEditorReloads() {
        Driver app;
        const QString path = app.open("3 5 4\n5 7 3\n");
        app.press(Qt::Key_PageDown);
        for (const char* text : {"3 5 4\n5 8 3\n", "3 5 4\n5 9 3\n"}) {
            std::filesystem::rename(app.files.write("next", text).toStdString(), path.toStdString());
            QTRY_COMPARE(app.text(), text);
        }
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append) && file.write("1 1 1\n") > 0 && file.flush());
        QTRY_COMPARE(app.find<RowView>("Cases")->count(), 3);
        QCOMPARE(app.workspace.selection.index(), 1);
        QVERIFY(!app.window.isWindowModified());
    }

    void withUnsavedEditsItAsksBeforeReloading() {
        Driver app;
        app.open("3 5 4\n");
        focusEditor(app);
        app.type("1");
        app.files.write("cases.in", "4 9 6\n");
        QTRY_VERIFY(app.notice().contains("Another program changed"));
        QCOMPARE(app.text(), "13 5 4\n");
        app.click("Reload");
        QTRY_COMPARE(app.text(), "4 9 6\n");
    }

    void aLargeTextOpensReadOnly() {
        Driver app;
        focusEditor(app);
        app.press(Qt::Key_A, Qt::ControlModifier);
        QApplication::clipboard()->setText(QString("3 5 4\n").repeated(100'000));
        app.press(Qt::Key_V, Qt::ControlModifier);
        app.waitForTasks();
        QVERIFY(!app.workspace.document.isEditable());
        QCOMPARE(app.rowText("Input", 99'999), "100000|3 5 4");
        app.clickRow("Input", 70'000);
        QCOMPARE(app.workspace.selection.index(), 70'000);
    }

    void aRefilledFileTakesItsNoticeAway() {
        Driver app;
        app.open("3 5 4\n");
        app.files.write("cases.in", "");
        QTRY_VERIFY(app.notice().contains("the input is empty"));
        app.files.write("cases.in", "5 7 3\n");
        QTRY_COMPARE(app.text(), "5 7 3\n");
        QCOMPARE(app.notice(), "");
    }

    void aNewInputTakesTheKeysAndFollowsTheLanguage() {
        Driver app;
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.type("4 9 6");
        QTRY_COMPARE(app.text(), "4 9 6");
        app.entry("简体中文")->trigger();
        app.waitForTasks();
        VERIFY_CONTAINS(app.window.windowTitle(), "未命名");
    }

    void anExcerptCutsNoNumberAndShowsThatItIsOne() {
        Driver app;
        app.open("999 1000 1000 1000 1000 x");
        QCOMPARE(app.scene().section('\n', 1), "… 1000 1000 1000 x");
    }

private:
    std::optional<Home> m_home;
};

const Registration<EditingTest> registration;

} // namespace editing_test

#include "editing_test.moc"
