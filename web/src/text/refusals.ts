import errors_text from "#text/errors";
import { typeset } from "../board/notation";
import { Refusal, type Sentence } from "../net/protocol";
import { look_up } from "./look_up";
import { overrides } from "./overrides";

type Arguments = NonNullable<Sentence["args"]>;

let server_text: typeof import("./server_text") | undefined;

/** Fetches the server's catalogues. It never fails, as the server's own `message` stands in for them. */
export async function load_server_text(): Promise<void> {
  server_text ??= await import("./server_text").catch(() => undefined);
}

function sentence_of(key: string, args: Arguments): string | undefined {
  return look_up(overrides, key, args) ?? server_text?.server_sentence(key, args);
}

const cause_prefix = "cause_";

/** Why a move of a line was refused, without the words that say which move it was. */
export function cause_of({ args = {} }: Sentence): Sentence | undefined {
  if (args.cause_key === undefined) return undefined;
  const own = Object.entries(args)
    .filter(([name]) => name.startsWith(cause_prefix))
    .map(([name, value]) => [name.slice(cause_prefix.length), value] as const);
  return { message: String(args.cause), key: String(args.cause_key), args: Object.fromEntries(own) };
}

/** A sentence of the server's in a player's words, or its `message` if the page does not know its key. */
export function word(sentence: Sentence): string {
  const { message, key = "", args = {} } = sentence;
  const cause = cause_of(sentence);
  let text = sentence_of(key, cause ? { ...args, cause: word(cause) } : args);
  // A problem in a PDN file names the sentences around it, as rules/pdn/record.hpp describes.
  for (const around of [args.remark, args.place]) {
    if (text && around) text = sentence_of(String(around), { ...args, cause: text });
  }
  return text ?? message;
}

/** Why something failed, in a player's words. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return errors_text.went_wrong;
  const { code, key, request } = error;
  if (code === "offline") return errors_text.offline;
  if (code === "unavailable" && !key) return errors_text.unavailable;
  if (request === "move" && key === "game.taken_back") return errors_text.move_too_late;
  return code.endsWith("_move") ? typeset(word(error)) : word(error);
}
