#pragma once

#include "ui/window/menus.h"

#include <QMap>

class QSplitter;

namespace pourslide {

class SceneView;

/// Lays out the panes around the scene, and remembers their sizes.
class Workbench : public QWidget {
    Q_OBJECT
public:
    Workbench(Workspace& workspace, FileFlow& files, const MenuActions& actions);

    void saveLayout() const;

private:
    [[nodiscard]] QWidget* buildStage(const MenuActions& actions);
    [[nodiscard]] QSplitter* buildSplitter(Layout part, const QList<QWidget*>& widgets,
                                           const QList<int>& sizes);
    void showPanes();

    Workspace& m_workspace;
    SceneView* m_scene;
    QWidget* m_fields = nullptr;
    QMap<Pane, QWidget*> m_panes;
    QMap<Layout, QSplitter*> m_splitters;
};

} // namespace pourslide
