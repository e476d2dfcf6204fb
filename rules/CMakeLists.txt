crownhead_library(rules
  fen.cpp game.cpp legal_moves.cpp move_finder.cpp notation.cpp outcome.cpp perft.cpp quote.cpp refusal.cpp
  square_names.cpp variant.cpp wording.cpp
  pdn/candidates.cpp pdn/decoder.cpp pdn/dialect.cpp pdn/game_tree.cpp pdn/game_type.cpp pdn/period.cpp pdn/reader.cpp
  pdn/record.cpp pdn/replay.cpp pdn/scanner.cpp pdn/short_move.cpp pdn/tags.cpp pdn/tokens.cpp pdn/variant_guess.cpp
  pdn/variation_words.cpp pdn/writer.cpp)

# The English sentences are built in, as the rows of a table.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS locales/en.json)
file(READ locales/en.json catalogue)
string(JSON count LENGTH "${catalogue}")
math(EXPR last "${count} - 1")
set(rows "")
foreach(index RANGE ${last})
  string(JSON key MEMBER "${catalogue}" ${index})
  string(JSON sentence GET "${catalogue}" ${key})
  string(APPEND rows "{\"${key}\", R\"icu(${sentence})icu\"},\n")
endforeach()
file(CONFIGURE OUTPUT english.inc CONTENT "@rows@" @ONLY)
set_source_files_properties(wording.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})

# An installed copy names the libraries as they were found here, so a program that uses it looks for nothing.
# iconv is part of the C library.
find_path(UCHARDET_HEADERS uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
find_path(FMT_HEADERS fmt/core.h REQUIRED)
find_library(FMT_LIBRARY fmt REQUIRED)
# Of ICU, the rules use only a macro, so there is nothing to link.
find_path(ICU_HEADERS unicode/utf8.h REQUIRED)
target_include_directories(crownhead_rules SYSTEM PRIVATE ${UCHARDET_HEADERS} ${FMT_HEADERS} ${ICU_HEADERS})
target_link_libraries(crownhead_rules PRIVATE ${UCHARDET_LIBRARY} ${FMT_LIBRARY})
