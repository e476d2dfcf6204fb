// Every setting, with its default. config/crownhead.toml explains each to the operator.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "protocol/requests.hpp"
#include "rules/pdn/limits.hpp"
#include "rules/position.hpp"
#include "server/runtime/rate_limit.hpp"

namespace crownhead::server {

struct Limits : protocol::RequestLimits {
  int message_bytes = 16 * 1024;
  int unsent_bytes = 256 * 1024;
  int header_bytes = 16 * 1024;
  int request_seconds = 10;
  int away_seconds = 9;
  int drop_seconds = 60;
  int setup_pieces = 0;
  /// Lower than the rules' own limit, as this work is done on the loop.
  int move_work = 300'000;
  int import_bytes = 8 * 1024 * 1024;
  int import_games = 20'000;
  int import_seconds = 30;
  int variation_depth = rules::pdn::default_variation_depth;
  int review_plies = 500;
  int waiting_analyses = 1000;
  int waiting_reviews = 1000;
  int member_rows = 5000;
  int entrants = 5000;
  int backup_mebibytes = 256;

  // Rates and counts, which `rate_limits = false` lifts.
  int messages_in_20_seconds = 100;
  int chats_in_10_seconds = 5;
  int spectator_chats_in_10_seconds = 200;
  int followed_games = 100;
  int open_games = 100;
  int seeks = 5;
  int wrong_passwords_in_5_minutes = 10;
  int exports_a_minute = 6;
  int groups = 1000;
  int tournaments = 500;
  int entries_a_minute = 30;
  int follows = 500;
  int group_codes_a_minute = 10;
  int reports_an_hour = 10;
  int reports_an_hour_per_address = 200;
  int analyses_a_minute = 120;
  int analyses_a_minute_per_address = 1200;
  int reviews_an_hour = 20;
  int reviews_an_hour_per_address = 1000;
  int waiting_analyses_per_address = 500;
  int waiting_reviews_per_address = 500;
  int connections_per_address = 2000;
  int requests_in_10_seconds_per_address = 3000;
  int work_ms_in_10_seconds_per_address = 2000;
  int logins_a_minute_per_address = 600;
  int wrong_passwords_a_minute_per_address = 120;
  int new_accounts_an_hour_per_address = 400;
  int new_games_a_minute = 120;
  int new_games_a_minute_per_address = 1200;
  int new_guests_a_minute_per_address = 600;
  int imports_a_minute_per_address = 60;
  int import_mebibytes_a_day_per_address = 64;
};

struct ClusterSettings {
  std::string name = "crownhead";
  std::string user;
  std::string password;
  std::string token;
  std::string credentials_file;
  bool tls = false;
  std::string tls_ca;
  std::string tls_cert;
  std::string tls_key;
  int timeout_seconds = 3;
};

struct Settings {
  std::string host = "127.0.0.1";
  int port = 8080;
  std::string db = "crownhead.db";
  bool rate_limits = true;
  std::vector<std::string> allowed_origins;
  std::string public_url;
  std::vector<std::string> trusted_proxies;
  std::vector<std::string> metrics_addresses;
  /// An admin can change these three, `chat`, `uploads` and `variants` while the server runs. So only the
  /// loop reads them.
  bool registration = true;
  bool members_only = false;
  bool private_games = false;
  int guest_game_days = 0;
  bool chat = true;
  std::string uploads = "anyone";
  /// The ids of those that are offered. Empty for all.
  std::vector<std::string> variants;
  int bot_threads = 0;
  int hint_nodes = 500'000;
  int assessment_nodes = 2'000'000;
  int review_nodes_a_ply = 200'000;
  int first_move_seconds = 30;
  int claim_seconds = 120;
  int claim_untimed_seconds = 3 * 24 * 60 * 60;
  int invite_days = 30;
  int idle_game_days = 30;
  std::string log_level = "info";
  std::string log_format = "text";
  std::string web_dir;
  std::string role = "all";
  std::string nats;
  Limits limits;
  ClusterSettings cluster;

  /// The settings file that was read, if any.
  std::string file;
  /// For each key that was given: the file and line, the variable or the flag.
  using Origins = std::map<std::string, std::string>;
  Origins origins;

  /// A limit on a rate, or none if rate limits are off.
  Rate rate(int count, Millis period) const { return {rate_limits ? count : 0, period}; }
  /// Whether there is no room for one more, given `held` and a limit on a count.
  bool is_at(int limit, std::size_t held) const {
    return rate_limits && held >= static_cast<std::size_t>(limit);
  }
};

/// Where settings come from. Flags win over the environment, and that over the file.
struct SettingSources {
  /// If absent: `CROWNHEAD_CONFIG`, or else config/crownhead.toml if there is one.
  std::optional<std::string> file;
  std::function<std::optional<std::string>(const std::string&)> environment;
  /// Keys as in the file, with their values as typed.
  std::vector<std::pair<std::string, std::string>> flags;
};

std::optional<std::string> process_environment(const std::string& name);

/// The error is one line that names the file and line, the variable or the flag.
rules::Checked<Settings, std::string> load_settings(const SettingSources& sources);

/// What stands in the way of serving, though each setting is sound by itself. Other commands can do without.
std::optional<std::string> unfit_to_serve(const Settings& settings);

/// Every key, such as `limits.seeks`, with its value as text.
std::vector<std::pair<std::string, std::string>> describe(Settings settings);

}  // namespace crownhead::server
