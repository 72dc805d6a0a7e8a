find_package(CLI11 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(OpenGL REQUIRED)
find_package(PNG REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
include(Dependencies.cmake)

# This library is all of the player but main, so that the tests can link it.
add_library(sandglyph_player STATIC
    cli/arguments.cpp
    cli/commands/command_line.cpp
    cli/commands/render.cpp
    cli/commands/render_scene.cpp
    cli/commands/render_word.cpp
    cli/commands/saver.cpp
    cli/commands/step_and_check.cpp
    cli/commands/timeline.cpp
    cli/commands/window.cpp
    cli/commands/windows_saver.cpp
    cli/scene_flags.cpp
    cli/slide_flags.cpp
    cli/word_flags.cpp
    export/destination.cpp
    export/encoding.cpp
    export/export_task.cpp
    export/ffmpeg_arguments.cpp
    export/numbered_pngs.cpp
    export/png.cpp
    export/prores.cpp
    export/video.cpp
    export/wav.cpp
    export/word_job.cpp
    import/apng.cpp
    import/backdrop_file.cpp
    import/backdrop_file_webp.cpp
    import/bitmap_file.cpp
    import/file_kinds.cpp
    import/finished_frame.cpp
    import/logo_files.cpp
    import/svg/animation.cpp
    import/svg/document.cpp
    import/svg/geometry.cpp
    import/svg/plain_svg.cpp
    import/svg/properties.cpp
    import/svg/style_sheet.cpp
    import/svg/text.cpp
    import/svg/values.cpp
    import/svg_file.cpp
    import/text_file.cpp
    import/vips.cpp
    platform/atomic_file.cpp
    platform/console.cpp
    platform/ffmpeg.cpp
    platform/ffmpeg_clip.cpp
    platform/ffmpeg_decoding.cpp
    platform/files.cpp
    storage/scene_file.cpp
    storage/scene_folder.cpp
    storage/settings_file.cpp
    ui/main_window.cpp
    ui/sandbox/bars.cpp
    ui/sandbox/sandbox_screen.cpp
    ui/sandbox/side_panel.cpp
    ui/show_loop.cpp
    ui/widgets/export_page.cpp
    ui/widgets/file_chooser.cpp
    ui/widgets/focus.cpp
    ui/widgets/panel_form.cpp
    ui/widgets/panel_timeline.cpp
    ui/widgets/thumbnails.cpp
    ui/window/control_report.cpp
    ui/window/gui.cpp
    ui/window/overlays.cpp
    ui/window/theme.cpp
    ui/window/wide_characters.cpp
    ui/window/window.cpp
    ui/word/backdrop_view.cpp
    ui/word/font_picker.cpp
    ui/word/saver_page.cpp
    ui/word/settings_page.cpp
    ui/word/shape_handles.cpp
    ui/word/tuning_panel.cpp
    ui/word/word_screen.cpp)
sandglyph_set_flags(sandglyph_player)
sandglyph_embed(sandglyph_player sandglyph::player panel_font ${PROJECT_SOURCE_DIR}/fonts/Inter-Medium.otf)
target_include_directories(sandglyph_player PUBLIC .)
target_include_directories(sandglyph_player SYSTEM PRIVATE ${VIPS_INCLUDE_DIRS})
target_compile_definitions(sandglyph_player PRIVATE SANDGLYPH_VERSION="${PROJECT_VERSION}")
target_link_libraries(sandglyph_player
    PUBLIC sandglyph::app sandglyph::sfml
    PRIVATE CLI11::CLI11 EXPAT::EXPAT imgui::imgui nlohmann_json::nlohmann_json OpenGL::GL PNG::PNG
        Threads::Threads ZLIB::ZLIB)
if(RSVG_FOUND)
    target_sources(sandglyph_player PRIVATE import/svg_file_librsvg.cpp)
    target_link_libraries(sandglyph_player PRIVATE PkgConfig::RSVG)
else()
    target_sources(sandglyph_player PRIVATE import/svg_file_vips.cpp)
endif()

add_executable(sandglyph main.cpp)
sandglyph_set_flags(sandglyph)
target_link_libraries(sandglyph PRIVATE sandglyph_player)

if(WIN32)
    include(platform/windows/Platform.cmake)
else()
    include(platform/posix/Platform.cmake)
    include(platform/x11/Platform.cmake)
endif()
