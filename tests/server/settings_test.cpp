#include "server/runtime/settings.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include <gmock/gmock.h>
#include <unistd.h>

#include "server/runtime/setting_names.hpp"
#include "server/runtime/setting_report.hpp"

namespace crownhead::server {
namespace {

using testing::AllOf;
using testing::HasSubstr;

rules::Checked<Settings, std::string> load(const std::string& text,
                                           std::map<std::string, std::string> variables = {},
                                           std::vector<std::pair<std::string, std::string>> flags = {}) {
  const auto file =
      std::filesystem::temp_directory_path() / ("crownhead-" + std::to_string(getpid()) + ".toml");
  std::ofstream{file, std::ios::binary} << text;
  const auto environment = [&](const std::string& name) {
    return variables.contains(name) ? std::optional{variables[name]} : std::nullopt;
  };
  auto settings = load_settings({file, environment, std::move(flags)});
  std::filesystem::remove(file);
  return settings;
}

TEST(Settings, TheShippedFileHasEveryKeyAtItsDefault) {
  std::ifstream stream{CROWNHEAD_TEST_DATA "/../../config/crownhead.toml"};
  const std::string text{std::istreambuf_iterator<char>{stream}, {}};
  EXPECT_EQ(describe(*load(text)), describe({}));
  const std::set<std::string> switches{"registration", "members_only", "private_games",
                                       "chat",         "uploads",      "variants"};
  for (const auto& [key, value] : describe({})) {
    // One that the file gives is fixed, and an admin could not change it.
    const std::string start = switches.contains(key) ? "\n# " : "\n";
    EXPECT_THAT(text, HasSubstr(start + key.substr(key.find('.') + 1) + " = "));
    EXPECT_NE(load(text)->origins.contains(key), switches.contains(key)) << key;
  }
}

TEST(Settings, VariantsAreNamedByIdOrAlias) {
  EXPECT_EQ(load("variants = ['thai', 'portuguese']")->variants,
            (std::vector<std::string>{"thai", "spanish"}));
  EXPECT_EQ(load("", {{"CROWNHEAD_VARIANTS", "dameo, pool"}})->variants,
            (std::vector<std::string>{"dameo", "pool"}));
  EXPECT_THAT(load("variants = [\n'thai',\n'chess']").error(),
              HasSubstr("line 3: variants must be a list in which each item is the id of a variant"));
}

TEST(Settings, FlagsWinOverTheEnvironmentAndThatOverTheFile) {
  const auto settings =
      load("port = 1\nhost = 'file'\ndb = 'file'\n[limits]\nseeks = 2",
           {{"CROWNHEAD_PORT", "2"}, {"CROWNHEAD_DB", "variable"}, {"CROWNHEAD_LIMITS_SEEKS", "3"}},
           {{"port", "3"}, {"rate_limits", "off"}});
  EXPECT_EQ(settings->port, 3);
  EXPECT_EQ(settings->db, "variable");
  EXPECT_EQ(settings->host, "file");
  EXPECT_EQ(settings->limits.seeks, 3);
  EXPECT_FALSE(settings->rate_limits);
}

TEST(Settings, AFileReadsTheSameAsWindowsOrAHurriedHandSavesIt) {
  const auto settings = load(
      "\xEF\xBB\xBFport = \"9000\"\r\nchat = \"Off\"\r\nallowed_origins = [\"http://a\", \"http://b\"]\r\n");
  EXPECT_EQ(settings->port, 9000);
  EXPECT_FALSE(settings->chat);
  EXPECT_THAT(settings->allowed_origins, testing::ElementsAre("http://a", "http://b"));
}

TEST(Settings, AnErrorNamesThePlaceAndTheCause) {
  EXPECT_THAT(load("\nprot = 1").error(), AllOf(HasSubstr("line 2"), HasSubstr("nearest is \"port\"")));
  EXPECT_THAT(load("[limits]\nport = 1").error(), HasSubstr("above the first [section]"));
  EXPECT_THAT(load("seeks = 1").error(), HasSubstr("under [limits]"));
  EXPECT_THAT(load("port = 70000").error(), HasSubstr("line 1: port must be a whole number from 0 to 65535"));
  EXPECT_THAT(load("port = [1]").error(), HasSubstr("single value"));
  EXPECT_THAT(load("log_level = 'loud'").error(), HasSubstr("one of debug, info"));
  EXPECT_THAT(load("\n\nport = = 1").error(), HasSubstr("line 3"));
  EXPECT_THAT(load(std::string{"\xFF\xFEp\0", 4}).error(), HasSubstr("UTF-8"));
  EXPECT_THAT(load("", {{"CROWNHEAD_CHAT", "maybe"}}).error(),
              HasSubstr("CROWNHEAD_CHAT must be true or false"));
  EXPECT_THAT(load("", {}, {{"port", "80x"}}).error(), HasSubstr("--port must be"));
  EXPECT_THAT(load("host = 0.0.0.0").error(), AllOf(HasSubstr("line 1"), HasSubstr("straight \"quotes\"")));
  EXPECT_THAT(load(R"(db = "C:\Users\club.db")").error(), HasSubstr("'single quotes'"));
  EXPECT_THAT(load("trusted_proxies = [\n'::1',\n'localhost',\n]").error(),
              AllOf(HasSubstr("line 3: trusted_proxies"), HasSubstr("not \"localhost\"")));
  EXPECT_THAT(load("", {{"CROWNHEAD_METRICS_ADDRESSES", "::1, 10.0.0.0/33"}}).error(),
              HasSubstr("not \"10.0.0.0/33\""));
}

TEST(Settings, AFileThatIsTooDeepOrTooLargeIsRefused) {
  const auto times = [](int count, const std::string& text) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
  };
  const std::string key = times(200'000, "a.") + "a";
  for (const std::string& line :
       {key + " = 1", "[" + key + "]", "[[" + key + "]]", "a = {" + key + " = 1}",
        times(200'000, "'a'.") + "a = 1", "a = " + times(200'000, "["), "a = " + times(200'000, "{a="),
        R"(a = {b = "\"#", c = '''\'''', d = "", )" + key + " = 1}"}) {
    EXPECT_THAT(load("# It's a club.\n" + line).error(), HasSubstr("line 2: it is nested too deeply"));
  }
  EXPECT_THAT(load(times(1000, "a.") + "a = 1").error(), HasSubstr("there is no setting"));
  EXPECT_LT(load(times(200'000, "a") + " = 1").error().size(), 300U);
  EXPECT_THAT(load(times(600'000, "#\n")).error(), HasSubstr("over 1 MiB"));

  const auto dotted =
      load("# " + key + "\ntrusted_proxies = [" + times(1000, "'10.0.0.1', \"10.0.0.2\",") + "]");
  EXPECT_EQ(dotted->trusted_proxies.size(), 2000U);
}

TEST(Settings, AMisspeltVariableIsToldWhichSettingItMeant) {
  for (const auto& [given, meant] :
       std::map<std::string, std::string>{{"CROWNHEAD_PROT", "PORT"},
                                          {"crownhead_port", "PORT"},
                                          {"CROWNHEAD_DB_FILE", "DB"},
                                          {"CROWNHEAD_CONFIG_FILE", "CONFIG"},
                                          {"CROWNHEAD_SEEKS", "LIMITS_SEEKS"},
                                          {"CROWNHEAD_LIMITS.SEEKS", "LIMITS_SEEKS"},
                                          {"CROWNHEAD_LIMITS_MEMBERS_ONLY", "MEMBERS_ONLY"},
                                          {"CROWNHEAD_ONLY_MEMBERS", "MEMBERS_ONLY"},
                                          {"CROWNHEAD_PASSWORD", "CLUSTER_PASSWORD"},
                                          {"CROWNHEAD_CLUSTER_TLS_KY", "CLUSTER_TLS_KEY"},
                                          {"CROWNHEAD_TRUSTED_PROXY", "TRUSTED_PROXIES"}}) {
    const auto strays = stray_variables({given + "=hunter2"});
    ASSERT_EQ(strays.size(), 1U) << given;
    EXPECT_TRUE(strays[0].misspelt) << given;
    EXPECT_EQ(
        strays[0].sentence,
        ("The variable \"" + given).append("\" is ignored. The nearest setting is CROWNHEAD_" + meant + "."));
  }
  EXPECT_TRUE(
      stray_variables({"PORT=1", "CROWNHEAD_PORT=1", "CROWNHEAD_CONFIG=a", "CROWNHEAD_TOKEN=a"}).empty());
  for (const char* other : {"CROWNHEAD_BIN=a", "CROWNHEAD_CLUSTER=1", "CROWNHEAD_SEED=1", "CROWNHEAD_="})
    EXPECT_FALSE(stray_variables({other}).at(0).misspelt) << other;
}

TEST(Settings, AValueThatCouldNotServeIsRefused) {
  for (const std::string host : {"0.0.0.0:8080", "http://club.example", "[::]", "a, b"})
    EXPECT_THAT(load("host = '" + host + "'").error(), HasSubstr("line 1: host must be one address or name"));
  for (const std::string host : {"::", "fe80::1%eth0", "club.example"})
    EXPECT_EQ(load("host = '" + host + "'")->host, host);
  EXPECT_THAT(load("db = false").error(), HasSubstr("line 1: db must be text"));
  EXPECT_THAT(load("port = 1\nport = 2").error(), AllOf(HasSubstr("line 2"), HasSubstr("given twice")));
  EXPECT_EQ(load("uploads = 'Nobody'")->uploads, "nobody");
  EXPECT_THAT(unfit_to_serve(*load("web_dir = '/nowhere'")), testing::Optional(HasSubstr("no index.html")));
  EXPECT_EQ(unfit_to_serve({}), std::nullopt);
}

TEST(Settings, ThePublicUrlIsAnOriginInItsOneSpelling) {
  const auto url = [](const std::string& text) { return load("", {}, {{"public_url", text}}); };
  EXPECT_EQ(url("HTTPS://Club.Example:443/")->public_url, "https://club.example");
  EXPECT_EQ(url("http://[fd00::1]:8080")->public_url, "http://[fd00::1]:8080");
  for (const char* bad :
       {"club.example", "https://", "https://club.example/draughts", "ftp://club.example",
        "https://me@club.example", "https://club.example:99999", "https://club.example?a"}) {
    ASSERT_FALSE(url(bad)) << bad;
    EXPECT_THAT(url(bad).error(), HasSubstr("such as https://club.example"));
  }
}

TEST(Settings, ThoseInForceReadBackAndSayWhereTheyCameFrom) {
  const auto settings = load("chat = true\ndb = 'a \"b\" \\ é.db'\ntrusted_proxies = '::1, 10.0.0.0/8'",
                             {{"CROWNHEAD_LIMITS_SEEKS", "3"}}, {{"port", "9"}});
  const std::string shown = as_toml(*settings);
  EXPECT_EQ(describe(*load(shown)), describe(*settings));
  EXPECT_THAT(shown, AllOf(HasSubstr("\nchat = true\n"), HasSubstr(".toml, line 2\n"),
                           HasSubstr("\nport = 9  # from --port\n"),
                           HasSubstr("\nseeks = 3  # from CROWNHEAD_LIMITS_SEEKS\n")));
}

TEST(Settings, ASecretIsNotShown) {
  const std::string shown =
      as_toml(*load("nats = 'nats://me:hunter2@host'\n[cluster]\npassword = 'hunter2'"));
  EXPECT_THAT(shown, AllOf(Not(HasSubstr("hunter2")), HasSubstr("# password is secret")));
  EXPECT_TRUE(load(shown));
}

}  // namespace
}  // namespace crownhead::server
