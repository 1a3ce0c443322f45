add_library(pourslide_ui STATIC
    check/check_view.cpp
    check/claim_timeline.cpp
    check/comparison.cpp
    check/comparison_pane.cpp
    check/verdict_pane.cpp
    export/animation.cpp
    export/export_dialog.cpp
    export/exporter.cpp
    export/frame.cpp
    export/gif_writer.cpp
    export/handout.cpp
    export/palette.cpp
    help/help_dialog.cpp
    look/icons.cpp
    look/style.cpp
    look/theme.cpp
    look/translation.cpp
    model/disk_version.cpp
    model/document.cpp
    model/draft_file.cpp
    model/examples.cpp
    model/file_watch.cpp
    model/notices.cpp
    model/player.cpp
    model/preferences.cpp
    model/quiz.cpp
    model/recovery.cpp
    model/selection.cpp
    model/solution_view.cpp
    model/tasks.cpp
    model/workspace.cpp
    panes/case_pane.cpp
    panes/input_pane.cpp
    panes/jug_fields_bar.cpp
    panes/notice_bar.cpp
    panes/output_pane.cpp
    panes/question_bar.cpp
    panes/step_pane.cpp
    panes/task_bar.cpp
    panes/transport_bar.cpp
    play/advisor.cpp
    play/game_pane.cpp
    play/game_report.cpp
    play/game_timelines.cpp
    play/hand.cpp
    play/play_controls.cpp
    play/play_view.cpp
    scenes/board_scene.cpp
    scenes/canvas.cpp
    scenes/jug_fixtures.cpp
    scenes/jug_marks.cpp
    scenes/jug_motion.cpp
    scenes/jug_scene.cpp
    scenes/jug_stage.cpp
    scenes/move_strip.cpp
    scenes/scale_marks.cpp
    scenes/vessel.cpp
    search/lattice_picture.cpp
    search/narration.cpp
    search/order_dialog.cpp
    search/panels.cpp
    search/picture.cpp
    search/search_controls.cpp
    search/search_navigator.cpp
    search/search_panes.cpp
    search/search_shot.cpp
    search/search_timeline.cpp
    search/search_view.cpp
    search/tree_picture.cpp
    timelines/jug_timeline.cpp
    timelines/notice_timeline.cpp
    timelines/slide_timeline.cpp
    timelines/solution.cpp
    widgets/input_editor.cpp
    widgets/parts.cpp
    widgets/row_cell.cpp
    widgets/row_view.cpp
    widgets/scene_view.cpp
    widgets/text_page.cpp
    window/check_menu.cpp
    window/edit_menu.cpp
    window/export_flow.cpp
    window/file_flow.cpp
    window/file_menu.cpp
    window/game_menu.cpp
    window/help_menu.cpp
    window/key_guard.cpp
    window/main_window.cpp
    window/play_menu.cpp
    window/presentation.cpp
    window/view_menu.cpp
    window/workbench.cpp
)
set_target_properties(pourslide_ui PROPERTIES AUTOMOC ON)
target_link_libraries(pourslide_ui PUBLIC pourslide_judge Qt6::Widgets PRIVATE Qt6::Svg GIF::GIF)
target_precompile_headers(pourslide_ui PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPainterPath> <QPushButton> <QTimer> <QtEvents>
    <algorithm> <functional> <memory> <variant>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB bundled CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/examples/*.in ${resources}/help/*/*.md)
qt_add_resources(pourslide_ui resources PREFIX / BASE ${resources} FILES ${bundled} ${resources}/style.qss)

set(translation ${CMAKE_CURRENT_BINARY_DIR}/pourslide_zh_CN.qm)
add_custom_command(OUTPUT ${translation} DEPENDS ${resources}/translations/pourslide_zh_CN.ts
                   COMMAND Qt6::lrelease -silent ${resources}/translations/pourslide_zh_CN.ts -qm ${translation})
qt_add_resources(pourslide_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translation})
