# Sets SANDGLYPH_SFML_TARGET to SFML's graphics target: the parent project's, or else that of SFML 3, 2.6 or 2.5.
# Sets SANDGLYPH_SFML_AUDIO_TARGET too, if that SFML has audio.

if(NOT TARGET SFML::Graphics AND NOT TARGET sfml-graphics)
    # A search that fails forgets SFML_DIR, and the second search needs it too.
    set(sandglyph_sfml_hint "${SFML_DIR}")
    find_package(SFML 3 QUIET COMPONENTS Graphics)
    if(SFML_FOUND)
        # SFML 3 has no optional components.
        find_package(SFML 3 QUIET COMPONENTS Audio)
    else()
        find_package(SFML 2.5 QUIET COMPONENTS graphics HINTS "${sandglyph_sfml_hint}")
    endif()
endif()

if(TARGET SFML::Graphics)
    set(SANDGLYPH_SFML_TARGET SFML::Graphics)
    set(SANDGLYPH_SFML_AUDIO_TARGET SFML::Audio)
elseif(TARGET sfml-graphics)
    set(SANDGLYPH_SFML_TARGET sfml-graphics)
    set(SANDGLYPH_SFML_AUDIO_TARGET sfml-audio)
else()
    message(FATAL_ERROR "Sandglyph finds no SFML. If your project builds SFML, add SFML first and Sandglyph after it, "
        "as in FetchContent_MakeAvailable(SFML sandglyph). Otherwise install SFML 2.5 or later, or set SFML_DIR to its "
        "lib/cmake/SFML folder; a static one also needs SFML_STATIC_LIBRARIES.")
endif()
if(NOT TARGET ${SANDGLYPH_SFML_AUDIO_TARGET})
    unset(SANDGLYPH_SFML_AUDIO_TARGET)
endif()
