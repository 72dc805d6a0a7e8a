# Compiles the example scenes of demos/scenes into the library, each as FILE:TITLE. The first is the one that a new
# user sees, and the second is the plain game.
foreach(example IN ITEMS
        "welcome:Welcome" "plain:Plain game" "weather:Weather" "island:Volcanic island" "foundry:Foundry" "pond:Pond"
        "hourglass:Hourglass" "fountain:Fountain" "fireworks:Fireworks"
        "dam_break:Dam break" "u_tube:U-tube" "galton_board:Galton board" "thaw:Thaw"
        "living_word:Living word" "garden:Garden" "volcano:Volcano" "acid_bath:Acid bath" "burning_word:Burning word"
        "volcano_box:Volcano in 3D" "hourglass_box:Hourglass in 3D" "word_box:Word in 3D")
    string(REGEX MATCH "(.*):(.*)" _ ${example})
    string(APPEND declarations "std::span<const unsigned char> ${CMAKE_MATCH_1}_scene();\n")
    string(APPEND rows "{\"${CMAKE_MATCH_2}\", ${CMAKE_MATCH_1}_scene},\n")
    sandglyph_embed(sandglyph_app sandglyph::app ${CMAKE_MATCH_1}_scene ${PROJECT_SOURCE_DIR}/demos/scenes/${CMAKE_MATCH_1}.json)
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/example_list.cpp.in example_list.cpp @ONLY)
target_sources(sandglyph_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/example_list.cpp)
