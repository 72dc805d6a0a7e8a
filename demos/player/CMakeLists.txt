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
    ../../lib/app/src/base/notices.cpp
    ../../lib/app/src/base/values.cpp
    ../../lib/app/src/frames/word_frames.cpp
    ../../lib/app/src/image/bleed.cpp
    ../../lib/app/src/image/contact_sheet.cpp
    ../../lib/app/src/image/image.cpp
    ../../lib/app/src/image/scene_renderer.cpp
    ../../lib/app/src/sandbox/autosave.cpp
    ../../lib/app/src/sandbox/box_overlay.cpp
    ../../lib/app/src/sandbox/check_runner.cpp
    ../../lib/app/src/sandbox/editor.cpp
    ../../lib/app/src/sandbox/examples.cpp
    ../../lib/app/src/sandbox/flat_camera.cpp
    ../../lib/app/src/sandbox/flat_overlay.cpp
    ../../lib/app/src/sandbox/keyframes.cpp
    ../../lib/app/src/sandbox/orbit_camera.cpp
    ../../lib/app/src/sandbox/recording.cpp
    ../../lib/app/src/sandbox/rescale.cpp
    ../../lib/app/src/sandbox/shape_maker.cpp
    ../../lib/app/src/sandbox/toolbox.cpp
    ../../lib/app/src/sandbox/word_scene.cpp
    ../../lib/app/src/show/feeds.cpp
    ../../lib/app/src/show/slide_picker.cpp
    ../../lib/app/src/show/slideshow.cpp
    ../../lib/app/src/show/ticker.cpp
    ../../lib/app/src/word/preview.cpp
    cli/arguments.cpp
    cli/commands/check.cpp
    cli/commands/command_line.cpp
    cli/commands/render.cpp
    cli/commands/render_scene.cpp
    cli/commands/render_word.cpp
    cli/commands/saver.cpp
    cli/commands/step.cpp
    cli/commands/timeline.cpp
    cli/commands/window.cpp
    cli/feed_flags.cpp
    cli/progress_bar.cpp
    cli/scene_flags.cpp
    cli/slide_flags.cpp
    cli/word_flags.cpp
    export/destination.cpp
    export/export_task.cpp
    export/ffmpeg_arguments.cpp
    export/numbered_pngs.cpp
    export/video.cpp
    import/bitmap_file.cpp
    import/logo_files.cpp
    import/obj_file.cpp
    import/svg_file.cpp
    import/text_file.cpp
    import/truncation.cpp
    platform/files.cpp
    platform/posix/atomic_file.cpp
    platform/posix/child_process.cpp
    platform/posix/console.cpp
    platform/posix/file_lock.cpp
    platform/posix/user.cpp
    platform/x11/desktop.cpp
    platform/x11/surfaces.cpp
    platform/x11/window_surface.cpp
    platform/x11/windows.cpp
    storage/saves.cpp
    storage/scene_file.cpp
    storage/settings_file.cpp
    storage/working_scene.cpp
    ui/main_window.cpp
    ui/sandbox/bars.cpp
    ui/sandbox/files_page.cpp
    ui/sandbox/grid_input.cpp
    ui/sandbox/paint_page.cpp
    ui/sandbox/palette.cpp
    ui/sandbox/sandbox_screen.cpp
    ui/sandbox/scenes_page.cpp
    ui/sandbox/shapes_page.cpp
    ui/sandbox/shortcuts.cpp
    ui/sandbox/side_panel.cpp
    ui/sandbox/world_page.cpp
    ui/show_loop.cpp
    ui/widgets/controls.cpp
    ui/widgets/export_page.cpp
    ui/widgets/file_chooser.cpp
    ui/widgets/focus.cpp
    ui/window/gui.cpp
    ui/window/overlays.cpp
    ui/window/theme.cpp
    ui/window/wide_characters.cpp
    ui/window/window.cpp
    ui/word/option_controls.cpp
    ui/word/settings_page.cpp
    ui/word/slides_page.cpp
    ui/word/timeline_bar.cpp
    ui/word/tuning_panel.cpp
    ui/word/word_screen.cpp)
# Xlib's macros would spoil the sources after these.
set_source_files_properties(platform/x11/desktop.cpp platform/x11/surfaces.cpp platform/x11/window_surface.cpp
    platform/x11/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sandglyph_set_flags(sandglyph_player)
sandglyph_use_internals(sandglyph_player core text json sfml)
sandglyph_embed(sandglyph_player sandglyph::player panel_font ${PROJECT_SOURCE_DIR}/fonts/Inter-Medium.otf)
include(${PROJECT_SOURCE_DIR}/lib/app/Examples.cmake)
target_include_directories(sandglyph_player PUBLIC . ../../lib/app/include)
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
