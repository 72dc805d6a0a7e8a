# The two WebAssembly modules: a small one for <sand-text>, and one with all of lib/app for the page.
# scripts/web.sh bundles them with the TypeScript.
add_library(sandglyph_web OBJECT bindings/canvas.cpp bindings/conversions.cpp)
sandglyph_set_flags(sandglyph_web)
target_link_libraries(sandglyph_web PUBLIC sandglyph::app)

# A page has to download its code, so only what runs for each grain or pixel of a frame is optimised for speed.
target_compile_options(sandglyph_web PUBLIC -Oz)
target_compile_options(sandglyph_app PRIVATE -Os)
target_compile_options(sandglyph_json PRIVATE -Os)
target_compile_options(sandglyph_text PRIVATE -Oz)
target_compile_options(sandglyph_core PRIVATE -O2 -fno-unroll-loops)
get_target_property(seldom_run sandglyph_core SOURCES)
list(FILTER seldom_run INCLUDE REGEX
    "^shared/|^src/(effect|logo|options|packs|playback|stencil|world/pack)|release_order|fracture|support|turns|shape_plan|direction|script")
list(TRANSFORM seldom_run PREPEND ${PROJECT_SOURCE_DIR}/lib/core/)
set_source_files_properties(${seldom_run} TARGET_DIRECTORY sandglyph_core PROPERTIES COMPILE_OPTIONS -Oz)

function(sandglyph_add_web_module name)
    add_executable(${name} ${ARGN})
    sandglyph_set_flags(${name})
    target_link_libraries(${name} PRIVATE sandglyph_web embind)
    # With no generated code, a site's content security policy need not allow eval.
    target_link_options(${name} PRIVATE -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0
        -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm -sASSERTIONS=0 -sMAXIMUM_MEMORY=2GB
        -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore,getCppExceptionThrownObjectFromWebAssemblyException,decrementExceptionRefcount
        LINKER:--compress-relocations,--strip-debug)
endfunction()

sandglyph_add_web_module(sandglyph_element bindings/element.cpp)
sandglyph_use_internals(sandglyph_element core text)

find_package(nlohmann_json REQUIRED)
sandglyph_add_web_module(sandglyph_page
    bindings/page_functions.cpp
    bindings/page_screen.cpp
    bindings/sandbox_page.cpp
    bindings/word_page.cpp)
target_link_libraries(sandglyph_page PRIVATE nlohmann_json::nlohmann_json)
