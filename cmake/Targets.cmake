# Settings for the project's own targets. Nothing here is global, so a parent project is left as it was.

function(sandglyph_set_flags target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    # Once installed, it must still find a dependency outside the system's folders, as SFML 3 often is.
    set_target_properties(${target} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        return()
    endif()
    # A fused multiply-add rounds differently, and the same seed must give the same film everywhere.
    target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
    # GCC 12 wrongly reports an overlap in "literal" + std::string.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    if(SANDGLYPH_SANITIZE)
        set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer)
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
        target_link_options(${target} PRIVATE ${sanitizers})
    endif()
endfunction()

# Adds the library sandglyph::<layer>, with public headers in include/ and the rest in src/.
function(sandglyph_add_layer layer)
    set(target sandglyph_${layer})
    add_library(${target} ${ARGN})
    add_library(sandglyph::${layer} ALIAS ${target})
    sandglyph_set_flags(${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${layer} POSITION_INDEPENDENT_CODE ON
        SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} WINDOWS_EXPORT_ALL_SYMBOLS ON)
    set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH $ORIGIN)
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE src)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
    if(SANDGLYPH_INSTALL)
        install(TARGETS ${target} EXPORT sandglyph)
        install(DIRECTORY include/ TYPE INCLUDE)
    endif()
endfunction()

# Lets one of the project's own targets include the private headers of some layers.
function(sandglyph_use_internals target)
    foreach(layer IN LISTS ARGN)
        target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/lib/${layer}/src)
    endforeach()
endfunction()

# Compiles a file into a target, as `std::span<const unsigned char> <namespace>::<function>()`.
function(sandglyph_embed target namespace function file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cpp.in ${function}.cpp @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
