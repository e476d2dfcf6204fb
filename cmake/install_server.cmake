# The component `server`: the program, with its man page, completion, manual and examples.
target_link_options(crownhead PRIVATE LINKER:-z,relro,-z,now)
install(TARGETS crownhead COMPONENT server)

# The program writes its own man page. That waits until now, so that a plain build never has to run it.
set(man_page ${PROJECT_BINARY_DIR}/crownhead.1.gz)
install(CODE "execute_process(COMMAND \"$<TARGET_FILE:crownhead>\" --man-page COMMAND gzip -9n
                              OUTPUT_FILE \"${man_page}\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT server)
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT server)
# After `sudo cmake --install`, it would be root's.
install(CODE "file(REMOVE \"${man_page}\")" COMPONENT server)

function(install_completion shell folder name)
  install(FILES packaging/completion.${shell} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder} RENAME ${name}
          COMPONENT server)
endfunction()
install_completion(bash bash-completion/completions crownhead)
install_completion(fish fish/vendor_completions.d crownhead.fish)
# Debian's zsh looks in vendor-completions under /usr, and like any other in site-functions under /usr/local.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES \"/usr$\")
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${PROJECT_SOURCE_DIR}/packaging/completion.zsh\" RENAME _crownhead
       DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")" COMPONENT server)

# Once installed, config/ is examples/ and docker/ is examples/docker/. The rest of the source is not there to link to.
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} docs/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
foreach(page IN LISTS pages)
  file(READ ${page} text)
  string(REGEX REPLACE "(\\]\\(\\.\\./|[[ `])config/" "\\1examples/" text "${text}")
  string(REPLACE "](../examples/" "](examples/" text "${text}")
  string(REPLACE "](../docker/" "](examples/docker/" text "${text}")
  string(REGEX REPLACE "\\[([^]]*)\\]\\(\\.\\./[^)]*\\)" "\\1 in the source" text "${text}")
  file(CONFIGURE OUTPUT ${page} CONTENT "@text@" @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${page} DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT server)
endforeach()
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT server PATTERN *.md EXCLUDE)
install(DIRECTORY config/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples COMPONENT server)
# By name, as an operator's .env lies beside them.
install(FILES docker/Caddyfile docker/Dockerfile docker/compose.cluster.yaml docker/compose.yaml
        DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples/docker COMPONENT server)
install(FILES packaging/debian/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT server)
