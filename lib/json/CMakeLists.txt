find_package(nlohmann_json 3.9 REQUIRED)

sandglyph_add_layer(json
    src/colour_rows.cpp
    src/document.cpp
    src/known_keys.cpp
    src/legend.cpp
    src/material_json.cpp
    src/physics_json.cpp
    src/run_json.cpp
    src/scene_json.cpp
    src/scene_rows.cpp
    src/scene_word_json.cpp
    src/settings.cpp
    src/word_motion_json.cpp)
sandglyph_use_internals(sandglyph_json core)
target_link_libraries(sandglyph_json PUBLIC sandglyph::core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
