crownhead_library(rules
  fen.cpp game.cpp legal_moves.cpp move_finder.cpp notation.cpp outcome.cpp perft.cpp quote.cpp square_names.cpp
  variant.cpp
  pdn/decoder.cpp pdn/dialect.cpp pdn/game_type.cpp pdn/period.cpp pdn/reader.cpp pdn/replay.cpp pdn/scanner.cpp
  pdn/short_move.cpp pdn/tags.cpp pdn/tokens.cpp pdn/variant_guess.cpp pdn/writer.cpp)

# An installed copy names the library as it was found here, so a program that uses it looks for nothing.
# iconv is part of the C library.
find_path(UCHARDET_HEADERS uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
target_include_directories(crownhead_rules SYSTEM PRIVATE ${UCHARDET_HEADERS})
target_link_libraries(crownhead_rules PRIVATE ${UCHARDET_LIBRARY})
