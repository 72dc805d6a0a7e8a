sandglyph_add_layer(core
    src/base/limits.cpp
    src/base/utf16.cpp
    src/base/thread_pool.cpp
    src/effect.cpp
    src/grains/grain_colours.cpp
    src/grains/islands.cpp
    src/grains/release_order.cpp
    src/grains/shape_depth.cpp
    src/grains/word_plan.cpp
    src/ground/obstacle_pile.cpp
    src/ground/pile.cpp
    src/ground/pile_light.cpp
    src/ground/terrain.cpp
    src/logo/background.cpp
    src/logo/checkerboard.cpp
    src/logo/cut_out.cpp
    src/logo/holes.cpp
    src/logo/legibility.cpp
    src/logo/matte.cpp
    src/logo/photograph.cpp
    src/logo/pixels.cpp
    src/logo/zones.cpp
    src/options.cpp
    src/options/colour_text.cpp
    src/options/decimal.cpp
    src/options/duration_text.cpp
    src/options/option_table.cpp
    src/options/option_text.cpp
    src/options/presets.cpp
    src/paint/backdrop.cpp
    src/paint/bloom.cpp
    src/paint/box_light.cpp
    src/paint/box_painter.cpp
    src/paint/effect_painter.cpp
    src/paint/enlarge.cpp
    src/paint/finishes.cpp
    src/paint/glow.cpp
    src/paint/occlusion_mask.cpp
    src/paint/projection.cpp
    src/paint/scene_shading.cpp
    src/paint/streaks.cpp
    src/paint/word_painter.cpp
    src/picture.cpp
    src/playback/changing_word.cpp
    src/playback/interactive_playback.cpp
    src/playback/playhead.cpp
    src/playback/playlist.cpp
    src/playback/timetable.cpp
    src/playback/transition_builder.cpp
    src/playback/transition_player.cpp
    src/scene.cpp
    src/scene/brushes.cpp
    src/scene/checks.cpp
    src/scene/flat_painter.cpp
    src/scene/mesh.cpp
    src/scene/run.cpp
    src/scene/scene_word.cpp
    src/scene/shape.cpp
    src/scene_painter.cpp
    src/simulation/fall.cpp
    src/simulation/flight_path.cpp
    src/simulation/flight_plan.cpp
    src/simulation/flights.cpp
    src/simulation/loose_grains.cpp
    src/simulation/on_demand_flights.cpp
    src/simulation/planned_flights.cpp
    src/simulation/script.cpp
    src/simulation/turbulence_field.cpp
    src/simulation/word_simulation.cpp
    src/stencil.cpp
    src/world/classic_step.cpp
    src/world/elements_step.cpp
    src/world/lab_step.cpp
    src/world/reactions.cpp
    src/world/world.cpp)

find_package(Threads REQUIRED)
target_link_libraries(sandglyph_core PRIVATE Threads::Threads)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    # Neither changes a result. They let loops with comparisons and square roots be vectorised.
    target_compile_options(sandglyph_core PRIVATE -fno-trapping-math -fno-math-errno)
endif()
if(SANDGLYPH_SANITIZE)
    # So that the tests run both the portable loops and, in the usual build, the wider ones.
    target_compile_definitions(sandglyph_core PRIVATE SANDGLYPH_PORTABLE)
endif()
