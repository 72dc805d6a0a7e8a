# Expat's own build defines XML_DTD as nothing, and Debian's patches need it to be 1.
cmake_minimum_required(VERSION 3.25)
project(expat LANGUAGES C)

set(folder ${SOURCE}/expat/lib)
file(WRITE ${CMAKE_BINARY_DIR}/expat_config.h "")
add_library(expat STATIC ${folder}/xmlparse.c ${folder}/xmlrole.c ${folder}/xmltok.c)
target_include_directories(expat PRIVATE ${CMAKE_BINARY_DIR})
target_compile_definitions(expat PRIVATE BYTEORDER=1234 XML_CONTEXT_BYTES=1024 XML_DTD=1 XML_GE=1 XML_STATIC)
install(TARGETS expat)
install(FILES ${folder}/expat.h ${folder}/expat_external.h TYPE INCLUDE)
