set(SANDGLYPH_TEST_SET all CACHE STRING "Which tests to build: all, sanitize, threads, platform or wasm")
set(SANDGLYPH_TEST_FILTER "" CACHE STRING "Which test cases to run, in the syntax of Catch2")

if(NOT TARGET sandglyph::json OR NOT (TARGET sandglyph::text OR SANDGLYPH_TEST_SET STREQUAL "wasm"))
    message(FATAL_ERROR "SANDGLYPH_TESTS needs SANDGLYPH_TEXT and SANDGLYPH_JSON")
endif()
find_package(Catch2 REQUIRED)
if(SANDGLYPH_TEXT AND NOT EMSCRIPTEN)
    find_package(Freetype REQUIRED)
endif()
# A font with a `kern` table, which the bundled one lacks.
find_file(SANDGLYPH_SECOND_FONT DejaVuSans.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF)

# The pinned word is played once with each of these numbers of threads.
set(thread_counts 1,3)

if(SANDGLYPH_SANITIZE OR SANDGLYPH_TEST_SET STREQUAL "threads")
    set(sanitizer_runner ${CMAKE_CURRENT_SOURCE_DIR}/sanitizers/run.sh)
endif()

function(sandglyph_add_test_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${target} ${arg_SOURCES})
    sandglyph_set_flags(${target})
    sandglyph_use_internals(${target} core text json sfml app)
    target_include_directories(${target} PRIVATE .)
    target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} $<TARGET_NAME_IF_EXISTS:Freetype::Freetype>)
    # In Node, the tests read the host's files.
    target_link_options(${target} PRIVATE $<$<PLATFORM_ID:Emscripten>:-sNODERAWFS>)
    # An SFML in a folder of its own does not find its other modules, unless the program lists them all.
    target_link_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--no-as-needed>)
endfunction()

# Adds one test program and runs it; with DISPLAY, on an X server of its own, whose number counts up from that one.
function(sandglyph_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "NOT_RUN" "DISPLAY" "")
    set(target test_${name})
    sandglyph_add_test_program(${target} ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(${target} PRIVATE Catch2::Catch2WithMain)
    target_compile_definitions(${target} PRIVATE
        CATCH_MAJOR=${Catch2_VERSION_MAJOR}
        PROJECT_FOLDER="${PROJECT_SOURCE_DIR}"
        SECOND_FONT="${SANDGLYPH_SECOND_FONT}"
        THREAD_COUNTS=${thread_counts}
        SHAPING=$<BOOL:${SANDGLYPH_SHAPING}>)
    if(arg_NOT_RUN)
        return()
    endif()
    if(arg_DISPLAY)
        set(display ${XVFB_RUN} -n ${arg_DISPLAY} -a -s "-screen 0 1600x1000x24 -noreset")
    else()
        set(display "")
    endif()
    # With -#, a filter can name a file.
    add_test(NAME ${name} COMMAND ${display} ${sanitizer_runner} ${CMAKE_CROSSCOMPILING_EMULATOR}
        $<TARGET_FILE:${target}> "-#" ${SANDGLYPH_TEST_FILTER})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT_MODIFICATION DISPLAY=unset: FAIL_REGULAR_EXPRESSION "No tests ran")
endfunction()

if(SANDGLYPH_TEST_SET STREQUAL "wasm" OR (SANDGLYPH_TEST_SET STREQUAL "all" AND SANDGLYPH_PLAYER))
    sandglyph_add_test_program(kernel_bench LIBRARIES sandglyph::core SOURCES bench/kernel_bench.cpp)
endif()

if(SANDGLYPH_TEST_SET MATCHES "platform|wasm")
    include(platforms/Tests.cmake)
    return()
endif()

if(SANDGLYPH_PLAYER)
    find_program(XVFB_RUN xvfb-run REQUIRED)
    find_package(nlohmann_json REQUIRED)
    find_package(PNG REQUIRED)
    find_package(X11 REQUIRED)

    add_library(test_support STATIC support/process.cpp support/player_window.cpp support/screen.cpp support/drop.cpp)
    sandglyph_set_flags(test_support)
    sandglyph_use_internals(test_support core)
    target_include_directories(test_support PRIVATE .)
    target_compile_definitions(test_support PRIVATE PLAYER="$<TARGET_FILE:sandglyph>")
    target_link_libraries(test_support PUBLIC sandglyph_player nlohmann_json::nlohmann_json PRIVATE PNG::PNG X11::X11)
    add_dependencies(test_support sandglyph)
    # The player's tests mostly wait for it, and take far longer to optimise than to run.
    if(sanitizer_runner)
        # With a sanitizer's checks, so does the player itself, which leaves the work to the libraries.
        target_compile_options(sandglyph_player PUBLIC -O0)
    else()
        target_compile_options(test_support PUBLIC -Og)
    endif()
endif()

if(SANDGLYPH_TEST_SET STREQUAL "threads")
    include(sanitizers/Threads.cmake)
    return()
endif()

sandglyph_add_tests(effect LIBRARIES sandglyph::core SOURCES
    core/depth_test.cpp
    core/direction_test.cpp
    core/effect_phases_test.cpp
    core/effect_picture_test.cpp
    core/effect_time_test.cpp
    core/intro_test.cpp
    core/release_test.cpp)
sandglyph_add_tests(shapes LIBRARIES sandglyph::core SOURCES
    core/interactive_test.cpp
    core/look_test.cpp
    core/motion_blur_test.cpp
    core/sequence_test.cpp
    core/stencil_test.cpp
    core/styles_test.cpp
    core/touched_film_test.cpp)
sandglyph_add_tests(sandbox LIBRARIES sandglyph::json SOURCES
    core/living_word_test.cpp
    core/random_calls_test.cpp
    core/rules_test.cpp
    core/scene_test.cpp
    json/scene_json_test.cpp
    json/settings_test.cpp
    json/version_1_test.cpp
    json/version_2_test.cpp)
sandglyph_add_tests(materials LIBRARIES sandglyph::json SOURCES
    core/box_test.cpp
    core/elements_test.cpp
    core/lab_test.cpp
    core/shape_test.cpp
    core/solids_test.cpp)
sandglyph_add_tests(nature LIBRARIES sandglyph::json SOURCES
    core/heat_test.cpp core/nature_test.cpp json/own_materials_test.cpp)
sandglyph_add_tests(physics LIBRARIES sandglyph::json SOURCES
    core/gunpowder_ice_seed_test.cpp core/momentum_test.cpp core/pressure_test.cpp)
sandglyph_add_tests(game LIBRARIES sandglyph::json SOURCES
    core/dissolve_test.cpp core/film_test.cpp core/live_options_test.cpp core/progress_test.cpp
    core/terrain_test.cpp)
sandglyph_add_tests(pinned LIBRARIES sandglyph::json SOURCES core/pinned_word_test.cpp)
sandglyph_add_tests(host_access LIBRARIES sandglyph::core SOURCES core/host_access_test.cpp)
sandglyph_add_tests(base LIBRARIES sandglyph::json SOURCES
    core/lanes_test.cpp
    core/limits_test.cpp
    core/number_text_test.cpp
    core/thread_pool_test.cpp
    json/utf16_test.cpp)
sandglyph_add_tests(allocation LIBRARIES sandglyph::core SOURCES core/allocation_test.cpp)
sandglyph_add_tests(text LIBRARIES sandglyph::text SOURCES
    text/caption_test.cpp text/changing_text_test.cpp text/feed_test.cpp text/font_kinds_test.cpp text/label_test.cpp text/live_sound_test.cpp
    text/logo_test.cpp text/option_table_test.cpp text/show_test.cpp text/text_test.cpp)
# The longest start first, so that none is left to run alone.
set_tests_properties(effect shapes text PROPERTIES COST 100)
if(SANDGLYPH_SHAPING)
    find_file(SANDGLYPH_FONT_COLLECTION wqy-microhei.ttc REQUIRED
        PATHS /usr/share/fonts PATH_SUFFIXES truetype/wqy wqy-microhei-fonts wenquanyi/wqy-microhei)
    target_sources(test_text PRIVATE text/scripts_test.cpp text/unicode_test.cpp)
    target_compile_definitions(test_text PRIVATE FONT_COLLECTION="${SANDGLYPH_FONT_COLLECTION}")
endif()

if(TARGET sandglyph::app)
    sandglyph_add_tests(app LIBRARIES sandglyph::app SOURCES
        app/editor_test.cpp
        app/grid_cursor_test.cpp
        app/keys_test.cpp app/nature_tools_test.cpp
        app/named_values_test.cpp
        app/options_test.cpp
        app/preview_sound_test.cpp
        app/preview_test.cpp
        app/saves_test.cpp
        app/show_test.cpp
        app/storyboard_test.cpp
        app/timeline_test.cpp
        app/two_tabs_test.cpp
        app/word_panels_test.cpp)
endif()

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    foreach(parser scene settings values address mesh)
        sandglyph_add_test_program(fuzz_${parser} LIBRARIES sandglyph::app SOURCES fuzz/fuzz.cpp)
        target_compile_definitions(fuzz_${parser} PRIVATE FUZZED=${parser})
        target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()

if(NOT SANDGLYPH_PLAYER)
    return()
endif()

sandglyph_add_tests(drawables DISPLAY 100 LIBRARIES sandglyph::sfml $<TARGET_NAME_IF_EXISTS:sandglyph::audio> SOURCES
    sfml/debris_test.cpp
    sfml/dialogue_test.cpp
    sfml/drawables_test.cpp
    sfml/game_drawables_test.cpp
    sfml/ordinary_values_test.cpp
    sfml/own_text_test.cpp
    sfml/sand_text_control_test.cpp
    sfml/sound_test.cpp
    sfml/transition_test.cpp)
sandglyph_add_tests(player LIBRARIES test_support SOURCES
    player/bad_input_test.cpp
    player/box_player_test.cpp
    player/layering_test.cpp
    player/logo_files_test.cpp
    player/lost_work_test.cpp
    player/manual_test.cpp
    player/reference_page_test.cpp
    player/render_test.cpp
    player/scene_commands_test.cpp
    player/show_test.cpp
    player/slides_test.cpp
    player/storage_test.cpp
    player/svg_test.cpp
    sfml/no_display_test.cpp)
set(demo_folders "")
foreach(demo sandglyph sandglyph_player example_intro example_plain_buffer)
    string(APPEND demo_folders ":$<JOIN:$<TARGET_PROPERTY:${demo},INCLUDE_DIRECTORIES>,:>")
endforeach()
target_compile_definitions(test_player PRIVATE DEMO_INCLUDE_PATH="${demo_folders}")
sandglyph_add_tests(export LIBRARIES test_support SOURCES player/export_test.cpp)
sandglyph_add_tests(finished_film LIBRARIES test_support SOURCES player/finished_film_test.cpp player/footage_test.cpp)
set_tests_properties(player finished_film PROPERTIES COST 200)

# The tests of windows would be too slow under the sanitizers. `./dev fuzz window` takes the player's window there.
if(SANDGLYPH_TEST_SET STREQUAL "sanitize")
    sandglyph_add_tests(random_events NOT_RUN LIBRARIES test_support SOURCES player/random_events_test.cpp)
    set_target_properties(test_random_events PROPERTIES EXCLUDE_FROM_ALL ON)
    foreach(program sandglyph test_drawables)
        target_sources(${program} PRIVATE sanitizers/keep_libraries.cpp)
    endforeach()
    # In a batch, it would clash with the system's declaration.
    set_source_files_properties(sanitizers/keep_libraries.cpp TARGET_DIRECTORY sandglyph test_drawables
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    return()
endif()

sandglyph_add_tests(saver_window DISPLAY 400 LIBRARIES test_support SOURCES
    player/examples_test.cpp
    player/same_pixels_test.cpp
    player/saver_window_test.cpp)
sandglyph_add_tests(word_window DISPLAY 200 LIBRARIES test_support SOURCES
    player/random_events_test.cpp
    player/word_window_test.cpp)
sandglyph_add_tests(sandbox_window DISPLAY 300 LIBRARIES test_support SOURCES player/sandbox_window_test.cpp)
sandglyph_add_tests(keyboard_layout DISPLAY 450 LIBRARIES test_support SOURCES player/keyboard_layout_test.cpp)

# `./dev platforms` runs this one, once it has built the player for Windows.
sandglyph_add_tests(windows_player NOT_RUN LIBRARIES test_support SOURCES
    windows/commands_test.cpp
    windows/windows_test.cpp)

include(consumer/Guide.cmake)
set(guide embedding.md sprites.md sound.md building.md)
list(TRANSFORM guide PREPEND ${PROJECT_SOURCE_DIR}/docs/)
sandglyph_compile_snippets(guide_snippets "${guide}" ${CMAKE_CURRENT_SOURCE_DIR}/consumer/guide_context.hpp)
add_subdirectory(last_release)

set(display 500)
foreach(way static_package subdirectory fetch_content_then_shared_package deb)
    math(EXPR display "${display} + 20")
    add_test(NAME ${way} COMMAND ${XVFB_RUN} -n ${display} -a -s "-screen 0 320x200x24 -noreset"
        ${CMAKE_CURRENT_SOURCE_DIR}/consumer/check.sh ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}
        -G ${CMAKE_GENERATOR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DSFML_DIR=${SFML_DIR})
    # They build on two cores, which the tests of windows need to keep time.
    set_tests_properties(${way} PROPERTIES PROCESSORS 2)
endforeach()
set_tests_properties(fetch_content_then_shared_package PROPERTIES LABELS prerelease)

# Sources that this build leaves out, for the linter to read.
add_library(for_the_linter OBJECT EXCLUDE_FROM_ALL
    platforms/core_alone/core_alone.cpp sanitizers/keep_libraries.cpp windows/outside/every_layer.cpp
    consumer/game.cpp consumer/lean_game.cpp fuzz/fuzz.cpp ../lib/text/src/freetype/installed_fonts_none.cpp
    ../lib/text/src/freetype/shaper_plain.cpp ../lib/text/src/unicode_plain.cpp ../demos/player/import/svg_file_vips.cpp)
# Each defines a function that a batch has already: main, or dlclose.
set_source_files_properties(platforms/core_alone/core_alone.cpp sanitizers/keep_libraries.cpp
    windows/outside/every_layer.cpp consumer/lean_game.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sandglyph_use_internals(for_the_linter core text json)
target_compile_definitions(for_the_linter PRIVATE FUZZED=scene)
target_link_libraries(for_the_linter PRIVATE sandglyph_player Freetype::Freetype)
target_include_directories(for_the_linter PRIVATE .)
target_include_directories(for_the_linter SYSTEM PRIVATE ${VIPS_INCLUDE_DIRS})

sandglyph_add_test_program(sandglyph_bench LIBRARIES sandglyph::sfml SOURCES
    bench/bench.cpp bench/debris_bench.cpp bench/game_bench.cpp bench/physics_bench.cpp bench/sandbox_bench.cpp
    bench/word_bench.cpp)
target_compile_definitions(sandglyph_bench PRIVATE SECOND_FONT="${SANDGLYPH_SECOND_FONT}")
