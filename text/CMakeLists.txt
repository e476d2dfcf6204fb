find_package(ICU 70 REQUIRED COMPONENTS uc i18n)

crownhead_library(text calendar.cpp message_format.cpp spelling.cpp unicode.cpp)
target_link_libraries(crownhead_text PRIVATE ICU::uc ICU::i18n)
