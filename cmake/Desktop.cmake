# Installs the player, and what makes it a part of a desktop.

file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
if(BUILD_SHARED_LIBS)
    set_property(TARGET sandglyph APPEND PROPERTY INSTALL_RPATH $ORIGIN/${libraries})
endif()
install(TARGETS sandglyph)
install(FILES desktop/sandglyph.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/sandglyph.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES desktop/sandglyph.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# Under this name it is an XScreenSaver hack.
file(RELATIVE_PATH program ${CMAKE_INSTALL_FULL_LIBEXECDIR}/xscreensaver ${CMAKE_INSTALL_FULL_BINDIR}/sandglyph)
file(CREATE_LINK ${program} ${CMAKE_CURRENT_BINARY_DIR}/sandglyph-saver SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sandglyph-saver DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/xscreensaver)
install(FILES desktop/sandglyph-saver.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/xscreensaver/config)
