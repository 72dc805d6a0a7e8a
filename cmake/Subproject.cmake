# How Sandglyph builds inside a game's project. Every variable here is set for Sandglyph's own folders only.

if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 64)

# Rewrites the flags that the parent gives to all builds and to Debug builds.
function(sandglyph_replace_flags pattern replacement)
    get_directory_property(options COMPILE_OPTIONS)
    foreach(flags options CMAKE_CXX_FLAGS CMAKE_CXX_FLAGS_DEBUG)
        string(REGEX REPLACE "${pattern}" "${replacement}" ${flags} "${${flags}}")
    endforeach()
    set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")
    return(PROPAGATE CMAKE_CXX_FLAGS CMAKE_CXX_FLAGS_DEBUG)
endfunction()

# The parent's warnings are meant for its own code.
if(MSVC)
    sandglyph_replace_flags("(^|[ ;:,])[/-]W([0-4]|all)" "\\1")
    add_compile_options(/W0)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-w)
endif()

# Unoptimised, sand is some 35 times slower. The definitions and the runtime library stay as the parent's, since they
# decide the layout of the standard containers.
set(is_debug $<AND:$<BOOL:${SANDGLYPH_OPTIMISE_DEBUG}>,$<OR:$<CONFIG:Debug>,$<STREQUAL:$<CONFIG>,>>>)
if(SANDGLYPH_OPTIMISE_DEBUG)
    if(MSVC)
        # MSVC refuses to optimise with runtime checks, or with edit and continue.
        sandglyph_replace_flags("(^|[ ;:,])[/-](RTC[1csu]+|Od|Ob0|ZI|JMC)" "\\1")
        set(CMAKE_MSVC_RUNTIME_CHECKS "")
        string(REPLACE EditAndContinue ProgramDatabase format "${CMAKE_MSVC_DEBUG_INFORMATION_FORMAT}")
        if(format)
            set(CMAKE_MSVC_DEBUG_INFORMATION_FORMAT "${format}")
        endif()
        set(CMAKE_VS_JUST_MY_CODE_DEBUGGING OFF)
        add_compile_options("$<${is_debug}:/O2;/Ob2>")
    elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        add_compile_options("$<${is_debug}:-O2;-g0>")
    endif()
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC's -O2 leaves our loops three times slower than -O3. These make up for it, in a fifth less code than -O3.
    add_compile_options($<$<CONFIG:Release>:-O2> -ftree-vectorize -fvect-cost-model=dynamic -fpeel-loops
        --param=vect-epilogues-nomask=0 -fno-inline-functions -fno-align-jumps -fno-reorder-blocks-and-partition)
    # The compiler saves time by collecting its garbage less often.
    add_compile_options(--param=ggc-min-heapsize=800000)
endif()

# Stops a project that builds SFML after Sandglyph has taken the system's SFML or FreeType: it would link both.
function(sandglyph_check_order)
    if(TARGET sfml-graphics)
        get_target_property(is_imported sfml-graphics IMPORTED)
        if(NOT is_imported)
            message(FATAL_ERROR "Sandglyph was added before SFML, and so has taken the system's libraries. "
                "Add SFML first and Sandglyph after it, as in FetchContent_MakeAvailable(SFML sandglyph).")
        endif()
    endif()
endfunction()
if(SANDGLYPH_TEXT AND NOT TARGET sfml-graphics)
    cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL sandglyph_check_order)
endif()
