# The one test program of the build under ThreadSanitizer. It has every file in which a test is tagged [threads].

file(GLOB test_files CONFIGURE_DEPENDS */*_test.cpp)
# A file may gain the tag with any edit.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${test_files})
set(tagged_files "")
foreach(file IN LISTS test_files)
    file(STRINGS ${file} tags REGEX "\\[threads\\]")
    if(tags)
        list(APPEND tagged_files ${file})
    endif()
endforeach()

# Each further count would cost a minute.
set(thread_counts 3)
sandglyph_add_tests(tsan DISPLAY 600 LIBRARIES test_support SOURCES ${tagged_files})
# These files come from several programs, so their private names may be the same.
set_target_properties(test_tsan PROPERTIES UNITY_BUILD OFF)
set_tests_properties(tsan PROPERTIES COST 100)
