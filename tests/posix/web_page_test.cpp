#include "tests/support/fixtures.h"
#include "tests/support/registration.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUrl>

#include <unistd.h>

namespace web_page_test {

using namespace pourslide::testing;

namespace {

/// Chromium with the screen of a phone, driven through its debugging pipe.
class Phone {
public:
    explicit Phone(const QString& path) {
        m_browser.start("sh",
                        QStringList{"-c", R"(exec "$@" 3<&0 4>&1 >/dev/null)", "sh", "chromium", "--headless",
                                    "--disable-gpu", "--no-first-run", "--disable-background-networking",
                                    "--disable-component-update", "--disable-sync", "--remote-debugging-pipe",
                                    "--user-data-dir=" + m_profile.path()} +
                            (geteuid() == 0 ? QStringList("--no-sandbox") : QStringList()));
        const QJsonValue target = send("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
        m_session = send("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})
                        .value("sessionId")
                        .toString();
        send("Emulation.setDeviceMetricsOverride",
             {{"width", 390}, {"height", 750}, {"deviceScaleFactor", 1}, {"mobile", true}});
        send("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString()}});
    }

    ~Phone() {
        m_browser.closeWriteChannel();
        m_browser.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Phone)

    QJsonObject send(const QString& method, const QJsonObject& parameters) {
        QJsonObject request{{"id", ++m_sent}, {"method", method}, {"params", parameters}};
        if (!m_session.isEmpty()) {
            request["sessionId"] = m_session;
        }
        m_browser.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
        while (m_unread.contains('\0') || m_browser.waitForReadyRead(60'000)) {
            m_unread += m_browser.readAllStandardOutput();
            const qsizetype size = m_unread.indexOf('\0') + 1;
            const QJsonObject reply = QJsonDocument::fromJson(m_unread.left(size - 1)).object();
            m_unread.remove(0, size);
            if (size > 0 && reply.value("id") == m_sent) {
                return reply.value("result").toObject();
            }
        }
        throw std::runtime_error("Chromium gave no answer: " +
                                 m_browser.readAllStandardError().toStdString());
    }

    QJsonValue valueOf(const QString& script) {
        return send("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})
            .value("result")
            .toObject()
            .value("value");
    }

    QString textOf(const QString& id) {
        return valueOf(QString("document.getElementById('%1').textContent").arg(id)).toString();
    }

    void press(const QString& key) { send("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"key", key}}); }

    /// Puts a finger on the middle of an element, and lifts it `distance` further right.
    void touch(const QString& selector, int distance = 0) {
        const QJsonObject box =
            valueOf(QString("document.querySelector('%1').getBoundingClientRect().toJSON()").arg(selector))
                .toObject();
        const auto pointAt = [&](int shift) {
            return QJsonArray{QJsonObject{{"x", box["x"].toDouble() + (box["width"].toDouble() / 2) + shift},
                                          {"y", box["y"].toDouble() + (box["height"].toDouble() / 2)}}};
        };
        send("Input.dispatchTouchEvent", {{"type", "touchStart"}, {"touchPoints", pointAt(0)}});
        send("Input.dispatchTouchEvent", {{"type", "touchMove"}, {"touchPoints", pointAt(distance)}});
        send("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
    }

private:
    QTemporaryDir m_profile;
    QProcess m_browser;
    QString m_session;
    QByteArray m_unread;
    int m_sent = 0;
};

} // namespace

class WebPageTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonPlaysOnAPhoneByKeyAndTouch() {
        if (QStandardPaths::findExecutable("chromium").isEmpty()) {
            QSKIP("Chromium is not installed");
        }
        const QByteArray markup = "</script><img src=x onerror=document.title=1> %1 &amp;";
        const Scratch files;
        const QString lesson = files.write(
            "a.in",
            "# title: " + markup + "\n# note: " + markup +
                "\n# show: --algorithm bfs\n4 3 -> 2 *\n# title: Pour\n# show: --view solution\n3 5 -> 3\n");
        QCOMPARE(runProgram("pourslide", {lesson, "--export", files.filePath("a.html")}).exitCode, 0);
        QCOMPARE_LT(QFileInfo(files.filePath("a.html")).size(), 1'000'000);

        Phone phone(files.filePath("a.html"));
        QTRY_COMPARE_WITH_TIMEOUT(phone.textOf("place"), "0 / 62", 30'000);
        QCOMPARE(phone.textOf("note"), markup);
        QCOMPARE(phone.valueOf("document.title").toString(), markup);
        QCOMPARE(phone.valueOf("document.documentElement.scrollWidth").toInt(), 390);
        phone.press("ArrowRight");
        phone.touch("#scene");
        QTRY_COMPARE(phone.textOf("caption"),
                     "fill A produces (4, 0), which is new and is added to the queue.");
        phone.touch("#predict");
        QTRY_COMPARE(phone.textOf("description"), "");
        phone.touch("#scene", 120);
        QTRY_COMPARE(phone.textOf("place"), "1 / 62");

        const QString stage = "document.querySelector('#scene rect').parentNode.getAttribute('fill')";
        const QString light = phone.valueOf(stage).toString();
        phone.send(
            "Emulation.setEmulatedMedia",
            {{"features", QJsonArray{QJsonObject{{"name", "prefers-color-scheme"}, {"value", "dark"}}}}});
        QTRY_VERIFY(phone.valueOf(stage).toString() < light);

        phone.press(" ");
        QTRY_VERIFY_WITH_TIMEOUT(!phone.textOf("prompt").isEmpty(), 30'000);
        phone.press("1");
        VERIFY_CONTAINS(phone.textOf("outcome"), " of 1.");
        phone.press("End");
        phone.press("ArrowRight");
        QCOMPARE(phone.textOf("title"), "Pour");
    }

    void aSearchThatIsTooLongIsRefusedWithTheReason() {
        const Scratch files;
        const Outcome outcome =
            runProgram("pourslide", {files.write("a.in", "724506831 -> 012345678"), "--algorithm", "astar",
                                     "--export", files.filePath("a.html")});
        QCOMPARE(outcome.exitCode, 3);
        VERIFY_CONTAINS(outcome.err, "at most 600");
        QCOMPARE(files.names(), QStringList("a.in"));
    }
};

const Registration<WebPageTest> registration;

} // namespace web_page_test

#include "web_page_test.moc"
