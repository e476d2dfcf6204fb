// The table of routes: paths, and the access that each route declares.
#include "server/api/router.hpp"

#include <gmock/gmock.h>

namespace crownhead::server {
namespace {

using testing::ElementsAre;

class Routes : public testing::Test {
 protected:
  Routes() {
    gate.identify = [](const std::string& token) {
      if (token == "wrong") return ready<Identity>(Refusal{Code::bad_token, "token.unknown"_key});
      return ready<Identity>(
          Identity{{token, token, token == "guest" ? db::PlayerKind::guest : db::PlayerKind::account}});
    };
  }

  HttpResponse get(const std::string& path, const std::optional<std::string>& token = std::nullopt) {
    HttpRequest request{.method = "GET", .path = path, .query = {{"limit", "none"}}, .token = token};
    const auto route = router.find(request);
    if (!route) return route.error();
    HttpResponse answer{.status = 0};
    (*route)->handle(request, [&](HttpResponse response) { answer = std::move(response); });
    return answer;
  }
  /// For no token, a wrong one, a guest's and an account's.
  std::vector<int> statuses(Access access) {
    const std::string path = "/api/" + std::to_string(static_cast<int>(access));
    router.add("GET", path, access, [](Call&) { return ready<HttpResponse>(json_response("{}")); });
    return {get(path).status, get(path, "wrong").status, get(path, "guest").status,
            get(path, "member").status};
  }

  Settings settings;
  Gate gate{settings};
  Router router{settings, gate};
};

TEST_F(Routes, TakeAnyNumberOfPathParameters) {
  router.add("GET", "/api/cups/{cup}/rounds/{round}/{board}.pdn", Access::anyone, [](Call& call) {
    return ready<HttpResponse>(
        json_response(call.path("cup") + " " + call.path("round") + " " + call.path("board")));
  });
  EXPECT_EQ(get("/api/cups/a.b/rounds/2/3.pdn").body, "a.b 2 3");
  for (const char* path :
       {"/api/cups/a/rounds/2/.pdn", "/api/cups//rounds/2/3.pdn", "/api/cups/a/b/rounds/2/3.pdn",
        "/api/cups/a/rounds/2/3.pdn/", "/api/cups/a/rounds/2/3", "/api/cups/a", "/api/cup"})
    EXPECT_EQ(get(path).status, 404) << path;
}

TEST_F(Routes, AdmitThoseWhomTheirAccessNames) {
  EXPECT_THAT(statuses(Access::outsider), ElementsAre(200, 200, 200, 200));
  EXPECT_THAT(statuses(Access::anyone), ElementsAre(200, 200, 200, 200));
  EXPECT_THAT(statuses(Access::viewer), ElementsAre(200, 401, 200, 200));
  EXPECT_THAT(statuses(Access::player), ElementsAre(401, 401, 200, 200));
  EXPECT_THAT(statuses(Access::account), ElementsAre(401, 401, 403, 200));
}

TEST_F(Routes, AreClosedToAllButMembersOnAServerForThem) {
  settings.members_only = true;
  EXPECT_THAT(statuses(Access::outsider), ElementsAre(200, 200, 200, 200));
  for (const Access access : {Access::anyone, Access::viewer, Access::player, Access::account})
    EXPECT_THAT(statuses(access), ElementsAre(403, 401, 403, 200));
}

TEST_F(Routes, StartNoWorkForARequestThatWasReadWrong) {
  bool started = false;
  router.add("GET", "/api/list", Access::anyone, [&](Call& call) {
    call.limit(10);
    return Task<HttpResponse>{[&](const auto&) { started = true; }};
  });
  EXPECT_EQ(get("/api/list").status, 400);
  EXPECT_FALSE(started);
}

}  // namespace
}  // namespace crownhead::server
