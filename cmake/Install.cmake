include(GNUInstallDirs)

set(share ${CMAKE_INSTALL_DATADIR})
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
string(REPLACE "/Ballast" "/ballast" manual ${CMAKE_INSTALL_DOCDIR})

# Debian wants these compressed, and without the time in them.
function(ballast_install_compressed source destination name)
    set(packed ${PROJECT_BINARY_DIR}/${name}.gz)
    install(CODE "execute_process(COMMAND gzip -9n INPUT_FILE [[${source}]] OUTPUT_FILE [[${packed}]]
        COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${packed} DESTINATION ${destination})
endfunction()

install(TARGETS ballast)
install(FILES README.md CHANGELOG.md LICENSE ${desktop}/copyright DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})
install(DIRECTORY resources/lessons DESTINATION ${manual}/resources)
if(NOT WIN32)
    install(FILES ${desktop}/ballast.desktop DESTINATION ${share}/applications)
    install(FILES ${desktop}/ballast.xml DESTINATION ${share}/mime/packages)
    install(FILES ${desktop}/ballast.bash DESTINATION ${share}/bash-completion/completions RENAME ballast)
    install(FILES resources/icons/ballast.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    ballast_install_compressed(${desktop}/ballast.1 ${CMAKE_INSTALL_MANDIR}/man1 ballast.1)
    configure_file(packaging/linux/changelog.in changelog)
    ballast_install_compressed(${PROJECT_BINARY_DIR}/changelog ${manual} changelog)
endif()
# These are part of the program, so their notices must go with it.
foreach(library cli11 eigen3 fmt hwy lbfgspp linear nanoflann spectra)
    install(FILES /usr/share/doc/lib${library}-dev/copyright DESTINATION ${manual}/licences
        RENAME lib${library} OPTIONAL)
endforeach()
install(FILES /usr/share/doc/fonts-dejavu-core/copyright DESTINATION ${manual}/licences
    RENAME fonts-dejavu OPTIONAL)
install(FILES /usr/share/doc/fonts-inter/copyright DESTINATION ${manual}/licences
    RENAME fonts-inter OPTIONAL)

file(RELATIVE_PATH way /prefix/${CMAKE_INSTALL_BINDIR} /prefix/${manual})
target_compile_definitions(ballast_ui PRIVATE BALLAST_MANUAL_FROM_PROGRAM="${way}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ballast)
set(CPACK_PACKAGE_CONTACT "The Ballast project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "visualizer for oversampling imbalanced data")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Runs OTOS, the SMOTE family and metric learners live on your data,\ncross-validates them, and exports figures.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see the platform plugins, which are loaded at run time.
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
include(CPack)
