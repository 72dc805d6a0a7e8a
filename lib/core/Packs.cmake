# The core reads no JSON, so nature.json is respelt as C++: its keys are the fields of MaterialDefinition, and must be in
# their order. Each material starts a line. A test checks that the JSON reader gets the same from the file.
set(nature_file ${CMAKE_CURRENT_LIST_DIR}/src/packs/nature.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${nature_file})
file(READ ${nature_file} definitions)
string(REGEX REPLACE "^[^[]*\\[(.*)\\][^]]*$" "\\1" definitions "${definitions}")
string(REGEX REPLACE "\"([a-z_]+)\": " ".\\1 = " definitions "${definitions}")
string(REGEX REPLACE "\\.moves = \"([a-z]+)\"" ".moves = Movement::\\1" definitions "${definitions}")
string(REGEX REPLACE "\\.finish = \"([a-z]+)\"" ".finish = Finish::\\1" definitions "${definitions}")
string(REGEX REPLACE "\"#(..)(..)(..)\"" "Colour{0x\\1, 0x\\2, 0x\\3}" definitions "${definitions}")
string(REPLACE "[" "{" definitions "${definitions}")
string(REPLACE "]" "}" definitions "${definitions}")
string(REPLACE "{.name = " "list.push_back({.name = " definitions "${definitions}")
string(REGEX REPLACE "},?([ \r\n]*(list\\.push_back|$))" "});\\1" definitions "${definitions}")
configure_file(${CMAKE_CURRENT_LIST_DIR}/src/packs/nature.cpp.in nature.cpp @ONLY)
target_sources(sandglyph_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/nature.cpp)

# This code runs once for a scene, so it is made small. That needs a batch of its own.
get_target_property(pack_sources sandglyph_core SOURCES)
list(FILTER pack_sources INCLUDE REGEX "src/packs/|/nature\\.cpp$|/pack\\.cpp$")
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    set_source_files_properties(${pack_sources} PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-Os>)
endif()
