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

find_package(Freetype 2.11 REQUIRED)
target_sources(sandglyph_text PRIVATE
    src/freetype/colr_fill.cpp
    src/freetype/colr_glyph.cpp
    src/freetype/font.cpp
    src/freetype/font_set.cpp
    src/freetype/outlines.cpp
    src/freetype/raster.cpp)
sandglyph_embed(sandglyph_text sandglyph::detail bundled_font ${PROJECT_SOURCE_DIR}/fonts/InterDisplay-Variable.ttf)
target_link_libraries(sandglyph_text PRIVATE Freetype::Freetype)

if(SANDGLYPH_SHAPING)
    # HarfBuzz's package may name that target, and fails if it is read twice.
    if(NOT TARGET harfbuzz::harfbuzz)
        find_package(harfbuzz CONFIG REQUIRED)
    endif()
    find_package(ICU REQUIRED COMPONENTS uc data)
    target_sources(sandglyph_text PRIVATE src/freetype/shaper_harfbuzz.cpp src/unicode_icu.cpp)
    target_compile_definitions(sandglyph_text PRIVATE U_SHOW_CPLUSPLUS_API=0)
    target_link_libraries(sandglyph_text PRIVATE harfbuzz::harfbuzz ICU::uc ICU::data)
    if(WIN32)
        target_sources(sandglyph_text PRIVATE src/freetype/installed_fonts_directwrite.cpp)
        # The macros of windows.h would spoil the other sources of a batch.
        set_source_files_properties(src/freetype/installed_fonts_directwrite.cpp PROPERTIES
            SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS NOMINMAX)
        target_link_libraries(sandglyph_text PRIVATE dwrite)
    else()
        find_package(Fontconfig REQUIRED)
        target_sources(sandglyph_text PRIVATE src/freetype/installed_fonts_fontconfig.cpp)
        target_link_libraries(sandglyph_text PRIVATE Fontconfig::Fontconfig)
    endif()
else()
    target_sources(sandglyph_text PRIVATE src/freetype/installed_fonts_none.cpp src/freetype/shaper_plain.cpp
        src/unicode_plain.cpp)
endif()
