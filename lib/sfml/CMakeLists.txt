sandglyph_add_layer(sfml
    src/images.cpp
    src/picture_texture.cpp
    src/sand_text.cpp
    src/sandbox.cpp)
target_link_libraries(sandglyph_sfml PUBLIC sandglyph::text ${SANDGLYPH_SFML_TARGET})
sandglyph_use_internals(sandglyph_sfml core)
