#pragma once

#include "ui/window/menus.h"

#include <QMap>

class QSplitter;
class QVBoxLayout;

namespace pourslide {

class SceneView;

/// Lays out the panes around the scene, and remembers their sizes.
class Workbench : public QWidget {
    Q_OBJECT
public:
    Workbench(Workspace& workspace, FileFlow& files, const MenuActions& actions);

    void focusScene();
    void saveLayout() const;

private:
    /// What a view adds to the window: a row above the scene, and a column in place of Steps and Output.
    /// They are built when the view is first shown, which keeps the start quick.
    struct ViewParts {
        QWidget* controls = nullptr;
        QWidget* side = nullptr;
    };

    [[nodiscard]] ViewParts buildParts(View view);
    [[nodiscard]] QWidget* buildStage(const MenuActions& actions);
    [[nodiscard]] QSplitter* buildSplitter(Layout part, const QList<QWidget*>& widgets,
                                           const QList<int>& sizes);
    void showPanes();

    Workspace& m_workspace;
    MenuActions m_actions;
    SceneView* m_scene;
    QWidget* m_fields = nullptr;
    QWidget* m_side = nullptr;
    QVBoxLayout* m_controls = nullptr;
    QMap<View, ViewParts> m_parts;
    QMap<Pane, QWidget*> m_panes;
    QMap<Layout, QSplitter*> m_splitters;
};

} // namespace pourslide
