// The server's sentences that were written for programs, and what a player reads in their place.
import errors_text from "#text/errors";
import { written_moment } from "../accounts/wording";
import type { ServerText } from "./server_text";

type Key = keyof ServerText;
type Override<Message> = string | (Message extends (args: infer Args) => string ? (args: Args) => string : never);
type Field = { field: string | number };

const went_wrong = errors_text.went_wrong;
const damaged_link = errors_text.damaged_link;

const alike = (sentence: string, keys: Key[]) => Object.fromEntries(keys.map((key) => [key, sentence]));
const whole_moves = (plies: string | number) => Math.ceil(Number(plies) / 2);
const unquoted = (move: string | number) => String(move).slice(1, -1);
/** `initial`, of `clock.white.initial`. */
const last_part = ({ field }: Field) => String(field).replace(/.*\./, "");

/** The fields that a player types text into, and what the page calls them. */
const subjects: Record<string, string> = {
  text: "message",
  welcome: "message",
  description: "description",
  name: "name",
  player: "name",
  full_name: "full_name",
  federation_number: "federation_number",
  reason: "reason",
  password: "password",
  new_password: "password",
};

/** The numbers of a tournament that are typed in the server's own units. */
const counts = [
  "rounds",
  "interval",
  "wait",
  "draws_from_move",
  "team_boards",
  "top_value",
  "memory",
  "points",
] as const;

function about_text<Args>(message: (args: Args) => string) {
  return (args: Omit<Args, "subject"> & Field) => {
    const subject = subjects[args.field];
    return subject ? message({ ...args, subject } as Args) : went_wrong;
  };
}

function out_of_range(args: Field & Record<"least" | "most", string | number>): string {
  switch (last_part(args)) {
    case "initial":
      return errors_text.clock_range({ seconds: Number(args.least), minutes: Math.floor(Number(args.most) / 60) });
    case "increment":
      return errors_text.increment_range(args);
    case "delay":
      return errors_text.delay_range(args);
    case "after":
    case "every":
      return errors_text.period_moves_range(args);
    case "time":
      return errors_text.period_time_range({ minutes: Math.floor(Number(args.most) / 60) });
    case "days":
      return errors_text.days_range(args);
    case "rating":
      return errors_text.rating_range(args);
    case "duration":
      return errors_text.duration_range({ seconds: args.least, minutes: Math.floor(Number(args.most) / 60) });
    case "host_extra":
      return errors_text.host_extra_range({ minutes: Math.floor(Number(args.most) / 60) });
    case "seconds":
      return errors_text.added_time_range({ minutes: Math.floor(Number(args.most) / 60) });
    case "ply":
    case "limit":
    case "offset":
      return damaged_link;
    default: {
      const field = counts.find((each) => each === args.field);
      return field ? errors_text[`${field}_range`](args) : went_wrong;
    }
  }
}

/** The limits are the operator's, so every number comes from the arguments. */
export const overrides: { [K in Key]?: Override<ServerText[K]> } = {
  "access.banned_until": ({ until }) => errors_text.banned_until({ moment: written_moment(String(until)) }),
  "access.foreign_origin": errors_text.wrong_origin,
  "analysis.too_far": ({ limit }) => errors_text.too_far_to_assess({ moves: whole_moves(limit) }),
  "challenge.cpu": errors_text.cpu_by_menu,
  "challenge.offline": errors_text.challenger_away,
  "chat.muted_until": ({ until }) => errors_text.muted_until({ moment: written_moment(String(until)) }),
  "chat.not_following": errors_text.chat_too_early,
  "field.blank": about_text(errors_text.text_blank),
  "field.line": about_text(errors_text.text_not_a_line),
  "field.missing": about_text(errors_text.text_missing),
  "field.range": out_of_range,
  "field.too_long": about_text(errors_text.text_too_long),
  "field.whole": (args) => (last_part(args) === "days" ? errors_text.whole_days : went_wrong),
  "game.amended": errors_text.game_amended,
  "game.full": errors_text.seat_taken,
  "game.stale_ply": errors_text.move_too_late,
  "game.taken_back": errors_text.game_changed,
  "http.body_too_large": ({ limit }) => errors_text.too_large({ kilobytes: Math.floor(Number(limit) / 1024) }),
  "limit.followed_games": errors_text.too_many_games_followed,
  "limit.messages": errors_text.too_many_messages,
  "limit.seeks": ({ limit }) => errors_text.too_many_seeks({ games: Number(limit) }),
  "line.bad_move": ({ ply, move, cause }) =>
    errors_text.bad_move({ number: whole_moves(ply), move: unquoted(move), cause }),
  "line.past_the_end": ({ ply, move }) => errors_text.past_the_end({ number: whole_moves(ply), move: unquoted(move) }),
  "offer.draw_too_soon": ({ plies }) => errors_text.draw_too_soon({ moves: whole_moves(plies) }),
  "offer.none_open": errors_text.offer_withdrawn,
  "offer.none_to_withdraw": errors_text.offer_answered,
  "query.choice": damaged_link,
  "query.day": errors_text.bad_date,
  "query.range": out_of_range,
  "review.too_long": ({ limit }) => errors_text.too_long_to_review({ moves: whole_moves(limit) }),
  "rules.pdn.too_many_plies": ({ limit }) => errors_text.too_long_to_import({ moves: whole_moves(limit) }),
  "search.namesakes": errors_text.ambiguous_name,
  "seek.gone": errors_text.seek_gone,
  "seek.own": errors_text.own_seek,
  "socket.hello_first": errors_text.not_ready,
  "tournament.bad_time": errors_text.bad_time,
  "tournament.needs_team": errors_text.needs_team,
  ...alike(errors_text.only_watching, ["game.not_a_player", "hint.not_a_player"]),
  ...alike(damaged_link, ["query.cursor", "query.flag", "query.limit", "query.result", "query.source"]),
  ...alike(errors_text.logged_out, [
    "access.sign_in",
    "access.token",
    "account.registered",
    "search.needs_token",
    "token.guest_registered",
    "token.unknown",
  ]),
  ...alike(errors_text.too_many_requests, [
    "limit.long_games",
    "limit.long_games_waiting",
    "limit.requests",
    "limit.slow_requests",
    "limit.slow_requests_waiting",
  ]),
  ...alike(errors_text.unavailable, [
    "analysis.busy",
    "cluster.downloads",
    "cluster.no_core",
    "cluster.no_nats",
    "game.line_full",
    "http.no_room",
    "import.not_stored",
    "limit.imports_under_way",
    "password.busy",
    "password.no_memory",
    "server.no_database",
    "server.stopping",
    "socket.closed",
  ]),
  // Only a fault in the page, or in a proxy, can cause these. There is nothing that a player could put right.
  ...alike(went_wrong, [
    "access.metrics",
    "field.choice",
    "field.flag",
    "field.object",
    "field.objects",
    "field.scalar",
    "field.string",
    "field.strings",
    "handover.no_guest",
    "http.bad_host",
    "http.hosts",
    "http.invalid",
    "http.needs_socket",
    "http.no_page",
    "http.no_route",
    "http.not_chunked",
    "http.old_version",
    "http.other_encoding",
    "http.wrong_method",
    "import.too_many_ids",
    "import.unpaired_ids",
    "json.invalid",
    "json.no_object",
    "json.too_deep",
    "query.offset",
    "query.role",
    "query.status",
    "search.needs_player",
    "seek.not_yours",
    "seek.odds",
    "socket.binary",
    "socket.second_hello",
    "socket.unknown_type",
    "terms.mixed_clock",
    "tournament.bad_tie_break",
    "tournament.only_yourself",
    "tournament.tie_break_twice",
  ]),
};
