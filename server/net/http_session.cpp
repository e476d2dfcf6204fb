#include "server/net/http_session.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/net/http_date.hpp"
#include "server/net/pause.hpp"
#include "server/net/request_head.hpp"
#include "server/net/socket_session.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;

/// A large body gets more time, as long as it travels at least this fast.
constexpr std::size_t slowest_bytes_a_millisecond = 16;
constexpr Millis lingering_time = 2s;
/// Otherwise a client that asks again at once would keep the loop busy refusing it.
constexpr Millis pause_before_refusal = 1s;
/// Reading this much of a URL costs about as much as a small request.
constexpr std::size_t url_bytes_a_request = 1'024;
/// A body is held whole in memory, so only so many large ones are taken at a time.
constexpr std::size_t small_body_bytes = 16'384;
constexpr int most_large_bodies = 48;
/// Enough for a class, and yet it leaves some for others.
constexpr int most_large_bodies_per_address = 32;

/// The places that one takes in the counts of `Entrance`.
struct LargeBody {
  std::shared_ptr<void> of_address;
  std::shared_ptr<void> of_all;
};

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Site& site, Entrance& entrance, TcpSocket socket)
      : site_(site), entrance_(entrance), socket_(std::move(socket)) {
    beast::error_code ignored;
    peer_ = plain_address(socket_.remote_endpoint(ignored).address().to_string()).value_or("");
    request_.address = peer_;
    socket_.set_option(asio::ip::tcp::no_delay{true}, ignored);
  }

  void start() {
    if (!entrance_.forwarding.trusts(peer_)) place_ = entrance_.connections.enter(peer_);
    // A refusal holds a descriptor for a moment too, so far past the limit there is none.
    if (!is_crowded(2)) read_head();
  }

 private:
  /// The time that a connection stands idle is not held against its next request.
  void await_request() {
    if (buffer_.size() > 0) return read_head();
    close_in(patience());
    socket_.async_wait(TcpSocket::wait_read, [self = shared_from_this()](const beast::error_code& error) {
      if (!error) self->read_head();
    });
  }

  void read_head() {
    route_ = nullptr;
    parser_.emplace();
    parser_->header_limit(site_.settings.limits.header_bytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    if (!std::exchange(admitted_, true) && is_crowded()) return refuse_connection();
    stop_reading_in(patience());
    http::async_read_header(socket_, buffer_, *parser_, then(&HttpSession::on_head));
  }

  bool is_crowded(int times = 1) const {
    return place_ && site_.settings.is_at(times * site_.settings.limits.connections_per_address,
                                          place_.use_count() - 1);
  }

  void refuse_connection() {
    refuse(over_limit("limit.connections"_key, site_.settings.limits.connections_per_address));
  }

  using Step = void (HttpSession::*)(const beast::error_code&, std::size_t);

  struct Continuation {
    std::shared_ptr<HttpSession> session;
    Step step;

    void operator()(const beast::error_code& error, std::size_t bytes) const {
      (*session.*step)(error, bytes);
    }
  };
  Continuation then(Step step) { return {shared_from_this(), step}; }

  Millis patience(std::size_t bytes = 0) const {
    return std::chrono::seconds{site_.settings.limits.request_seconds} +
           Millis{bytes / slowest_bytes_a_millisecond};
  }

  void close_in(Millis delay) {
    timer_ = site_.loop.after(delay, [this] {
      beast::error_code ignored;
      socket_.close(ignored);
    });
  }

  /// The read then ends as if the client had gone, and it can still be told why.
  void stop_reading_in(Millis delay) {
    timer_ = site_.loop.after(delay, [this] {
      late_ = true;
      beast::error_code ignored;
      socket_.shutdown(TcpSocket::shutdown_receive, ignored);
      close_in(lingering_time);
    });
  }

  /// Every header of this name, as one list.
  std::string joined(std::string_view name) const {
    std::string list;
    for (auto [field, last] = parser_->get().equal_range(name); field != last; ++field)
      list.append(list.empty() ? "" : ",").append(std::string_view{field->value()});
    return list;
  }

  /// The route stands for the path, which may hold the id of a private game.
  void log_answer(int status) const {
    if (!log::wants_debug()) return;
    const std::string route = status == 101             ? "GET /ws"
                              : route_ == nullptr       ? "no route"
                              : route_->pattern.empty() ? "the page"
                                                        : route_->method + " " + route_->pattern;
    log::debug("HTTP " + std::to_string(status) + " to " + request_.address + " for " + route);
  }

  /// What RFC 9112 forbids and Beast lets through. A proxy in front might read such a request otherwise.
  std::optional<Refusal> fault_in_head(const Target& target) const {
    const auto& head = parser_->get();
    const std::size_t hosts = head.count(http::field::host);
    if (hosts > 1 || (hosts == 0 && head.version() == 11)) return bad_request("http.hosts"_key);
    if (!is_host(head[http::field::host])) return bad_request("http.bad_host"_key);
    if (target.host && (target.host->empty() || !is_host(*target.host)))
      return bad_request("http.bad_target_host"_key);
    if (head.count(http::field::transfer_encoding) == 0) return std::nullopt;
    if (head.version() != 11) return bad_request("http.old_version"_key);
    if (!parser_->chunked()) return bad_request("http.not_chunked"_key);
    if (!beast::iequals(joined("Transfer-Encoding"), "chunked"))
      return bad_request("http.other_encoding"_key).with_status(501);
    return std::nullopt;
  }

  void on_head(const beast::error_code& error, std::size_t bytes) {
    const auto header_limit = static_cast<std::size_t>(site_.settings.limits.header_bytes);
    // Beast applies its limit to the first line and to the fields apart.
    if (error == http::error::header_limit || bytes > header_limit) {
      return refuse(bad_request("http.headers_too_large"_key, {{"limit", site_.settings.limits.header_bytes}})
                        .with_status(431));
    }
    if (error) return on_unreadable(error);

    const auto& head = parser_->get();
    const auto header = [&](http::field name) { return std::string_view{head[name]}; };
    // OPTIONS may ask about the server as a whole.
    const Target target = split_target(
        head.method() == http::verb::options && head.target() == "*" ? "/" : std::string_view{head.target()});
    if (const auto fault = fault_in_head(target)) return refuse(*fault);
    const Sender sender =
        entrance_.forwarding.sender_of(peer_, target.host.value_or(header(http::field::host)),
                                       joined("X-Forwarded-For"), joined("X-Forwarded-Host"));
    request_ = {.method = head.method() == http::verb::head ? "GET" : std::string{head.method_string()},
                .address = sender.address,
                .token = bearer_token(header(http::field::authorization)),
                .foreign_origin = is_foreign(header(http::field::origin), sender.host, site_.settings),
                .accept_encoding = std::string{header(http::field::accept_encoding)},
                .if_none_match = std::string{header(http::field::if_none_match)}};
    if (!read_target(target.path_and_query, request_)) return refuse(bad_request("http.bad_target"_key));

    if (entrance_.forwarding.trusts(peer_)) {
      // A proxy uses one connection for many senders in turn.
      place_ = entrance_.connections.enter(sender.address);
      if (is_crowded()) return refuse_connection();
    }

    // A refusal costs as much as most answers, so an address that asks too often is made to wait.
    const int cost = 1 + static_cast<int>(head.target().size() / url_bytes_a_request);
    const Millis wait = std::max(
        entrance_.requests.book(address_key(request_.address), site_.loop.now(), cost), book_answer(0));
    if (wait == Millis{}) return find_route();
    const bool refused = wait > entrance_.requests.rate().period;
    const Millis pause = refused ? pause_before_refusal : wait;
    close_in(pause + patience());
    pause_then(socket_.get_executor(), pause, [refused, wait, self = shared_from_this()] {
      refused ? self->refuse_flood(wait) : self->find_route();
    });
  }

  void refuse_flood(Millis wait) {
    protocol::Refusal refusal = over_limit("limit.requests"_key, entrance_.requests.rate().count);
    refusal.retry_in_seconds = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(wait).count());
    write(error_response(refusal));
  }

  Millis book_answer(std::size_t bytes) {
    if (!request_.path.starts_with("/api/")) return {};
    return entrance_.answers.book(address_key(request_.address), site_.loop.now(),
                                  static_cast<int>(bytes / small_body_bytes));
  }

  void find_route() {
    const auto& head = parser_->get();
    if (site_.closing) return write(error_response({Code::unavailable, "server.stopping"_key}));

    if (request_.path == "/ws" && site_.api != nullptr && beast::websocket::is_upgrade(head)) {
      if (request_.foreign_origin) return write(error_response(foreign_origin_refusal()));
      timer_.reset();
      log_answer(101);
      return start_socket_session(site_, std::move(socket_), parser_->release(), request_.address,
                                  std::move(place_));
    }

    if (head.method() == http::verb::options && !request_.foreign_origin) {
      return write({.status = 204,
                    .headers = {{"Access-Control-Allow-Methods", "GET, POST, PUT, DELETE"},
                                {"Access-Control-Allow-Headers", "Authorization, Content-Type"}}});
    }

    const auto route = site_.router.find(request_);
    if (!route) return write(route.error());
    route_ = *route;
    if (request_.foreign_origin && request_.method != "GET")
      return write(error_response(foreign_origin_refusal()));
    if (parser_->content_length().value_or(0) > route_->most_body_bytes) return refuse_body();
    parser_->body_limit(route_->most_body_bytes);
    if (!parser_->is_done() &&
        parser_->content_length().value_or(route_->most_body_bytes) > small_body_bytes) {
      if (const auto refusal = admit_large_body()) return write(error_response(*refusal));
    }

    body_started_ = site_.loop.now();
    if (!beast::iequals(head[http::field::expect], "100-continue")) return on_body({}, 0);
    static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(go_on), then(&HttpSession::on_body));
  }

  std::optional<protocol::Refusal> admit_large_body() {
    LargeBody places{entrance_.uploaders.enter(request_.address), entrance_.large_bodies};
    if (places.of_address.use_count() > most_large_bodies_per_address)
      return over_limit("limit.uploads_address"_key, most_large_bodies_per_address);
    if (places.of_all.use_count() - 1 > most_large_bodies)
      return over_limit("limit.uploads"_key, most_large_bodies);
    large_body_ = std::move(places);
    return std::nullopt;
  }

  void on_body(const beast::error_code& error, std::size_t /*bytes*/) {
    if (error == http::error::body_limit) return refuse_body();
    if (error) return on_unreadable(error);
    if (!parser_->is_done()) {
      stop_reading_in(body_started_ + patience(parser_->get().body().size()) - site_.loop.now());
      buffer_.reserve(std::size_t{64} * 1024);
      return http::async_read_some(socket_, buffer_, *parser_, then(&HttpSession::on_body));
    }
    timer_.reset();
    request_.body = std::move(parser_->get().body());
    route_->handle(request_,
                   [self = shared_from_this()](HttpResponse response) { self->write(std::move(response)); });
  }

  void on_unreadable(const beast::error_code& error) {
    if (late_ && error == http::error::partial_message) {
      return refuse(bad_request("http.too_slow"_key, {{"limit", site_.settings.limits.request_seconds}})
                        .with_status(408));
    }
    const bool is_http_error = error.category() == make_error_code(http::error::bad_method).category();
    if (is_http_error && error != http::error::end_of_stream && error != http::error::partial_message) {
      refuse(bad_request("http.invalid"_key, {{"cause", error.message()}}));
    }
  }

  void refuse_body() {
    broken_ = true;
    write(body_too_large(*route_));
  }

  void refuse(const Refusal& refusal) {
    broken_ = true;
    write(error_response(refusal));
  }

  void write(HttpResponse answer) {
    log_answer(answer.status);
    if (!answer.free_of_charge) book_answer(answer.body.size());
    const auto& head = parser_->get();
    response_ = {static_cast<http::status>(answer.status), 11};
    response_.set(http::field::date, http_date());
    response_.set(http::field::content_type, answer.content_type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : answer.headers) response_.set(name, value);
    if (!broken_ && !request_.foreign_origin && request_.path.starts_with("/api/") &&
        head.count(http::field::origin) != 0) {
      response_.set(http::field::access_control_allow_origin, head[http::field::origin]);
      response_.set(http::field::access_control_expose_headers, "Retry-After, WWW-Authenticate");
    }
    response_.keep_alive(!broken_ && !site_.closing && parser_->is_done() && head.version() == 11 &&
                         head.keep_alive());
    if (answer.status != 304 && answer.status != 204) response_.content_length(answer.body.size());
    if (head.method() != http::verb::head) response_.body() = std::move(answer.body);
    close_in(patience(response_.body().size()));
    http::async_write(socket_, response_, then(&HttpSession::on_written));
  }

  void on_written(const beast::error_code& error, std::size_t /*bytes*/) {
    if (error) return;
    if (entrance_.forwarding.trusts(peer_)) place_.reset();
    request_ = {.address = peer_};
    large_body_ = {};
    if (std::exchange(response_, {}).keep_alive()) return await_request();
    // Closing with unread data would reset the connection, and the client might never see the answer.
    beast::error_code ignored;
    socket_.shutdown(TcpSocket::shutdown_send, ignored);
    close_in(lingering_time);
    discard({}, 0);
  }

  void discard(const beast::error_code& error, std::size_t /*bytes*/) {
    buffer_.clear();
    if (!error) socket_.async_read_some(buffer_.prepare(16'384), then(&HttpSession::discard));
  }

  Site& site_;
  Entrance& entrance_;
  TcpSocket socket_;
  std::string peer_;
  /// See `ConnectionCounts`.
  std::shared_ptr<void> place_;
  bool admitted_ = false;
  /// Bounded, as Beast puts no limit on a chunk's first line or on trailers.
  beast::flat_buffer buffer_{std::size_t{128} * 1024};
  std::optional<http::request_parser<http::string_body>> parser_;
  HttpRequest request_;
  const Route* route_ = nullptr;
  Millis body_started_{};
  LargeBody large_body_;
  http::response<http::string_body> response_;
  bool broken_ = false;
  bool late_ = false;
  std::unique_ptr<Timer> timer_;
};

}  // namespace

void start_http_session(Site& site, Entrance& entrance, TcpSocket socket) {
  std::make_shared<HttpSession>(site, entrance, std::move(socket))->start();
}

}  // namespace crownhead::server
