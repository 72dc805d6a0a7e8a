sandglyph_add_layer(sfml
    src/copy_source.cpp
    src/debris.cpp
    src/debris_renderer.cpp
    src/images.cpp
    src/orientation.cpp
    src/own_dialogue.cpp
    src/own_text.cpp
    src/picture_texture.cpp
    src/pixel_sheet.cpp
    src/sand_dialogue.cpp
    src/sand_label.cpp
    src/sand_text.cpp
    src/sandbox.cpp
    src/screen_transition.cpp
    src/tiled_texture.cpp
    src/typeset_drawables.cpp
    src/utf8_string.cpp)
target_link_libraries(sandglyph_sfml PUBLIC sandglyph::text ${SANDGLYPH_SFML_TARGET})
sandglyph_use_internals(sandglyph_sfml core text)
# The text's private headers include FreeType's.
target_link_libraries(sandglyph_sfml PRIVATE Freetype::Freetype)

sandglyph_batch(sandglyph_sfml with_fonts typeset_drawables)
sandglyph_batch(sandglyph_sfml without_fonts .)
