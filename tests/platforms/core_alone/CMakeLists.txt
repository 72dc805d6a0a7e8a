# An outside project that uses an installed core, on a system that seems to have no other library.
cmake_minimum_required(VERSION 3.25)
project(core_alone LANGUAGES CXX)

set(CMAKE_DISABLE_FIND_PACKAGE_Freetype ON)
set(CMAKE_DISABLE_FIND_PACKAGE_PkgConfig ON)
set(CMAKE_DISABLE_FIND_PACKAGE_SFML ON)
find_package(sandglyph 1.0 REQUIRED)
if(TARGET sandglyph::text)
    message(FATAL_ERROR "The package holds more than the core")
endif()

add_executable(core_alone core_alone.cpp)
target_link_libraries(core_alone PRIVATE sandglyph::core)
