crownhead_library(rules
  fen.cpp game.cpp legal_moves.cpp move_finder.cpp notation.cpp outcome.cpp perft.cpp quote.cpp variant.cpp
  pdn/decoder.cpp pdn/reader.cpp pdn/replay.cpp pdn/scanner.cpp pdn/tags.cpp pdn/tokens.cpp pdn/variant_guess.cpp
  pdn/period.cpp pdn/writer.cpp)
