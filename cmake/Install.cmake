include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sandglyph)
configure_file(cmake/sandglyph-config.cmake.in sandglyph-config.cmake @ONLY)
write_basic_package_version_file(sandglyph-config-version.cmake COMPATIBILITY AnyNewerVersion)

install(EXPORT sandglyph NAMESPACE sandglyph:: FILE sandglyph-targets.cmake DESTINATION ${package_folder})
install(FILES cmake/Sfml.cmake ${PROJECT_BINARY_DIR}/sandglyph-config.cmake
              ${PROJECT_BINARY_DIR}/sandglyph-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE fonts/OFL.txt TYPE DOC)
