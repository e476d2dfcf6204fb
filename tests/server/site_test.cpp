// Addresses, proxies, origins and the log.
#include <gmock/gmock.h>

#include "server/net/connection_counts.hpp"
#include "server/net/forwarding.hpp"
#include "server/net/request_head.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/origin.hpp"

namespace crownhead::server {
namespace {

TEST(AddressList, HoldsAddressesAndRangesOfBothFamilies) {
  const AddressList list{{"127.0.0.1", "172.16.0.0/12", "2001:db8:80::/41", "::ffff:10.1.0.0/112"}};
  for (const char* in :
       {"127.0.0.1", "::ffff:127.0.0.1", "172.31.255.255", "2001:DB8:ff::1%eth0", "10.1.2.3"})
    EXPECT_TRUE(list.contains(in)) << in;
  for (const char* out :
       {"127.0.0.2", "172.32.0.0", "2001:db8:7f::1", "::1", "::127.0.0.1", "", "127.0.0.1/8"})
    EXPECT_FALSE(list.contains(out)) << out;
  EXPECT_FALSE(AddressList{{"0.0.0.0/0"}}.contains("2001:db8::1"));
  for (const char* bad : {"10.0.0", "10.0.0.0/", "10.0.0.0/-1", "::/129", "10.0.0.1:80", "*"})
    EXPECT_FALSE(is_address_range(bad)) << bad;
}

TEST(AddressList, AnIpv6NetworkCountsAsOneAddress) {
  EXPECT_EQ(address_key("2001:db8:0:1::5"), address_key("2001:db8:0:1:ffff::9"));
  EXPECT_NE(address_key("2001:db8:0:1::5"), address_key("2001:db8:0:2::5"));
  EXPECT_EQ(address_key("::ffff:192.0.2.1"), "192.0.2.1");

  ConnectionCounts counts;
  auto first = counts.enter("2001:db8::1");
  EXPECT_EQ(counts.enter("2001:db8::2").use_count(), 2);
  EXPECT_EQ(counts.enter("192.0.2.1").use_count(), 1);
  first.reset();
  EXPECT_EQ(counts.enter("2001:db8::2").use_count(), 1);
}

TEST(Forwarding, BelievesOnlyWhatTrustedProxiesWrote) {
  Forwarding forwarding{Settings{.trusted_proxies = {"10.0.0.0/8"}}};
  const auto address = [&](const char* peer, const char* list) {
    return forwarding.sender_of(peer, "", list, "").address;
  };
  EXPECT_EQ(address("192.0.2.1", "192.0.2.2"), "192.0.2.1");
  EXPECT_EQ(address("10.0.0.1", "192.0.2.9, 192.0.2.2 , 10.0.0.2"), "192.0.2.2");
  EXPECT_EQ(address("10.0.0.1", "192.0.2.9, unknown"), "10.0.0.1");
  EXPECT_EQ(address("10.0.0.1", "192.0.2.2:4711"), "192.0.2.2");
  EXPECT_EQ(address("10.0.0.1", "[2001:DB8::1]:4711"), "2001:db8::1");
  EXPECT_EQ(address("10.0.0.1", ""), "10.0.0.1");
  EXPECT_EQ(forwarding.sender_of("10.0.0.1", "inner", "", "club.example").host, "club.example");
  EXPECT_EQ(forwarding.sender_of("192.0.2.1", "inner", "", "club.example").host, "inner");
}

TEST(Origin, IsASchemeAHostAndAPortAndNoMore) {
  EXPECT_EQ(plain_origin("HTTPS://Club.Example:443/"), "https://club.example");
  EXPECT_EQ(plain_origin("http://[::1]:08080"), "http://[::1]:8080");
  for (const char* plain : {"http://10.0.0.1.club.example", "http://10.0.0.1a:81", "http://10.0.0.256",
                            "moz-extension://a_b", "http://[::ffff:10.0.0.1]", "http://a:0"})
    EXPECT_EQ(plain_origin(plain), plain);
  for (const char* bad :
       {"", "club.example", "a:b", "http://", "http://a:", "http://a:65536", "http://a//", "http://a/b",
        "http://a?", "http://a#", "http://me@a", "http://*.a", "http://%61", "http://[v1.a]", "http://a b"})
    EXPECT_EQ(plain_origin(bad), std::nullopt) << bad;
}

TEST(Origin, APageIsOursByItsHostOrByThePublicUrl) {
  const Settings settings{.public_url = "https://club.example"};
  EXPECT_FALSE(is_foreign("https://club.example", "127.0.0.1:8080", settings));
  EXPECT_FALSE(is_foreign("https://other.example", "Other.example:443", settings));
  EXPECT_FALSE(is_foreign("http://[::1]:8080", "[::1]:8080", settings));
  for (const char* origin : {"http://club.example", "https://club.example:444", "http://127.0.0.1", "null"})
    EXPECT_TRUE(is_foreign(origin, "127.0.0.1:8080", settings)) << origin;
}

TEST(Log, NoTextMakesASecondLineInEitherFormat) {
  const std::string text = "Zoë\n2026-01-01 info \"}\r\x1b[2K\xe2\x80\xa8\xff {}";
  const auto logged = [&](const char* format) {
    log::set_format(format);
    testing::internal::CaptureStderr();
    log::warn(text);
    return testing::internal::GetCapturedStderr();
  };
  EXPECT_THAT(logged("json"),
              testing::EndsWith(R"(Z","level":"warning","message":"Zoë\\x0a2026-01-01 info \"}\\x0d\\x1b[2K)"
                                R"(\\xe2\\x80\\xa8\\xff {}"})"
                                "\n"));
  EXPECT_THAT(logged("text"), testing::EndsWith(R"( Zoë\x0a2026-01-01 info "}\x0d\x1b[2K\xe2\x80\xa8\xff {})"
                                                "\n"));
  EXPECT_EQ(log::one_line(std::string(5000, 'a')), std::string(2000, 'a') + "…");
}

}  // namespace
}  // namespace crownhead::server
