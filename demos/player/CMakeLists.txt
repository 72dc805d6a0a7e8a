find_package(CLI11 REQUIRED)
find_package(Freetype REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(OpenGL REQUIRED)
find_package(PNG REQUIRED)
find_package(Threads REQUIRED)
find_package(tinyobjloader REQUIRED)
find_package(X11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET gdk-pixbuf-2.0 librsvg-2.0>=2.52)

# All but main, so that the tests can link it.
add_library(sandglyph_player STATIC
    cli/arguments.cpp
    cli/feed_flags.cpp
    cli/progress_bar.cpp
    cli/scene_flags.cpp
    cli/slide_flags.cpp
    cli/word_flags.cpp
    commands/app.cpp
    commands/check.cpp
    commands/command_line.cpp
    commands/render.cpp
    commands/render_scene.cpp
    commands/render_word.cpp
    commands/saver.cpp
    commands/step.cpp
    commands/timeline.cpp
    commands/window.cpp
    import/bitmap_file.cpp
    import/logo_files.cpp
    import/obj_file.cpp
    import/svg_file.cpp
    import/truncation.cpp
    output/bleed.cpp
    output/contact_sheet.cpp
    output/destination.cpp
    output/export_task.cpp
    output/ffmpeg_arguments.cpp
    output/image.cpp
    output/numbered_pngs.cpp
    output/scene_image.cpp
    output/video.cpp
    platform/child.cpp
    platform/console.cpp
    platform/desktop_x11.cpp
    platform/draft.cpp
    platform/file_lock.cpp
    platform/files.cpp
    platform/pane_x11.cpp
    platform/surfaces_x11.cpp
    platform/user.cpp
    platform/windows_x11.cpp
    sandbox/autosave.cpp
    sandbox/camera.cpp
    sandbox/check_runner.cpp
    sandbox/editor.cpp
    sandbox/examples.cpp
    sandbox/keyframes.cpp
    sandbox/orbit.cpp
    sandbox/recording.cpp
    sandbox/rescale.cpp
    sandbox/shape_maker.cpp
    sandbox/toolbox.cpp
    sandbox/word_scene.cpp
    show/feeds.cpp
    show/itinerary.cpp
    show/show.cpp
    show/ticker.cpp
    show/tour.cpp
    storage/saves.cpp
    storage/scene_file.cpp
    storage/settings_file.cpp
    storage/text_file.cpp
    storage/working_scene.cpp
    tuning/option_controls.cpp
    tuning/settings_page.cpp
    tuning/slides_page.cpp
    tuning/timeline_bar.cpp
    tuning/tuning_panel.cpp
    tuning/word_screen.cpp
    values/values.cpp
    widgets/controls.cpp
    widgets/export_page.cpp
    widgets/file_chooser.cpp
    widgets/focus.cpp
    widgets/notices.cpp
    window/gui.cpp
    window/overlays.cpp
    window/theme.cpp
    window/wide_characters.cpp
    window/window.cpp
    word/film.cpp
    word/stage.cpp
    workbench/bars.cpp
    workbench/box_overlay.cpp
    workbench/files_page.cpp
    workbench/grid_input.cpp
    workbench/grid_overlay.cpp
    workbench/paint_page.cpp
    workbench/palette.cpp
    workbench/sandbox_screen.cpp
    workbench/scenes_page.cpp
    workbench/shapes_page.cpp
    workbench/shortcuts.cpp
    workbench/side_panel.cpp
    workbench/world_page.cpp)
# Xlib's macros would spoil the sources after these.
set_source_files_properties(platform/desktop_x11.cpp platform/pane_x11.cpp platform/surfaces_x11.cpp
    platform/windows_x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sandglyph_set_flags(sandglyph_player)
sandglyph_use_internals(sandglyph_player core text json sfml)
sandglyph_embed(sandglyph_player player panel_font ${PROJECT_SOURCE_DIR}/fonts/Inter-Medium.otf)
include(${PROJECT_SOURCE_DIR}/demos/scenes/Examples.cmake)
target_include_directories(sandglyph_player PUBLIC .)
target_include_directories(sandglyph_player SYSTEM PRIVATE ${IMGUI_INCLUDEDIR}/backends)
target_compile_definitions(sandglyph_player PRIVATE SANDGLYPH_VERSION="${PROJECT_VERSION}")
target_link_libraries(sandglyph_player
    PUBLIC sandglyph::json sandglyph::sfml
    PRIVATE CLI11::CLI11 Freetype::Freetype nlohmann_json::nlohmann_json PkgConfig::IMGUI PkgConfig::PICTURES
        OpenGL::GL PNG::PNG Threads::Threads tinyobjloader::tinyobjloader X11::X11 X11::Xext X11::Xi X11::Xrandr)

add_executable(sandglyph main.cpp)
sandglyph_set_flags(sandglyph)
target_link_libraries(sandglyph PRIVATE sandglyph_player)
if(SANDGLYPH_INSTALL)
    include(${PROJECT_SOURCE_DIR}/cmake/Desktop.cmake)
endif()
