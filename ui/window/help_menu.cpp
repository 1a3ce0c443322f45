#include "core/problems/slide/slide_case.h"
#include "core/text/tr.h"
#include "ui/help/help_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/window/menus.h"

#include <QMenu>
#include <QMessageBox>

namespace pourslide {

void fillHelpMenu(QMenu* menu, Workspace& workspace) {
    const auto show = [&workspace, menu](HelpPage page) {
        HelpDialog(menu->parentWidget()->window(), workspace.translation.code(), page).exec();
    };
    addEntry(menu, "help", Tr::tr("&Rules and Formats"), {Qt::Key_F1}, [&workspace, show] {
        const Case* item = workspace.selection.current();
        show(item != nullptr && item->as<SlideCase>() != nullptr ? HelpPage::Slide : HelpPage::Jugs);
    });
    addEntry(menu, "keys", Tr::tr("&Keys"), {}, [show] { show(HelpPage::Keys); });
    menu->addSeparator();
    addEntry(menu, "about", Tr::tr("&About PourSlide"), {}, [menu] {
        QMessageBox::about(
            menu->parentWidget()->window(), Tr::tr("About PourSlide"),
            Tr::tr(
                "PourSlide %1\n\nWater jugs and the sliding letter puzzle, animated.\nFree software under the MIT licence, built with Qt.\nThe Chinese translation is model-written.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace pourslide
