# Debian's source has Expat's own build in a folder below its top.
cmake_minimum_required(VERSION 3.25)
project(expat_library LANGUAGES C)

foreach(part TOOLS EXAMPLES TESTS DOCS)
    set(EXPAT_BUILD_${part} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${SOURCE}/expat expat)
