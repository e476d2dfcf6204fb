import errors_text from "#text/errors";
import { typeset } from "../board/notation";
import { Refusal } from "../net/protocol";
import { look_up } from "./look_up";

/** By request and code, or by code alone. The other codes have many causes, which only the server's sentence tells. */
function by_code({ request, code }: Refusal): string | undefined {
  return look_up(errors_text, `code_${request}_${code}`) ?? look_up(errors_text, `code_${code}`);
}

const fault_of = (rest: string) => ({ fault: rest.replace("control characters", errors_text.hidden_characters) });
const whole_moves = (plies: string) => Math.ceil(Number(plies) / 2);

/** The server words some causes for programs. Its limits are the operator's, so the numbers come from its sentence. */
const by_sentence: [RegExp, (...groups: string[]) => string][] = [
  [
    /^"[\w.]*initial" must be \D*(\d+) to (\d+)/,
    (least, most) => errors_text.clock_range({ seconds: +least, minutes: Math.floor(+most / 60) }),
  ],
  [/^"[\w.]*increment" must be \D*(\d+) to (\d+)/, (least, most) => errors_text.increment_range({ least, most })],
  [/^"[\w.]*days" must be \D*(\d+) to (\d+)/, (least, most) => errors_text.days_range({ least, most })],
  [/^"[\w.]*days" must be/, () => errors_text.whole_days],
  [/^"(?:from|to)" must be/, () => errors_text.bad_date],
  [/^"(?:cursor|limit|result|ply|source|undated)" must be/, () => errors_text.damaged_link],
  [/^"text" (must .*|is .*)/, (rest) => errors_text.bad_message(fault_of(rest))],
  [/^"(?:name|player)" (must .*|is .*)/, (rest) => errors_text.bad_name(fault_of(rest))],
  [/^"(?:password|new_password)" (must .*|is .*)/, (rest) => errors_text.bad_password(fault_of(rest))],
  [
    /^Ply (\d+), "(.*?)": (.*)/,
    (ply, move, fault) => typeset(errors_text.at_move({ number: whole_moves(ply), move, fault })),
  ],
  [/^Too many seeks\D*(\d+)/, (most) => errors_text.too_many_seeks({ games: +most })],
  [/^That seek is your own/, () => errors_text.own_seek],
  [/ is not online now\./, () => errors_text.challenger_away],
  [/^Too many messages:/, () => errors_text.too_many_messages],
  [/^Too many (?:slow )?requests/, () => errors_text.too_many_requests],
  [/^Too many games followed/, () => errors_text.too_many_games_followed],
  [/^To play the CPU/, () => errors_text.cpu_by_menu],
  [/^Join or watch the game to chat/, () => errors_text.chat_too_early],
  [/^Your opponent has no \w+ offer open/, () => errors_text.offer_withdrawn],
  [/^You have no \w+ offer to withdraw/, () => errors_text.offer_answered],
  [/Search by id\.$/, () => errors_text.ambiguous_name],
  [/^The body is too large\D*(\d+)/, (bytes) => errors_text.too_large({ kilobytes: Math.floor(+bytes / 1024) })],
  [/whose Origin is not/, () => errors_text.wrong_origin],
];

/** A sentence about a field of the protocol, or with one of its words outside the quotes that hold a player's text. */
const about_a_field = /^"[\w.=]+" (?:must|needs|is missing)/;
const jargon = /\b(?:ply|seeks?|socket|hello|token|JSON|route|seq)\b/i;

/** Why something failed, in a player's words. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return errors_text.went_wrong;
  const { code, message } = error;
  const known = by_code(error);
  if (known) return known;
  for (const [pattern, word] of by_sentence) {
    const match = pattern.exec(message);
    if (match) return word(...match.slice(1));
  }
  if (code.endsWith("_move")) return typeset(message);
  const sentence = message.replace(/(\d+) plies/g, (_, plies: string) =>
    errors_text.moves({ moves: whole_moves(plies) }),
  );
  return about_a_field.test(sentence) || jargon.test(sentence.replace(/".*"/, "")) ? errors_text.went_wrong : sentence;
}
