# Settings for the project's own targets. Nothing here is global, so a parent project is left as it was.

if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    include(CheckCXXSymbolExists)
    check_cxx_symbol_exists(__i386__ cstddef SANDGLYPH_X86_32)
endif()

function(sandglyph_set_flags target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    # Once installed, it must still find a dependency outside the system's folders, as SFML 3 often is.
    set_target_properties(${target} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    if(MSVC)
        # The sources are UTF-8, and some of their tables take many steps to compute.
        target_compile_options(${target} PRIVATE /utf-8 /fp:precise /permissive- /bigobj
            $<IF:$<CXX_COMPILER_ID:Clang>,/clang:-ffp-contract=off,/constexpr:steps10000000>)
        return()
    elseif(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        return()
    endif()
    # A fused multiply-add rounds differently, and the same seed must give the same film everywhere.
    target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
    if(SANDGLYPH_X86_32)
        # The x87 unit keeps extra bits, and so rounds differently too.
        target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
    elseif(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "AMD64|x86_64")
        # GCC cannot align Windows' stack to the 32 bytes that its own AVX code assumes (GCC bug 54412).
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
    # GCC 12 wrongly reports an overlap in "literal" + std::string.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    if(SANDGLYPH_SANITIZE)
        set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer)
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
        target_link_options(${target} PRIVATE ${sanitizers})
    endif()
endfunction()

# Adds the library sandglyph::<layer>, with public headers in include/ and the rest in src/.
function(sandglyph_add_layer layer)
    set(target sandglyph_${layer})
    add_library(${target} ${ARGN})
    add_library(sandglyph::${layer} ALIAS ${target})
    sandglyph_set_flags(${target})
    # A DLL exports its private functions too, since the layers call each other's.
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${layer} POSITION_INDEPENDENT_CODE ON
        SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} WINDOWS_EXPORT_ALL_SYMBOLS ON)
    set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE src)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
    if(MINGW)
        # A batch may have more sections than a plain object file can hold.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT WIN32 AND NOT EMSCRIPTEN AND NOT BUILD_SHARED_LIBS)
        # A program keeps only the functions that it can reach.
        target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
        target_link_options(${target} INTERFACE LINKER:$<IF:$<PLATFORM_ID:Darwin,iOS>,-dead_strip,--gc-sections>)
    endif()
    if(NOT PROJECT_IS_TOP_LEVEL)
        set_target_properties(${target} PROPERTIES SYSTEM ON)
    endif()
    if(SANDGLYPH_INSTALL)
        # The audio is exported apart, since the package must also load where SFML has none.
        if(layer STREQUAL "audio")
            install(TARGETS ${target} EXPORT sandglyph-audio)
        else()
            install(TARGETS ${target} EXPORT sandglyph)
        endif()
        install(DIRECTORY include/ TYPE INCLUDE)
    elseif(NOT PROJECT_IS_TOP_LEVEL)
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

# Makes one unity batch of those sources of a target that match a pattern and have no batch yet. A linker takes a batch
# whole, with every library that it refers to.
function(sandglyph_batch target batch pattern)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "${pattern}")
    foreach(source IN LISTS sources)
        get_source_file_property(earlier ${source} UNITY_GROUP)
        if(NOT earlier)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
        endif()
    endforeach()
endfunction()

# Links libraries so that a program loads them only if it calls them, which not every compiler asks for by itself.
function(sandglyph_link_as_needed target)
    if(ARGN AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        target_link_libraries(${target} PRIVATE -Wl,--push-state,--as-needed ${ARGN} -Wl,--pop-state)
    else()
        target_link_libraries(${target} PRIVATE ${ARGN})
    endif()
endfunction()

# Lets one of the project's own targets include the private headers of some layers.
function(sandglyph_use_internals target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/lib/core/shared)
    foreach(layer IN LISTS ARGN)
        target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/lib/${layer}/src)
        if(layer STREQUAL "text")
            target_include_directories(${target} PRIVATE
                ${PROJECT_SOURCE_DIR}/lib/text/src/$<IF:$<PLATFORM_ID:Emscripten>,browser,freetype>)
        endif()
    endforeach()
endfunction()

# Compiles a file into a target, as `std::span<const unsigned char> <namespace>::<function>()`.
function(sandglyph_embed target namespace function file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cpp.in ${function}.cpp @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
