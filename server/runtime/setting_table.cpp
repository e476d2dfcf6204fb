#include "server/runtime/setting_table.hpp"

#include <algorithm>

#include "rules/variant.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/origin.hpp"
#include "server/runtime/subject_word.hpp"

namespace crownhead::server {
namespace {

using Read = std::optional<std::string>;

constexpr Setting::Form address_range{
    [](std::string_view text) { return is_address_range(text) ? Read{text} : std::nullopt; },
    "an IP address or a range, such as 127.0.0.1, ::1 or 10.0.0.0/8"};

constexpr Setting::Form host_alone{
    [](std::string_view text) {
      const bool has_port = std::count(text.begin(), text.end(), ':') == 1;
      return has_port || text.find_first_of("/[], ") != std::string_view::npos ? std::nullopt : Read{text};
    },
    "one address or name with no port, such as 127.0.0.1, 0.0.0.0 or ::"};

constexpr Setting::Form any_origin{
    [](std::string_view text) { return text == "*" ? Read{text} : plain_origin(text); },
    "* or an address with no path, such as https://club.example"};

constexpr Setting::Form site_url{
    [](std::string_view text) {
      const Read url = plain_origin(text);
      return url && (url->starts_with("http://") || url->starts_with("https://")) ? url : std::nullopt;
    },
    "an address in ASCII with no path, such as https://club.example or http://192.168.1.20:8080"};

constexpr Setting::Form variant_id{[](std::string_view text) {
                                     const auto variant = rules::find_variant(text);
                                     return variant ? Read{rules_of(*variant).id} : std::nullopt;
                                   },
                                   "the id of a variant, such as international, english or russian"};

}  // namespace

std::vector<Setting> setting_table(Settings& settings) {
  using Number = Setting::Number;
  using Text = Setting::Text;
  using List = Setting::List;
  constexpr int day = 24 * 60 * 60;
  constexpr int many = 1'000'000;
  constexpr bool secret = true;
  Limits& limits = settings.limits;
  ClusterSettings& cluster = settings.cluster;
  const Setting::Form subject_word{[](std::string_view text) {
                                     return is_subject_word(text) ? std::optional{std::string{text}}
                                                                  : std::nullopt;
                                   },
                                   "one word of letters, digits, - and _"};
  return {
      {"host", Text{&settings.host, false, {}, host_alone}},
      {"port", Number{&settings.port, 0, 65535}},
      {"db", Text{&settings.db}},
      {"rate_limits", &settings.rate_limits},
      {"public_url", Text{&settings.public_url, true, {}, site_url}},
      {"trusted_proxies", List{&settings.trusted_proxies, address_range}},
      {"allowed_origins", List{&settings.allowed_origins, any_origin}},
      {"metrics_addresses", List{&settings.metrics_addresses, address_range}},
      {"registration", &settings.registration},
      {"members_only", &settings.members_only},
      {"private_games", &settings.private_games},
      {"guest_game_days", Number{&settings.guest_game_days, 0, 36'500}},
      {"chat", &settings.chat},
      {"uploads", Text{&settings.uploads, false, {"anyone", "accounts", "nobody"}}},
      {"variants", List{&settings.variants, variant_id}},
      {"bot_threads", Number{&settings.bot_threads, 0, 256}},
      {"hint_nodes", Number{&settings.hint_nodes, 1000, 100 * many}},
      {"assessment_nodes", Number{&settings.assessment_nodes, 1000, 100 * many}},
      {"review_nodes_a_ply", Number{&settings.review_nodes_a_ply, 1000, 10 * many}},
      {"first_move_seconds", Number{&settings.first_move_seconds, 1, day}},
      {"claim_seconds", Number{&settings.claim_seconds, 1, day}},
      {"claim_untimed_seconds", Number{&settings.claim_untimed_seconds, 1, 3650 * day}},
      {"invite_days", Number{&settings.invite_days, 1, 3650}},
      {"idle_game_days", Number{&settings.idle_game_days, 1, 3650}},
      {"log_level", Text{&settings.log_level, false, {"debug", "info", "warn", "error", "off"}}},
      {"log_format", Text{&settings.log_format, false, {"text", "json"}}},
      {"web_dir", Text{&settings.web_dir, true}},
      {"role", Text{&settings.role, false, {"all", "core", "gateway", "bots"}}},
      {"nats", Text{&settings.nats, true}, secret},
      {"cluster.name", Text{&cluster.name, false, {}, subject_word}},
      {"cluster.user", Text{&cluster.user, true}},
      {"cluster.password", Text{&cluster.password, true}, secret},
      {"cluster.token", Text{&cluster.token, true}, secret},
      {"cluster.credentials_file", Text{&cluster.credentials_file, true}},
      {"cluster.tls", &cluster.tls},
      {"cluster.tls_ca", Text{&cluster.tls_ca, true}},
      {"cluster.tls_cert", Text{&cluster.tls_cert, true}},
      {"cluster.tls_key", Text{&cluster.tls_key, true}},
      {"cluster.timeout_seconds", Number{&cluster.timeout_seconds, 1, 600}},
      {"limits.message_bytes", Number{&limits.message_bytes, 512, 16 * many}},
      {"limits.unsent_bytes", Number{&limits.unsent_bytes, 4096, 1000 * many}},
      {"limits.header_bytes", Number{&limits.header_bytes, 1024, 65'000}},
      {"limits.json_depth", Number{&limits.json_depth, 3, 1000}},
      {"limits.name_characters", Number{&limits.name_characters, 3, 200}},
      {"limits.chat_characters", Number{&limits.chat_characters, 1, 4000}},
      {"limits.clock_initial_seconds", Number{&limits.clock_initial_seconds, 1, day}},
      {"limits.clock_increment_seconds", Number{&limits.clock_increment_seconds, 0, day}},
      {"limits.clock_days", Number{&limits.clock_days, 1, 365}},
      {"limits.request_seconds", Number{&limits.request_seconds, 1, 3600}},
      {"limits.away_seconds", Number{&limits.away_seconds, 1, 3600}},
      {"limits.drop_seconds", Number{&limits.drop_seconds, 2, day}},
      {"limits.setup_pieces", Number{&limits.setup_pieces, 0, rules::most_pieces_a_side}},
      {"limits.move_work", Number{&limits.move_work, 1000, 100 * many}},
      {"limits.import_bytes", Number{&limits.import_bytes, 1024, 1000 * many}},
      {"limits.import_games", Number{&limits.import_games, 1, many}},
      {"limits.import_seconds", Number{&limits.import_seconds, 1, 3600}},
      {"limits.variation_depth", Number{&limits.variation_depth, 1, many}},
      {"limits.review_plies", Number{&limits.review_plies, 1, 10'000}},
      {"limits.waiting_analyses", Number{&limits.waiting_analyses, 1, 10'000}},
      {"limits.waiting_reviews", Number{&limits.waiting_reviews, 1, 10'000}},
      {"limits.waiting_analyses_per_address", Number{&limits.waiting_analyses_per_address, 1, many}},
      {"limits.waiting_reviews_per_address", Number{&limits.waiting_reviews_per_address, 1, many}},
      {"limits.analyses_a_minute", Number{&limits.analyses_a_minute, 1, many}},
      {"limits.analyses_a_minute_per_address", Number{&limits.analyses_a_minute_per_address, 1, many}},
      {"limits.reviews_an_hour", Number{&limits.reviews_an_hour, 1, many}},
      {"limits.reviews_an_hour_per_address", Number{&limits.reviews_an_hour_per_address, 1, many}},
      {"limits.imports_a_minute_per_address", Number{&limits.imports_a_minute_per_address, 1, many}},
      {"limits.import_mebibytes_a_day_per_address",
       Number{&limits.import_mebibytes_a_day_per_address, 1, many}},
      {"limits.messages_in_20_seconds", Number{&limits.messages_in_20_seconds, 1, many}},
      {"limits.chats_in_10_seconds", Number{&limits.chats_in_10_seconds, 1, many}},
      {"limits.spectator_chats_in_10_seconds", Number{&limits.spectator_chats_in_10_seconds, 1, many}},
      {"limits.followed_games", Number{&limits.followed_games, 1, many}},
      {"limits.open_games", Number{&limits.open_games, 1, many}},
      {"limits.seeks", Number{&limits.seeks, 1, many}},
      {"limits.wrong_passwords_in_5_minutes", Number{&limits.wrong_passwords_in_5_minutes, 1, many}},
      {"limits.exports_a_minute", Number{&limits.exports_a_minute, 1, many}},
      {"limits.member_rows", Number{&limits.member_rows, 1, 100'000}},
      {"limits.entrants", Number{&limits.entrants, 2, 5000}},
      {"limits.backup_mebibytes", Number{&limits.backup_mebibytes, 1, 4000}},
      {"limits.groups", Number{&limits.groups, 1, many}},
      {"limits.tournaments", Number{&limits.tournaments, 1, many}},
      {"limits.entries_a_minute", Number{&limits.entries_a_minute, 1, many}},
      {"limits.follows", Number{&limits.follows, 1, many}},
      {"limits.group_codes_a_minute", Number{&limits.group_codes_a_minute, 1, many}},
      {"limits.reports_an_hour", Number{&limits.reports_an_hour, 1, many}},
      {"limits.reports_an_hour_per_address", Number{&limits.reports_an_hour_per_address, 1, many}},
      {"limits.connections_per_address", Number{&limits.connections_per_address, 1, many}},
      {"limits.requests_in_10_seconds_per_address",
       Number{&limits.requests_in_10_seconds_per_address, 1, many}},
      {"limits.work_ms_in_10_seconds_per_address",
       Number{&limits.work_ms_in_10_seconds_per_address, 1, many}},
      {"limits.logins_a_minute_per_address", Number{&limits.logins_a_minute_per_address, 1, many}},
      {"limits.wrong_passwords_a_minute_per_address",
       Number{&limits.wrong_passwords_a_minute_per_address, 1, many}},
      {"limits.new_accounts_an_hour_per_address", Number{&limits.new_accounts_an_hour_per_address, 1, many}},
      {"limits.new_games_a_minute", Number{&limits.new_games_a_minute, 1, many}},
      {"limits.new_games_a_minute_per_address", Number{&limits.new_games_a_minute_per_address, 1, many}},
      {"limits.new_guests_a_minute_per_address", Number{&limits.new_guests_a_minute_per_address, 1, many}},
  };
}

}  // namespace crownhead::server
