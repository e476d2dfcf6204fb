# `cpack -G DEB`: the component `server`, and `debian`, which makes a service of it. `cmake --install` leaves
# that one out unless it is named.
set(debian ${PROJECT_SOURCE_DIR}/packaging/debian)
set(made ${PROJECT_BINARY_DIR}/debian)
set(only_in_package COMPONENT debian EXCLUDE_FROM_ALL)
set(CROWNHEAD_MAINTAINER "" CACHE STRING "The package's maintainer, if that is not whoever builds it")
# A build folder of release 0.1 has a placeholder there.
if(CROWNHEAD_MAINTAINER AND NOT CROWNHEAD_MAINTAINER MATCHES "<crownhead@example.org>")
  set(maintainer "${CROWNHEAD_MAINTAINER}")
else()
  include(${CMAKE_CURRENT_LIST_DIR}/maintainer.cmake)
endif()

# The annotated settings, with the database in the service's folder.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS config/crownhead.toml)
file(READ config/crownhead.toml defaults)
set(db_line "db = \"/var/lib/crownhead/crownhead.db\"")
if(defaults MATCHES "\n *db *=")
  string(REGEX REPLACE "\n *db *=[^\n]*" "\n${db_line}" settings "${defaults}")
else()
  set(settings "${db_line}\n${defaults}")
endif()
file(CONFIGURE OUTPUT ${made}/crownhead.toml CONTENT "@settings@" @ONLY)
# They can hold secrets. postinst gives them to the service's group.
install(FILES ${made}/crownhead.toml DESTINATION /etc/crownhead PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ
        ${only_in_package})
install(FILES config/crownhead.service ${debian}/crownhead-backup.service ${debian}/crownhead-backup.timer
        DESTINATION lib/systemd/system ${only_in_package})

# Debian wants a changelog. The history is in Git, so this one only names the release.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${debian}/changelog.in ${made}/changelog @ONLY)
install(CODE "execute_process(COMMAND gzip -9n INPUT_FILE \"${made}/changelog\" OUTPUT_FILE \"${made}/changelog.gz\"
                              COMMAND_ERROR_IS_FATAL ANY)" ${only_in_package})
install(FILES ${made}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR} ${only_in_package})

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};crownhead;server;/;${PROJECT_BINARY_DIR};crownhead;debian;/")
set(CPACK_STRIP_FILES ON)
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "draughts server for clubs, schools and public sites")
set(CPACK_PACKAGE_DESCRIPTION
"People play each other or the CPU, watch and replay in a browser, in 22
variants. It is one program with one SQLite file beside it.

The service starts on 127.0.0.1, port 8080, and is backed up each night.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees which functions of SQLite are called, but not which SQL is used.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, libsqlite3-0 (>= 3.37)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${debian}/conffiles ${debian}/postinst ${debian}/prerm ${debian}/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
