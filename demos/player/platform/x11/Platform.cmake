# The headers of platform/ that are about windows, on X11.

find_package(X11 REQUIRED)
set(x11_sources
    platform/x11/desktop.cpp
    platform/x11/display.cpp
    platform/x11/drop_target.cpp
    platform/x11/input_method.cpp
    platform/x11/surfaces.cpp
    platform/x11/window_surface.cpp)
target_sources(sandglyph_player PRIVATE ${x11_sources})
# Xlib's macros would spoil the other sources of a batch.
set_source_files_properties(${x11_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(sandglyph_player PRIVATE X11::X11 X11::Xext X11::Xi X11::Xrandr)

if(SANDGLYPH_INSTALL)
    include(${PROJECT_SOURCE_DIR}/cmake/Desktop.cmake)
endif()
