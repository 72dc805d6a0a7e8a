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
    box/box_overlay.cpp
    box/obj_file.cpp
    box/orbit.cpp
    cli/arguments.cpp
    cli/command_line.cpp
    cli/feed_flags.cpp
    cli/progress_bar.cpp
    cli/scene_flags.cpp
    cli/slide_flags.cpp
    cli/values.cpp
    cli/word_flags.cpp
    commands/check.cpp
    commands/render.cpp
    commands/render_scene.cpp
    commands/render_word.cpp
    commands/saver.cpp
    commands/step.cpp
    commands/timeline.cpp
    commands/window.cpp
    export/export_page.cpp
    export/export_task.cpp
    logo/bitmap_file.cpp
    logo/logo_files.cpp
    logo/svg_file.cpp
    logo/truncation.cpp
    output/bleed.cpp
    output/contact_sheet.cpp
    output/destination.cpp
    output/ffmpeg_arguments.cpp
    output/image.cpp
    output/numbered_pngs.cpp
    output/scene_image.cpp
    output/video.cpp
    panels/bars.cpp
    panels/controls.cpp
    panels/file_chooser.cpp
    panels/files_page.cpp
    panels/focus.cpp
    panels/notices.cpp
    panels/paint_page.cpp
    panels/palette.cpp
    panels/scenes_page.cpp
    panels/shapes_page.cpp
    panels/side_panel.cpp
    panels/world_page.cpp
    platform/child.cpp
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
    sandbox/grid_input.cpp
    sandbox/grid_overlay.cpp
    sandbox/keyframes.cpp
    sandbox/recording.cpp
    sandbox/rescale.cpp
    sandbox/sandbox_screen.cpp
    sandbox/shape_maker.cpp
    sandbox/shortcuts.cpp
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
    window/app.cpp
    window/gui.cpp
    window/overlays.cpp
    window/theme.cpp
    window/wide_characters.cpp
    window/window.cpp
    word/film.cpp
    word/stage.cpp
    word/word_screen.cpp)
# Xlib's macros would spoil the sources after these.
set_source_files_properties(platform/desktop_x11.cpp platform/pane_x11.cpp platform/surfaces_x11.cpp
    platform/windows_x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sandglyph_set_flags(sandglyph_player)
sandglyph_use_internals(sandglyph_player core text json sfml)
sandglyph_embed(sandglyph_player player panel_font ${PROJECT_SOURCE_DIR}/fonts/Inter-Medium.otf)
foreach(scene welcome hourglass galton_board fountain dam_break living_word garden volcano acid_bath burning_word
        volcano_box hourglass_box word_box)
    sandglyph_embed(sandglyph_player player ${scene}_scene ${PROJECT_SOURCE_DIR}/demos/scenes/${scene}.json)
endforeach()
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
