# An outside project with a program that calls every layer, and the example that links the most names.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES CXX)

find_package(sandglyph REQUIRED)
add_executable(every_layer every_layer.cpp)
target_link_libraries(every_layer PRIVATE sandglyph::json sandglyph::sfml)
add_executable(game ../../../demos/examples/game.cpp)
target_link_libraries(game PRIVATE sandglyph::sfml)
