# What `cmake --install` and CPack deliver. The C code is internal, so no header is among it.
include(GNUInstallDirs)

# The same program, but that it looks for the shipped files from its own folder. Only Linux says
# which that is; elsewhere the prefix is fixed when configuring.
set(installed_home "${CMAKE_INSTALL_FULL_DATADIR}/dbm24")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT IS_ABSOLUTE "${CMAKE_INSTALL_DATADIR}"
   AND NOT IS_ABSOLUTE "${CMAKE_INSTALL_BINDIR}")
  file(RELATIVE_PATH installed_home "${CMAKE_INSTALL_FULL_BINDIR}" "${installed_home}")
endif()
add_executable(dbm24-installed sim/base/home.c)
target_compile_definitions(dbm24-installed PRIVATE DBM24_HOME="${installed_home}")
target_link_libraries(dbm24-installed PRIVATE cli)
set_target_properties(dbm24-installed PROPERTIES OUTPUT_NAME dbm24
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/installed")

add_custom_command(OUTPUT dbm24.1 COMMAND dbm24 --man > dbm24.1 DEPENDS dbm24 VERBATIM)
add_custom_target(installable ALL DEPENDS dbm24.1 dbm24-installed)

install(TARGETS dbm24-installed)
install(DIRECTORY configs DESTINATION "${CMAKE_INSTALL_DATADIR}/dbm24")
install(DIRECTORY plots/templates DESTINATION "${CMAKE_INSTALL_DATADIR}/dbm24/plots")
# A report copies this beside itself.
install(FILES results/calculator.html DESTINATION "${CMAKE_INSTALL_DATADIR}/dbm24/results" OPTIONAL)
# The calculator is installed ready made, and not as its sources.
install(DIRECTORY web DESTINATION "${CMAKE_INSTALL_DATADIR}/dbm24" PATTERN tsconfig.json EXCLUDE
        REGEX "/web/(calculator|engine)$" EXCLUDE)
install(FILES "${PROJECT_BINARY_DIR}/dbm24.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES packaging/completion.bash RENAME dbm24
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs results plots TYPE DOC PATTERN templates EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The dbm24 project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "balance toolkit for the wargame DBM24")
set(CPACK_PACKAGE_DESCRIPTION
    "Plays combats, battle lines, whole battles and Royal Rumbles with and\nwithout a rule, and publishes charted reports.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Every flavour of gnuplot will do, so that installing displaces none.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot-qt | gnuplot-x11")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, fonts-liberation")
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  include(CPack)
endif()
