# The headers of platform/ that need no window, on POSIX.

target_sources(sandglyph_player PRIVATE
    platform/posix/child_process.cpp
    platform/posix/native_files.cpp
    platform/posix/pictures.cpp
    platform/posix/speaker.cpp
    platform/posix/streams.cpp
    platform/posix/user.cpp)
target_link_libraries(sandglyph_player PRIVATE ${CMAKE_DL_LIBS})
