# What every front end shares. It is neither installed nor public, so it is always static.
find_package(nlohmann_json 3.9 REQUIRED)

add_library(sandglyph_app STATIC
    src/base/json_comments.cpp
    src/base/notices.cpp
    src/frames/scene_frames.cpp
    src/frames/word_frames.cpp
    src/image/backdrop_source.cpp
    src/image/image.cpp
    src/image/scene_renderer.cpp
    src/options/settings.cpp
    src/panels/film_panel.cpp
    src/panels/form.cpp
    src/panels/keys.cpp
    src/panels/material_editor.cpp
    src/panels/option_panel.cpp
    src/panels/paint_panel.cpp
    src/panels/play_bar.cpp
    src/panels/sandbox_bars.cpp
    src/panels/sandbox_panel.cpp
    src/panels/shapes_panel.cpp
    src/panels/word_panel.cpp
    src/panels/world_panel.cpp
    src/sandbox/check_runner.cpp
    src/sandbox/editor.cpp
    src/sandbox/examples.cpp
    src/sandbox/flat_camera.cpp
    src/sandbox/grid_cursor.cpp
    src/sandbox/keyframes.cpp
    src/sandbox/mesh.cpp
    src/sandbox/orbit_camera.cpp
    src/sandbox/overlay.cpp
    src/sandbox/recording.cpp
    src/sandbox/rescale.cpp
    src/sandbox/sandbox_model.cpp
    src/sandbox/saves.cpp
    src/sandbox/shape_maker.cpp
    src/sandbox/toolbox.cpp
    src/sandbox/word_scene.cpp
    src/show/animation.cpp
    src/show/slideshow.cpp
    src/word/phase_timeline.cpp
    src/word/plain_text.cpp
    src/word/pointer_tool.cpp
    src/word/preview.cpp
    src/word/preview_sound.cpp
    src/word/shape_drag.cpp
    src/word/starting_points.cpp
    src/word/word_model.cpp)
add_library(sandglyph::app ALIAS sandglyph_app)
sandglyph_set_flags(sandglyph_app)
target_include_directories(sandglyph_app PUBLIC include ${PROJECT_SOURCE_DIR}/lib/core/shared)
# Its sources may use the libraries' private headers. Its own headers may not, so that a front end never sees them.
sandglyph_use_internals(sandglyph_app core text json)
target_link_libraries(sandglyph_app PUBLIC sandglyph::text sandglyph::json PRIVATE nlohmann_json::nlohmann_json)
# A browser does not list its fonts.
if(NOT EMSCRIPTEN)
    find_package(Freetype REQUIRED)
    target_sources(sandglyph_app PRIVATE src/word/thumbnails.cpp)
    target_link_libraries(sandglyph_app PRIVATE Freetype::Freetype)
endif()
include(Examples.cmake)
