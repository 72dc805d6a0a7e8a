# Stands in for an SFML that is built for the platform: its headers are enough to compile sandglyph::sfml.

# A folder that holds only SFML's headers keeps the host's C library out of a cross build.
find_path(SANDGLYPH_SFML_HEADERS SFML/Graphics.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include)
file(COPY ${SANDGLYPH_SFML_HEADERS}/SFML DESTINATION ${PROJECT_BINARY_DIR}/sfml_headers)

add_library(sfml-graphics INTERFACE IMPORTED)
target_include_directories(sfml-graphics INTERFACE ${PROJECT_BINARY_DIR}/sfml_headers)
target_compile_options(sfml-graphics INTERFACE
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-include ${CMAKE_CURRENT_LIST_DIR}/sfml_2_char_traits.hpp>")
