# What only the Windows build is tested for, and the programs that stand in for parts of Windows.

file(GLOB includes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/*/include/sandglyph/*.hpp)
# This SFML is built without its audio.
list(FILTER includes EXCLUDE REGEX /lib/audio/)
list(TRANSFORM includes REPLACE "^.*/([^/]+)$" "#include <sandglyph/\\1>")
list(JOIN includes "\n" includes)
configure_file(windows/after_windows_h.cpp.in after_windows_h.cpp @ONLY)
add_library(after_windows_h OBJECT ${CMAKE_CURRENT_BINARY_DIR}/after_windows_h.cpp)
target_link_libraries(after_windows_h PRIVATE sandglyph::json sandglyph::sfml)

add_library(bcryptprimitives SHARED windows/bcryptprimitives.cpp)
set_target_properties(bcryptprimitives PROPERTIES PREFIX "")
target_link_options(bcryptprimitives PRIVATE -static)

foreach(program preview_host stand_in_ffmpeg)
    sandglyph_add_test_program(${program} SOURCES windows/${program}.cpp)
    target_compile_definitions(${program} PRIVATE UNICODE)
    target_link_options(${program} PRIVATE -municode)
endforeach()

# The program that drives the player is built for Linux, by `./dev platforms`.
set(under_wine ${CMAKE_CURRENT_LIST_DIR}/under_wine.sh)
add_test(NAME windows_player COMMAND ${under_wine} 700 ${PROJECT_SOURCE_DIR}/build/test/bin/test_windows_player)
add_test(NAME windows_dlls COMMAND ${under_wine} 720 ${CMAKE_CURRENT_LIST_DIR}/check_dlls.sh ${PROJECT_SOURCE_DIR})
set_tests_properties(windows_player windows_dlls PROPERTIES COST 100)
set_tests_properties(windows_dlls PROPERTIES LABELS prerelease)
