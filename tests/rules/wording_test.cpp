#include "rules/wording.hpp"

#include <filesystem>
#include <fstream>
#include <random>
#include <regex>
#include <set>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <unicode/msgfmt.h>

#include "rules/game.hpp"
#include "rules/pdn/reader.hpp"

namespace crownhead::rules {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using Argument = Arguments::value_type;

const fs::path root = CROWNHEAD_TEST_DATA "/../..";

std::map<std::string, std::string> catalogue() {
  return nlohmann::json::parse(std::ifstream{root / "rules/locales/en.json"});
}

/// The first group of each match.
std::vector<std::string> matches(const std::string& text, const std::regex& pattern) {
  return {std::sregex_token_iterator{text.begin(), text.end(), pattern, 1}, std::sregex_token_iterator{}};
}

std::string by_icu(const std::string& pattern, const Arguments& args) {
  std::vector<icu::UnicodeString> names;
  std::vector<icu::Formattable> values;
  for (const auto& [name, value] : args) {
    names.push_back(icu::UnicodeString::fromUTF8(name));
    const auto* number = get_if<std::int64_t>(&value);
    values.push_back(number != nullptr
                         ? icu::Formattable{*number}
                         : icu::Formattable{icu::UnicodeString::fromUTF8(get<std::string>(value))});
  }
  UErrorCode status = U_ZERO_ERROR;
  const icu::MessageFormat format{icu::UnicodeString::fromUTF8(pattern), icu::Locale::getEnglish(), status};
  icu::UnicodeString result;
  format.format(names.data(), values.data(), static_cast<int>(args.size()), result, status);
  std::string text;
  return U_SUCCESS(status) != 0 ? result.toUTF8String(text) : u_errorName(status);
}

TEST(Wording, TheCatalogueHasEveryKeyOfTheCodeAndNoOther) {
  const std::regex literal{R"re("(rules\.[a-z_.]+)")re"};
  std::set<std::string> used;
  for (const char* folder : {"rules", "db", "server"}) {
    for (const auto& file : fs::recursive_directory_iterator{root / folder}) {
      if (file.path().extension() != ".cpp") continue;
      std::ifstream source{file.path()};
      for (std::string line; std::getline(source, line);) {
        if (line.find("\"rules.") == std::string::npos) continue;
        for (const std::string& key : matches(line, literal)) used.insert(key);
      }
    }
  }
  for (const auto& [key, pattern] : catalogue()) EXPECT_EQ(used.erase(key), 1U) << key << " is not used";
  EXPECT_THAT(used, testing::IsEmpty()) << "These are not in the catalogue.";
}

TEST(Wording, EverySentenceComesOutAsFromIcu) {
  const std::regex name_of_argument{R"(\{(\w+)[,}])"};
  const std::regex label_of_case{R"((\w+) \{)"};
  std::mt19937 random{14};
  for (const auto& [key, pattern] : catalogue()) {
    const auto names = matches(pattern, name_of_argument);
    const auto labels = matches(pattern, label_of_case);
    for (int round = 0; round < 60; ++round) {
      Arguments args;
      for (const std::string& name : std::set(names.begin(), names.end())) {
        if (pattern.find(name + ", plural") != std::string::npos) {
          args.emplace_back(name, static_cast<int>(random() % 3));
        } else if (pattern.find(name + ", select") != std::string::npos) {
          args.emplace_back(name, labels[random() % labels.size()]);
        } else {
          args.emplace_back(name, "'{" + name + "}' # é");
        }
      }
      ASSERT_EQ(in_english(key, args), by_icu(pattern, args)) << key;
    }
  }
}

TEST(Wording, ARefusedMoveHasItsKeyAndArguments) {
  Game game{Variant::international};
  ASSERT_FALSE(game.play("32-28") || game.play("19-23"));
  const Fault fault = game.play("37-32").value();
  EXPECT_EQ(fault.message, "A capture is compulsory: 28x19.");
  EXPECT_EQ(fault.key, "rules.capture_compulsory");
  EXPECT_EQ(fault.args, (Arguments{{"list", "one"}, {"moves", "28x19"}}));
}

TEST(Wording, AnErrorInPdnCanBeWordedAgainFromItsKeyAndArguments) {
  pdn::Reader reader{pdn::source_of("1. 32-12 *")};
  const pdn::Problem error = reader.next().value().error.value();
  EXPECT_EQ(error.key, "rules.square_occupied");
  ASSERT_THAT(error.args, Contains(Argument{"remark", "rules.pdn.fits_no_variant"}));
  ASSERT_THAT(error.args, Contains(Argument{"place", "rules.pdn.at_written_move"}));
  std::string text = in_english(error.key, error.args);
  for (const char* around : {"rules.pdn.fits_no_variant", "rules.pdn.at_written_move"}) {
    Arguments args = error.args;
    args.emplace_back("cause", text);
    text = in_english(around, args);
  }
  EXPECT_EQ(text, error.message);
}

TEST(Wording, AWarningAndARefusedFileHaveKeysToo) {
  pdn::Reader reader{pdn::source_of(R"([GameType "20"] [Result "2-0"] 1. 32-28 0-2)")};
  const pdn::Entry entry = reader.next().value();
  ASSERT_EQ(entry.doubts.size(), 1U);
  EXPECT_EQ(entry.doubts[0].key, "rules.pdn.results_differ");
  EXPECT_THAT(entry.warnings, testing::ElementsAre(entry.doubts[0].message));

  pdn::Reader empty{pdn::source_of("")};
  EXPECT_FALSE(empty.next());
  EXPECT_EQ(empty.fault().value().key, "rules.pdn.empty_file");
}

}  // namespace
}  // namespace crownhead::rules
