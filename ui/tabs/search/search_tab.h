#pragma once

#include "ui/tabs/tab.h"

namespace pourslide {

/// Shows the search of the current case, if its family has one.
class SearchTab final : public Tab {
public:
    explicit SearchTab(Session& session);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] bool showsSide() const override { return m_shown != nullptr; }
    void seek(Step step) override;
    [[nodiscard]] ModePanes buildPanes(SceneView& scene) override;

private:
    void present(Player& player, Player::Start start) override;
    void prepareToLeave() override;

    Session& m_session;
    std::map<const Family*, std::unique_ptr<Mode>> m_searches;
    Mode* m_shown = nullptr;
};

} // namespace pourslide
