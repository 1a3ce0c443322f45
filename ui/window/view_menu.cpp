#include "core/text/tr.h"
#include "ui/widgets/parts.h"
#include "ui/window/menus.h"

#include <QMenu>

namespace pourslide {

void fillViewMenu(QMenu* menu, Workspace& workspace) {
    Preferences& preferences = workspace.preferences;
    const QStringList views = viewNames();
    for (int place = 0; place < views.size(); ++place) {
        addEntry(menu, "view", views[place], {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + place)},
                 [&workspace, place] { workspace.selection.setView(static_cast<View>(place)); });
    }
    menu->addSeparator();
    QMenu* panes = menu->addMenu(Tr::tr("P&anes"));
    const std::array<std::pair<Pane, QString>, 4> names{{{Pane::Cases, Tr::tr("Cases")},
                                                         {Pane::Input, Tr::tr("Input")},
                                                         {Pane::Steps, Tr::tr("Steps")},
                                                         {Pane::Output, Tr::tr("Output")}}};
    for (const auto& entry : names) {
        const Pane pane = entry.first;
        addSwitch(panes, "pane", entry.second, preferences.isShown(pane),
                  [&preferences, pane](bool shown) { preferences.setShown(pane, shown); });
    }
    addChoices(menu->addMenu(Tr::tr("&Theme")), {Tr::tr("As the System"), Tr::tr("Light"), Tr::tr("Dark")},
               static_cast<int>(preferences.themeChoice()),
               [&](int place) { preferences.setThemeChoice(static_cast<ThemeChoice>(place)); });
}

} // namespace pourslide
