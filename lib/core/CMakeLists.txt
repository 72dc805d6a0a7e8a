sandglyph_add_layer(core
    src/base/crew.cpp
    src/base/limits.cpp
    src/effect.cpp
    src/effect/eddies.cpp
    src/effect/fall.cpp
    src/effect/flight_path.cpp
    src/effect/flight_plan.cpp
    src/effect/grain_colours.cpp
    src/effect/islands.cpp
    src/effect/phase_machine.cpp
    src/effect/pile.cpp
    src/effect/pile_light.cpp
    src/effect/playhead.cpp
    src/effect/programme.cpp
    src/effect/reform.cpp
    src/effect/rehearsal.cpp
    src/effect/release_order.cpp
    src/effect/shape_depth.cpp
    src/effect/word_plan.cpp
    src/live/changing_word.cpp
    src/live/improvisation.cpp
    src/live/living_word.cpp
    src/live/loose_grains.cpp
    src/live/recall.cpp
    src/live/terrain.cpp
    src/live/yard.cpp
    src/logo/cut_out.cpp
    src/logo/ground.cpp
    src/logo/legibility.cpp
    src/logo/matte.cpp
    src/logo/pixels.cpp
    src/options/option_table.cpp
    src/options/option_text.cpp
    src/options/presets.cpp
    src/paint/backdrop.cpp
    src/paint/bloom.cpp
    src/paint/box_light.cpp
    src/paint/box_painter.cpp
    src/paint/enlarge.cpp
    src/paint/film_painter.cpp
    src/paint/finishes.cpp
    src/paint/glow.cpp
    src/paint/painter.cpp
    src/paint/projection.cpp
    src/paint/scene_shading.cpp
    src/paint/silhouette.cpp
    src/paint/streaks.cpp
    src/picture.cpp
    src/scene.cpp
    src/scene/brushes.cpp
    src/scene/checks.cpp
    src/scene/mesh.cpp
    src/scene/run.cpp
    src/scene/scene_painter.cpp
    src/scene/scene_word.cpp
    src/scene/shape.cpp
    src/stencil.cpp
    src/world/classic_step.cpp
    src/world/elements_step.cpp
    src/world/lab_step.cpp
    src/world/reactions.cpp
    src/world/world.cpp)

find_package(Threads REQUIRED)
target_link_libraries(sandglyph_core PRIVATE Threads::Threads)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Neither changes a result. They let loops with comparisons and square roots be vectorised.
    target_compile_options(sandglyph_core PRIVATE -fno-trapping-math -fno-math-errno)
endif()
if(SANDGLYPH_SANITIZE)
    # So that the tests run both the portable loops and, in the usual build, the wider ones.
    target_compile_definitions(sandglyph_core PRIVATE SANDGLYPH_PORTABLE)
endif()
