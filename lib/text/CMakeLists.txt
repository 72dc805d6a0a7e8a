find_package(Freetype REQUIRED)

sandglyph_add_layer(text
    src/font.cpp
    src/layout.cpp
    src/paragraphs.cpp
    src/raster.cpp
    src/text.cpp
    src/wrapping.cpp)
sandglyph_embed(sandglyph_text sandglyph::detail bundled_font ${PROJECT_SOURCE_DIR}/fonts/InterDisplay-Black.otf)
sandglyph_use_internals(sandglyph_text core)
target_link_libraries(sandglyph_text PUBLIC sandglyph::core PRIVATE Freetype::Freetype)

if(SANDGLYPH_SHAPING)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(SANDGLYPH_RAQM REQUIRED IMPORTED_TARGET raqm)
    target_sources(sandglyph_text PRIVATE src/shaper_raqm.cpp)
    target_link_libraries(sandglyph_text PRIVATE PkgConfig::SANDGLYPH_RAQM)
else()
    target_sources(sandglyph_text PRIVATE src/shaper_plain.cpp)
endif()
