# Turns each C++ block of a page into a function, so that what the page shows is compiled. The header `context` declares
# what the blocks take for granted.
function(sandglyph_compile_snippets target page context)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
    file(READ ${page} rest)
    set(code "#include \"${context}\"\n")
    foreach(number RANGE 99)
        string(FIND "${rest}" "```cpp\n" start)
        if(start EQUAL -1)
            break()
        endif()
        math(EXPR start "${start} + 7")
        string(SUBSTRING "${rest}" ${start} -1 rest)
        string(FIND "${rest}" "```" length)
        string(SUBSTRING "${rest}" 0 ${length} snippet)
        string(APPEND code "struct Snippet${number} : GuideContext {\n"
            "void run() {  // NOLINT(readability-convert-member-functions-to-static): some need no context\n"
            "${snippet}}\n};\n")
    endforeach()
    file(CONFIGURE OUTPUT guide.cpp CONTENT "${code}" @ONLY)
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/guide.cpp)
    target_link_libraries(${target} PRIVATE sandglyph::json sandglyph::sfml)
endfunction()
