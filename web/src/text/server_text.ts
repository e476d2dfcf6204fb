// The catalogues that the server words its own sentences from. They are a chunk that loads late.
import refusals_text from "#text/refusals";
import rules_text from "#text/rules";
import type { Schema } from "../net/wire";
import { look_up } from "./look_up";

export type ServerText = typeof refusals_text & typeof rules_text;

export function server_sentence(key: string, args: Schema<"sentence_args">): string | undefined {
  return look_up(refusals_text, key, args) ?? look_up(rules_text, key, args);
}
