sandglyph_add_layer(sfml
    src/copy_source.cpp
    src/debris.cpp
    src/images.cpp
    src/orientation.cpp
    src/picture_texture.cpp
    src/pixel_sheet.cpp
    src/sand_label.cpp
    src/sand_text.cpp
    src/sandbox.cpp
    src/tiled_texture.cpp)
target_link_libraries(sandglyph_sfml PUBLIC sandglyph::text ${SANDGLYPH_SFML_TARGET})
sandglyph_use_internals(sandglyph_sfml core text)
# The text's private headers include FreeType's.
find_package(Freetype REQUIRED)
target_link_libraries(sandglyph_sfml PRIVATE Freetype::Freetype)
