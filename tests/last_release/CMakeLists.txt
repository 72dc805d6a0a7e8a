# A program that follows the last release's manual must still compile. If these do not, mend the libraries: only
# renew.sh changes the copies, at a release.

# The linter reads today's guide and examples.
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
# They are never run, so optimising them would be a waste.
add_compile_options(-O0)

sandglyph_compile_snippets(last_release_guide ${CMAKE_CURRENT_SOURCE_DIR}/guide.md ${CMAKE_CURRENT_SOURCE_DIR}/guide_context.hpp)

find_package(Threads REQUIRED)
file(GLOB examples CONFIGURE_DEPENDS examples/*.cpp)
foreach(example IN LISTS examples)
    cmake_path(GET example STEM name)
    add_executable(last_release_${name} ${example})
    target_link_libraries(last_release_${name} PRIVATE sandglyph::json sandglyph::sfml Threads::Threads)
endforeach()
