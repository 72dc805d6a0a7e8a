sandglyph_add_layer(text
    src/changing_text.cpp
    src/layout.cpp
    src/page_layout.cpp
    src/paragraphs.cpp
    src/show/backdrop.cpp
    src/show/feed_text.cpp
    src/show/paper.cpp
    src/show/rebuilder.cpp
    src/show/settings_source.cpp
    src/show/show.cpp
    src/show/source.cpp
    src/show/ticker.cpp
    src/slide_design.cpp
    src/sound/soundtrack.cpp
    src/steady_digits.cpp
    src/text.cpp
    src/typewriter.cpp
    src/wrapping.cpp)
sandglyph_use_internals(sandglyph_text core text)
find_package(Threads REQUIRED)
target_link_libraries(sandglyph_text PUBLIC sandglyph::core PRIVATE Threads::Threads)

if(EMSCRIPTEN)
    target_sources(sandglyph_text PRIVATE src/browser/browser_text.cpp src/unicode_plain.cpp)
    return()
endif()

target_sources(sandglyph_text PRIVATE
    src/freetype/colr_fill.cpp
    src/freetype/colr_glyph.cpp
    src/freetype/font.cpp
    src/freetype/font_set.cpp
    src/freetype/outlines.cpp
    src/freetype/raster.cpp)
sandglyph_embed(sandglyph_text sandglyph::detail bundled_font ${PROJECT_SOURCE_DIR}/fonts/InterDisplay-Variable.ttf)
target_link_libraries(sandglyph_text PRIVATE Freetype::Freetype)

set(optional_libraries "")
if(SANDGLYPH_HARFBUZZ)
    target_sources(sandglyph_text PRIVATE src/freetype/shaper_harfbuzz.cpp)
    target_compile_definitions(sandglyph_text PRIVATE SANDGLYPH_WITH_HARFBUZZ)
    list(APPEND optional_libraries $<BUILD_INTERFACE:${SANDGLYPH_HARFBUZZ}> $<INSTALL_INTERFACE:harfbuzz::harfbuzz>)
else()
    target_sources(sandglyph_text PRIVATE src/freetype/shaper_plain.cpp)
endif()

if(SANDGLYPH_UNICODE STREQUAL "ICU")
    target_sources(sandglyph_text PRIVATE src/unicode_icu.cpp)
    target_compile_definitions(sandglyph_text PRIVATE SANDGLYPH_WITH_ICU U_SHOW_CPLUSPLUS_API=0)
    list(APPEND optional_libraries ICU::uc ICU::data)
else()
    target_sources(sandglyph_text PRIVATE src/unicode_plain.cpp)
endif()
if(SANDGLYPH_UNICODE STREQUAL "SheenBidi")
    # SFML has the same object in its own library, and a static link takes only one of the two.
    target_sources(sandglyph_text PRIVATE $<TARGET_OBJECTS:SheenBidi>)
    target_include_directories(sandglyph_text SYSTEM PRIVATE $<TARGET_PROPERTY:SheenBidi,INTERFACE_INCLUDE_DIRECTORIES>)
    target_compile_definitions(sandglyph_text PRIVATE SANDGLYPH_WITH_SHEENBIDI)
endif()

if(SANDGLYPH_FONT_FINDER STREQUAL "DirectWrite")
    target_sources(sandglyph_text PRIVATE src/freetype/installed_fonts_directwrite.cpp)
    # The macros of windows.h would spoil the other sources of a batch.
    set_source_files_properties(src/freetype/installed_fonts_directwrite.cpp PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS NOMINMAX)
    list(APPEND optional_libraries dwrite)
elseif(SANDGLYPH_FONT_FINDER)
    target_sources(sandglyph_text PRIVATE src/freetype/installed_fonts_fontconfig.cpp)
    list(APPEND optional_libraries Fontconfig::Fontconfig)
else()
    target_sources(sandglyph_text PRIVATE src/freetype/installed_fonts_none.cpp)
endif()
target_compile_definitions(sandglyph_text PRIVATE SANDGLYPH_FINDS_FONTS=$<BOOL:${SANDGLYPH_FONT_FINDER}>)
sandglyph_link_as_needed(sandglyph_text ${optional_libraries})

sandglyph_batch(sandglyph_text without_fonts "^src/(sound/|typewriter|show/(backdrop|paper|rebuilder|show))")
sandglyph_batch(sandglyph_text with_fonts "^src/")
