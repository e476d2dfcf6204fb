# Builds the web client and turns it into a C++ source, `${page_source}`, so that the program needs no files.
find_program(NODE NAMES node nodejs REQUIRED)

file(GLOB_RECURSE page_inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/src/* ${PROJECT_SOURCE_DIR}/web/public/*
     ${PROJECT_SOURCE_DIR}/web/text/* ${PROJECT_SOURCE_DIR}/locales/* ${PROJECT_SOURCE_DIR}/rules/locales/*)
set(page_folder ${CMAKE_CURRENT_BINARY_DIR}/page)
set(page_source ${CMAKE_CURRENT_BINARY_DIR}/built_in_page.cpp)

add_custom_command(
  OUTPUT ${page_source}
  COMMAND tools/install-node-packages
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${page_folder}
  COMMAND ${NODE} web/build.mjs ${page_folder}
  COMMAND ${NODE} tools/embed_page.mjs ${page_folder} ${page_source}
  DEPENDS ${page_inputs} ${PROJECT_SOURCE_DIR}/web/index.html ${PROJECT_SOURCE_DIR}/web/build.mjs
          ${PROJECT_SOURCE_DIR}/tools/embed_page.mjs ${PROJECT_SOURCE_DIR}/package.json
          ${PROJECT_SOURCE_DIR}/package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Building the web client"
  VERBATIM)
set_source_files_properties(${page_source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)
