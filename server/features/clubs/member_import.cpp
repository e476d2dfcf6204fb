#include "server/features/clubs/member_import.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "db/account_name.hpp"
#include "db/accounts.hpp"
#include "db/groups.hpp"
#include "server/features/accounts/accounts.hpp"
#include "server/features/accounts/acts.hpp"
#include "server/runtime/metrics.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

using Status = MemberRow::Status;

constexpr std::size_t rows_a_commit = 20;
constexpr std::size_t most_waiting_lists = 8;
constexpr std::chrono::minutes life_of_a_result{10};

Refusal too_many_lists() { return over_limit("limit.member_lists"_key, most_waiting_lists); }

/// A cell that is empty erases nothing.
db::Member updated(db::Member member, const MemberRow& row) {
  if (row.details.full_name) member.details.full_name = row.details.full_name;
  if (row.details.federation_number) member.details.federation_number = row.details.federation_number;
  if (row.details.rating) member.details.rating = row.details.rating;
  member.enrolled = true;
  return member;
}

/// Sets the row's status or its error, and gives the member that it names, if there is one.
std::optional<db::Member> judge_row(db::Connection& connection, MemberRow& row, const Settings& settings) {
  const auto account = db::account_named(connection, row.name);
  row.account = account ? account->player.id : "";
  if (row.error) return std::nullopt;
  auto known = account ? db::load_member(connection, account->player.id) : std::nullopt;
  if (known) {
    row.name = known->player.name;
    row.status = known->enrolled && updated(*known, row).details == known->details ? Status::unchanged
                                                                                   : Status::updated;
  } else {
    row.status = Status::added;
    row.error = name_fault(row.name, settings.limits.name_characters);
    if (!row.error && db::name_is_taken(connection, row.name, "")) row.error = name_taken();
  }
  std::size_t new_groups = 0;
  for (std::string& name : row.groups) {
    const auto group = db::group_named(connection, name);
    if (group) name = group->name;
    if (known && !(group && db::place_in(connection, group->id, known->player.id)))
      row.status = Status::updated;
    if (!group && !row.error &&
        settings.is_at(settings.limits.groups, db::count_groups(connection) + new_groups++))
      row.error = over_limit("limit.groups"_key, settings.limits.groups);
  }
  return known;
}

void join_groups(db::Connection& connection, const std::string& player,
                 const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    auto group = db::group_named(connection, name);
    if (!group) db::save_group(connection, group.emplace(db::Group{random_id(), name}));
    if (!db::place_in(connection, group->id, player))
      db::set_place(connection, group->id, player, db::Place::member);
  }
}

void write_row(JsonWriter& out, const MemberRow& row) {
  constexpr std::array statuses{"new", "updated", "unchanged"};
  out.begin_object().field("row", row.number).field("name", row.name).field("password", row.password);
  out.field("status", row.error ? "error" : statuses.at(static_cast<std::size_t>(row.status)));
  row.error ? protocol::write_wording_fields(out.field("error", row.error->message), row.error->key,
                                             row.error->args)
            : void(out.key("error").null());
  out.field("full_name", row.details.full_name)
      .field("federation_number", row.details.federation_number)
      .field("rating", row.details.rating);
  write_list(out, "groups", row.groups, [](JsonWriter& list, const std::string& name) { list.value(name); });
  out.end_object();
}

std::string import_result(const MemberList& list, const std::optional<Refusal>& stopped) {
  return document([&](JsonWriter& out) {
    const auto write_text = [](JsonWriter& items, const std::string& text) { items.value(text); };
    write_list(out, "members", list.rows, write_row);
    write_list(out, "columns", list.columns, write_text);
    write_list(out, "ignored", list.ignored, write_text);
    if (list.guessed_encoding) out.field("guessed_encoding", list.guessed_encoding);
    if (stopped) out.key("stopped").raw(error_body(*stopped));
  });
}

}  // namespace

MemberImport::MemberImport(Api& api, const Settings& settings, Loop& loop, Database& database,
                           const Online& online, Staff& staff)
    : settings_(settings),
      loop_(loop),
      database_(database),
      online_(online),
      staff_(staff),
      reader_(loop, most_waiting_lists) {
  Route& route = api.routes.add("POST", "/api/v1/members/import", Access::admin, [this](Call& call) {
    return take(call.caller, call.request.body, call.request.parameter("encoding").value_or(""),
                call.flag("preview").value_or(false))
        .map(json_response);
  });
  route.most_body_bytes = most_member_list_bytes;
  api.routes.add("GET", "/api/v1/members/import", Access::admin,
                 [this](Call& call) { return progress(call.caller).map(json_response); });
  api.routes.add("DELETE", "/api/v1/members/import", Access::admin,
                 [this](Call& call) { return forget(call.caller).map(empty_response); });
  metrics::set(metrics::Level::member_rows, 0);
}

Task<std::string> MemberImport::take(Caller by, std::string_view file, std::string encoding, bool preview) {
  MemberList list = co_await reader_.perform(
      [&] { return read_member_list(file, encoding, settings_.limits.member_rows); }, too_many_lists);
  const std::string& admin = by.player->id;
  if (!preview && std::exchange(running_, true)) co_return not_allowed("list.under_way"_key).with_status(409);
  if (!preview) runs_[admin] = Run{.total = list.rows.size()};

  std::optional<Refusal> stopped;
  std::optional<std::size_t> unlogged = list.rows.size();
  for (std::size_t at = 0; at < list.rows.size(); at += rows_a_commit) {
    const auto rows = std::span{list.rows}.subspan(at, std::min(rows_a_commit, list.rows.size() - at));
    if (!stopped) {
      const auto taken = co_await attempt(take_rows(by, rows, preview, unlogged));
      if (!taken) stopped = taken.error();
    }
    // It is still an answer and no refusal, as it has the only copy of the passwords so far.
    for (MemberRow& row : rows) {
      if (!row.error) row.error = stopped;
    }
    if (preview) continue;
    runs_.at(admin).done += rows.size();
    metrics::set(metrics::Level::member_rows, list.rows.size() - at - rows.size());
  }
  std::string result = import_result(list, stopped);
  if (!preview) {
    running_ = false;
    runs_.at(admin).result = std::move(list);
    runs_.at(admin).stopped = stopped;
    runs_.at(admin).expiry = loop_.after(life_of_a_result, [this, admin] { runs_.erase(admin); });
  }
  co_return std::move(result);
}

/// `unlogged` is the length of the list, until the first commit has put it in the log.
Task<> MemberImport::take_rows(const Caller& by, std::span<MemberRow> rows, bool preview,
                               std::optional<std::size_t>& unlogged) {
  co_await database_.browse([&](db::Connection& connection) {
    for (MemberRow& row : rows) judge_row(connection, row, settings_);
  });
  const auto count = [&](Status status) {
    return std::ranges::count_if(rows,
                                 [&](const MemberRow& row) { return !row.error && row.status == status; });
  };
  if (preview || count(Status::added) + count(Status::updated) == 0) co_return Nothing{};

  const auto passwords = co_await staff_.make_passwords(count(Status::added));
  const auto stored = co_await database_.write([&](db::Connection& connection) {
    unlogged ? record(connection, by, {.action = "import_members", .detail = std::to_string(*unlogged)})
             : require_same_role(connection, by);
    std::vector<MemberRow> made{rows.begin(), rows.end()};
    auto password = passwords.begin();
    for (MemberRow& row : made) {
      // The accounts may have changed since they were read.
      const auto known = judge_row(connection, row, settings_);
      if (!row.error && !known && password == passwords.end()) row.error = protocol::unavailable();
      if (row.error || row.status == Status::unchanged) continue;
      const db::Member member =
          updated(known.value_or(db::Member{{random_id(), row.name, db::PlayerKind::account}}), row);
      row.account = member.player.id;
      if (!known) row.password = password->text;
      known ? db::save_member(connection, member) : enrol(connection, member, password++->hash);
      join_groups(connection, member.player.id, row.groups);
    }
    return made;
  });
  unlogged.reset();
  std::ranges::copy(stored, rows.begin());
  for (const MemberRow& row : rows) {
    if (!row.error && row.status == Status::updated) online_.tell_changed(row.account, "account");
  }
  co_return Nothing{};
}

Task<std::string> MemberImport::progress(Caller by) {
  const auto found = runs_.find(by.player->id);
  const Run none;
  const Run& run = found == runs_.end() ? none : found->second;
  JsonWriter out;
  out.begin_object()
      .field("running", found != runs_.end() && !run.result)
      .field("done", run.done)
      .field("total", run.total);
  if (!run.result) co_return out.key("result").null().end_object().take();

  // They are copies, as the run may end or be replaced meanwhile.
  MemberList list = *run.result;
  const std::optional<Refusal> stopped = run.stopped;
  const std::string result = co_await database_.browse([&](db::Connection& connection) {
    std::erase_if(list.rows, [&](const MemberRow& row) {
      return !row.account.empty() && !db::load_account(connection, row.account);
    });
    return import_result(list, stopped);
  });
  co_return out.key("result").raw(result).end_object().take();
}

Task<> MemberImport::forget(Caller by) {
  const auto found = runs_.find(by.player->id);
  if (found != runs_.end() && found->second.result) runs_.erase(found);
  co_return Nothing{};
}

}  // namespace crownhead::server
