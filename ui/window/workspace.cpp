#include "ui/window/workspace.h"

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
    QObject::connect(&selection, &Selection::viewChanged, &notices,
                     [this] { notices.dismissIfAbout(Notice::Topic::Lesson); });
}

Workspace::~Workspace() {
    tasks.stopAll(); // While all that the threads refer to is still there.
}

} // namespace pourslide
