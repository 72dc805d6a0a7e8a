# The headers of platform/ on Windows, and the programs that Windows expects.

enable_language(RC)
set(windows_folder ${CMAKE_CURRENT_LIST_DIR})
set(windows_definitions NOMINMAX UNICODE WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)

# They are a batch of their own, which keeps the macros of windows.h from the other sources.
add_library(sandglyph_windows OBJECT
    platform/windows/child_process.cpp
    platform/windows/desktop.cpp
    platform/windows/input_method.cpp
    platform/windows/native_files.cpp
    platform/windows/pictures.cpp
    platform/windows/streams.cpp
    platform/windows/surfaces.cpp
    platform/windows/user.cpp
    platform/windows/window_surface.cpp)
target_link_libraries(sandglyph_windows PRIVATE sandglyph::app sandglyph::sfml)
target_sources(sandglyph_player PRIVATE $<TARGET_OBJECTS:sandglyph_windows>)
target_link_libraries(sandglyph_player PRIVATE comctl32 dwmapi imm32 ntdll ole32 shell32 shlwapi uuid windowscodecs winmm)

add_executable(sandglyph_terminal platform/windows/terminal.cpp)
set_target_properties(sandglyph_terminal PROPERTIES OUTPUT_NAME sandglyph SUFFIX .com PDB_NAME sandglyph_terminal)
foreach(target sandglyph_windows sandglyph_terminal)
    sandglyph_set_flags(${target})
    target_include_directories(${target} PRIVATE .)
    target_compile_definitions(${target} PRIVATE ${windows_definitions})
endforeach()

# The player's strings are UTF-8. GCC 12.2 writes a path as that, but reads one in the C locale (GCC bug 95048), so the
# player is compiled with a copy of its header in which that line is mended.
find_file(SANDGLYPH_PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH
    NO_DEFAULT_PATH)
if(SANDGLYPH_PATH_HEADER)
    file(READ ${SANDGLYPH_PATH_HEADER} header)
    string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>"
        header "${header}")
    file(CONFIGURE OUTPUT mended/bits/fs_path.h CONTENT "${header}" @ONLY)
    foreach(target sandglyph_player sandglyph_windows)
        target_include_directories(${target} SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/mended)
    endforeach()
endif()

configure_file(platform/windows/sandglyph.rc.in sandglyph.rc @ONLY)
target_sources(sandglyph PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/sandglyph.rc)
set_target_properties(sandglyph PROPERTIES WIN32_EXECUTABLE ON)
if(MSVC)
    target_link_options(sandglyph PRIVATE /ENTRY:mainCRTStartup /MANIFEST:NO)
endif()
add_dependencies(sandglyph sandglyph_terminal)
# The screensaver is the same program, which knows by its ending what it is to be.
add_custom_command(TARGET sandglyph POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:sandglyph> $<TARGET_FILE_DIR:sandglyph>/sandglyph.scr)

if(SANDGLYPH_INSTALL)
    install(TARGETS sandglyph sandglyph_terminal)
    install(PROGRAMS $<TARGET_FILE_DIR:sandglyph>/sandglyph.scr TYPE BIN)
endif()
