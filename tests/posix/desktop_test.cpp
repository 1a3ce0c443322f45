#include "core/text/user_folders.h"
#include "tests/support/driver.h"
#include "tests/support/registration.h"
#include "ui/look/style.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QStandardPaths>

namespace desktop_test {

using namespace pourslide;
using namespace pourslide::testing;

/// Stands in for the desktop's portal.
class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the portal's own name.
    QDBusVariant Read(const QString& /*group*/, const QString& key) {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(key == "color-scheme" ? 1U : 0U)));
    }
};

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void theThemeFollowsTheDesktopWhileItRuns() {
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty()) {
            QSKIP("dbus-daemon is not installed");
        }
        const Home home;
        const QString address = "unix:path=" + home.filePath("bus");
        QProcess daemon;
        daemon.start(
            "dbus-daemon",
            {"--print-address", "--config-file",
             home.write(
                 "bus.xml",
                 "<busconfig><listen>" + address.toUtf8() +
                     R"(</listen><policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)")});
        const QScopeGuard stop([&] {
            daemon.kill();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        Portal portal;
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        const QString path = "/org/freedesktop/portal/desktop";
        QVERIFY(desktop.registerObject(path, &portal, QDBusConnection::ExportAllSlots));
        QVERIFY(desktop.registerService("org.freedesktop.portal.Desktop"));
        const auto change = [&](const QString& key, uint value) {
            desktop.send(QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged")
                         << "org.freedesktop.appearance" << key << QVariant::fromValue(QDBusVariant(value)));
        };

        const Driver app;
        QTRY_VERIFY(currentTheme().isDark);
        change("color-scheme", 0);
        change("contrast", 1);
        QTRY_VERIFY(!currentTheme().isDark);
        change("color-scheme", 1);
        QTRY_VERIFY(currentTheme().isDark);
        app.entry("Light")->trigger();
        QVERIFY(!currentTheme().isDark);
    }

    void withoutAHomeOfItsOwnItUsesTheFoldersOfRelease01() {
        const Scratch folder;
        qunsetenv("POURSLIDE_HOME");
        qputenv("XDG_DATA_HOME", folder.filePath("data").toLocal8Bit());
        qputenv("XDG_CACHE_HOME", folder.filePath("cache").toLocal8Bit());
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.filePath("config"));
        QCOMPARE(pathOf(UserFolder::Settings), folder.filePath("config/pourslide"));
        QCOMPARE(pathOf(UserFolder::Data), folder.filePath("data/pourslide"));
        QCOMPARE(pathOf(UserFolder::Cache), folder.filePath("cache/pourslide"));
    }

    void anExportNeedsNoDisplayUnderGtksTheme() {
        const Home home;
        QCOMPARE(runProgram("pourslide", {home.write("a.in", "3 5 4"), "--export", home.filePath("a.png")},
                            {}, {{{"QT_QPA_PLATFORMTHEME", "gtk3"}}})
                     .exitCode,
                 0);
    }
};

const Registration<DesktopTest> registration;

} // namespace desktop_test

#include "desktop_test.moc"
