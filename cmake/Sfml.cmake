# Sets SANDGLYPH_SFML_TARGET to SFML's graphics target: the parent project's, or else that of SFML 3, 2.6 or 2.5.

if(NOT TARGET SFML::Graphics AND NOT TARGET sfml-graphics)
    # A search that fails forgets SFML_DIR, and the second search needs it too.
    set(sandglyph_sfml_hint "${SFML_DIR}")
    find_package(SFML 3 QUIET COMPONENTS Graphics)
    if(NOT SFML_FOUND)
        find_package(SFML 2.5 REQUIRED COMPONENTS graphics HINTS "${sandglyph_sfml_hint}")
    endif()
endif()

if(TARGET SFML::Graphics)
    set(SANDGLYPH_SFML_TARGET SFML::Graphics)
    set(SANDGLYPH_SFML_AUDIO_TARGET SFML::Audio)
else()
    set(SANDGLYPH_SFML_TARGET sfml-graphics)
    set(SANDGLYPH_SFML_AUDIO_TARGET sfml-audio)
endif()
if(NOT TARGET ${SANDGLYPH_SFML_AUDIO_TARGET})
    unset(SANDGLYPH_SFML_AUDIO_TARGET)
endif()
