import { typeset } from "../board/notation";
import { Refusal } from "../net/protocol";
import { counted } from "./grammar";

const went_wrong = "Something went wrong. Please try again.";

/** By "request code", or by code alone. The other codes have many causes, which only the server's sentence tells. */
const by_code: Record<string, string> = {
  offline: "There is no connection to the server. Try again when it is back.",
  unavailable: "The server could not do that just now. Please try again.",
  hello_required: "The connection is not ready yet. Please try again.",
  bad_token: "You are no longer logged in. Log in again.",
  not_a_player: "You are watching this game, not playing in it.",
  game_full: "Someone else has already taken the seat.",
  not_your_turn: "It is not your turn.",
  stale_ply: "The game changed just before that arrived. Look again.",
  "move stale_ply": "The position changed before your move arrived.",
  "join stale_ply": "The host has just changed the game. Look at it again, and join if it suits you.",
  game_over: "The game is over.",
  "accept_seek not_found": "That player is no longer waiting for a game.",
};

/** What the page calls the fields that a player fills in. */
const field_names: Record<string, string> = {
  text: "A message",
  name: "A name",
  player: "A name",
  password: "A password",
  new_password: "A password",
};

const whole_moves = (plies: string) => Math.ceil(Number(plies) / 2);

/** The server words some causes for programs. Its limits are the operator's, so the numbers come from its sentence. */
const by_sentence: [RegExp, (...groups: string[]) => string][] = [
  [
    /^"[\w.]*initial" must be \D*(\d+) to (\d+)/,
    (least, most) =>
      `A clock can start with ${counted(+least, "second", "seconds")} to ${counted(Math.floor(+most / 60), "minute", "minutes")}.`,
  ],
  [
    /^"[\w.]*increment" must be \D*(\d+) to (\d+)/,
    (least, most) => `The increment can be ${least} to ${most} seconds.`,
  ],
  [/^"[\w.]*days" must be \D*(\d+) to (\d+)/, (least, most) => `A move can take ${least} to ${most} days.`],
  [/^"[\w.]*days" must be/, () => "Give a whole number of days."],
  [/^"(?:from|to)" must be/, () => "Give a date like 2024-01-31."],
  [/^"(?:cursor|limit|result|ply|source|undated)" must be/, () => "This link is damaged. Start again from the menu."],
  [
    /^"(text|name|player|password|new_password)" (must .*|is .*)/,
    (field, rest) => `${field_names[field]} ${rest.replace("control characters", "hidden characters")}`,
  ],
  [/^Ply (\d+), "(.*?)": (.*)/, (ply, move, why) => typeset(`Move ${whole_moves(ply)}, ${move}: ${why}`)],
  [
    /^Too many seeks\D*(\d+)/,
    (most) => `You can look for at most ${counted(+most, "game", "games")} at once, in all your tabs.`,
  ],
  [/^That seek is your own/, () => "You cannot play against yourself."],
  [/ is not online now\./, () => "The challenger is away just now. You can accept when you are both here."],
  [/^Too many messages:/, () => "That was too much at once. Wait a few seconds."],
  [/^Too many (?:slow )?requests/, () => "The server has had too much to do for your network. Wait a few seconds."],
  [/^Too many games followed/, () => "This tab has too many games open. Load the page again."],
  [/^To play the CPU/, () => "To play the CPU, choose Play in the menu."],
  [/^Join or watch the game to chat/, () => "The game is still loading. Send your message again."],
  [/^Your opponent has no \w+ offer open/, () => "Your opponent has withdrawn that offer."],
  [/^You have no \w+ offer to withdraw/, () => "Your offer has been answered already."],
  [/Search by id\.$/, () => "Too many players have this name. Open one of their games, or narrow the search."],
  [
    /^The body is too large\D*(\d+)/,
    (bytes) => `That is too large to send: the limit is ${Math.floor(+bytes / 1024)} KB.`,
  ],
  [
    /whose Origin is not/,
    () => "The server does not take this from the address that you opened it by. Ask its operator.",
  ],
];

/** A sentence about a field of the protocol, or with one of its words outside the quotes that hold a player's text. */
const about_a_field = /^"[\w.=]+" (?:must|needs|is missing)/;
const jargon = /\b(?:ply|seeks?|socket|hello|token|JSON|route|seq)\b/i;

/** Why something failed, in a player's words. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return went_wrong;
  const { code, request, message } = error;
  const known = by_code[`${request} ${code}`] ?? by_code[code];
  if (known) return known;
  for (const [pattern, word] of by_sentence) {
    const match = pattern.exec(message);
    if (match) return word(...match.slice(1));
  }
  if (code.endsWith("_move")) return typeset(message);
  const sentence = message.replace(/(\d+) plies/g, (_, plies: string) => counted(whole_moves(plies), "move", "moves"));
  return about_a_field.test(sentence) || jargon.test(sentence.replace(/".*"/, "")) ? went_wrong : sentence;
}
