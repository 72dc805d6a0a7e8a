find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(OpenGL REQUIRED)
find_package(PNG REQUIRED)
find_package(X11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)

# All but main, so that the tests can link it.
add_library(sandglyph_player STATIC
    cli/arguments.cpp
    cli/command_line.cpp
    cli/values.cpp
    cli/word_flags.cpp
    commands/play.cpp
    commands/render.cpp
    commands/timeline.cpp
    output/contact_sheet.cpp
    output/destination.cpp
    output/image.cpp
    platform/desktop_x11.cpp
    platform/files.cpp
    window/app.cpp
    window/gui.cpp
    window/overlays.cpp
    window/theme.cpp
    window/window.cpp
    word/word_screen.cpp)
sandglyph_set_flags(sandglyph_player)
sandglyph_use_internals(sandglyph_player core sfml)
sandglyph_embed(sandglyph_player player panel_font ${PROJECT_SOURCE_DIR}/fonts/Inter-Medium.otf)
target_include_directories(sandglyph_player PUBLIC .)
target_include_directories(sandglyph_player SYSTEM PRIVATE ${IMGUI_INCLUDEDIR}/backends)
target_compile_definitions(sandglyph_player PRIVATE SANDGLYPH_VERSION="${PROJECT_VERSION}")
target_link_libraries(sandglyph_player
    PUBLIC sandglyph::sfml
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json OpenGL::GL PkgConfig::IMGUI PNG::PNG X11::X11)

add_executable(sandglyph main.cpp)
sandglyph_set_flags(sandglyph)
target_link_libraries(sandglyph PRIVATE sandglyph_player)
if(SANDGLYPH_INSTALL)
    install(TARGETS sandglyph)
endif()
