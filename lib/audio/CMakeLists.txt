sandglyph_add_layer(audio src/sand_sound.cpp)
target_link_libraries(sandglyph_audio PUBLIC sandglyph::core ${SANDGLYPH_SFML_AUDIO_TARGET})
