#include "ui/model/workspace.h"

#include "core/text/tr.h"

namespace pourslide {

Workspace::Workspace(std::optional<LanguageChoice> language) {
    if (language) {
        preferences.overrideLanguage(*language);
    }
    translation.apply(preferences.languageChoice());
    player.setReducedMotion(preferences.reducesMotion());
    QObject::connect(&preferences, &Preferences::changed, &player,
                     [this] { player.setReducedMotion(preferences.reducesMotion()); });
    player.setSpeed(preferences.speed());
    QObject::connect(&player, &Player::speedChanged, &preferences,
                     [this] { preferences.setSpeed(player.speed()); });
    QObject::connect(&tasks, &Tasks::failed, &notices, &Notices::showError);
    QObject::connect(&document, &Document::opened, &notices, [this] {
        notices.dismiss();
        if (!document.path().isEmpty()) {
            preferences.addRecentFile(document.path());
        }
    });
    QObject::connect(&selection, &Selection::viewChanged, &notices, [this] {
        if (notices.current() && notices.current()->isLesson) {
            notices.dismiss();
        }
    });
    QObject::connect(&document, &Document::conflicted, &notices, [this] {
        notices.show(
            Notice{Tr::tr("Another program changed %1, and you have unsaved edits.").arg(document.title()),
                   Tone::Bad,
                   {{Tr::tr("Reload"), [this] { document.reload(); }}, {Tr::tr("Keep My Edits"), [] {}}}});
    });
    QObject::connect(&document, &Document::fileRemoved, &notices, [this] {
        notices.showError(Tr::tr("%1 was removed from the disk. Its text is still here: save it to keep it.")
                              .arg(document.title()));
    });
}

Workspace::~Workspace() {
    tasks.stopAll(); // While all that the threads refer to is still there.
}

} // namespace pourslide
