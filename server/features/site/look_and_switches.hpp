// The site's name, logo and welcome text, and the switches that an admin sets.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "db/site.hpp"
#include "server/api/api.hpp"
#include "server/runtime/database.hpp"

namespace crownhead::server {

/// Tells every page that listens to read the site again.
void tell_site_changed(const Online& online);

/// A switch that the operator's settings give is fixed. For any other, what is stored takes the default's
/// place.
class LookAndSwitches {
 public:
  LookAndSwitches(Api& api, Settings& settings, Database& database, const Online& online);

  /// `wanted` has the new values as text, by their names in the API.
  Task<> change(Caller by, db::SiteValues wanted);
  /// Without bytes, it takes the logo away.
  Task<> set_logo(Caller by, std::optional<std::string> bytes);

 private:
  void add_routes(Router& routes);
  void apply(const db::SiteValues& values);
  /// The value in force, as text.
  std::string value_of(const std::string& name) const;
  bool is_fixed(const std::string& name) const { return settings_.origins.contains(name); }
  void write_shared_fields(protocol::JsonWriter& out) const;
  HttpResponse for_visitors() const;
  HttpResponse for_admins() const;

  Settings& settings_;
  Database& database_;
  const Online& online_;
  std::map<std::string, bool*> flags_;
  std::map<std::string, std::string*> texts_;
  std::string name_;
  std::string welcome_;
  std::string logo_;
  std::string logo_version_;
};

}  // namespace crownhead::server
