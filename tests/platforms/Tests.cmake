# The tests that `./dev platforms` builds in place of the whole suite, which would take too long on each platform.

# The libraries are optimised as in a release. The tests themselves would take longer to optimise than to run.
add_compile_options(-Og)
# Without the player, these layers are compiled but never run.
foreach(target sandglyph_app sandglyph_sfml)
    if(TARGET ${target} AND NOT SANDGLYPH_PLAYER AND NOT EMSCRIPTEN)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endforeach()
# Under an emulator, each further count would cost a minute. WebAssembly has no threads.
if(EMSCRIPTEN)
    set(thread_counts 1)
else()
    set(thread_counts 3)
endif()

# The tests of all platforms run together, so each name starts with that of its build folder.
cmake_path(GET PROJECT_BINARY_DIR FILENAME platform)
sandglyph_add_tests(${platform}_pinned LIBRARIES sandglyph::json SOURCES core/pinned_word_test.cpp)

sandglyph_add_tests(${platform}_sandbox LIBRARIES sandglyph::json SOURCES
    core/box_test.cpp
    core/elements_test.cpp
    core/lab_test.cpp
    core/lanes_test.cpp
    core/momentum_test.cpp
    core/number_text_test.cpp
    core/rules_test.cpp
    core/solids_test.cpp
    json/scene_json_test.cpp
    json/settings_test.cpp
    json/utf16_test.cpp
    json/version_1_test.cpp
    json/version_2_test.cpp)
if(EMSCRIPTEN)
    # They run what `./dev web build` has made, with the Node that runs the tests above. Those that are named for the
    # engines run it in Firefox and WebKit, and the rest in Chromium.
    cmake_path(GET CMAKE_CROSSCOMPILING_EMULATOR PARENT_PATH node_folder)
    file(GLOB web_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/web/*.test.ts)
    foreach(file IN LISTS web_tests)
        cmake_path(GET file STEM part)
        set(command ${CMAKE_CROSSCOMPILING_EMULATOR} ${file})
        if(part MATCHES "-engines$")
            list(PREPEND command ${PROJECT_SOURCE_DIR}/tests/web/offline.sh)
        endif()
        add_test(NAME web_${part} COMMAND ${command})
        set_tests_properties(web_${part} PROPERTIES ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${node_folder})
    endforeach()
    return()
endif()

sandglyph_add_tests(${platform}_word LIBRARIES sandglyph::text sandglyph::json SOURCES
    core/effect_time_test.cpp
    core/limits_test.cpp
    core/thread_pool_test.cpp
    text/font_kinds_test.cpp
    text/logo_test.cpp
    text/text_test.cpp)
sandglyph_add_tests(${platform}_allocation LIBRARIES sandglyph::core SOURCES core/allocation_test.cpp)

if(WIN32)
    include(windows/Tests.cmake)
endif()
