import type { JSX } from "preact";
import learn_text from "#text/learn";
import { recipe_of, save_choices, saved_choices } from "../game/choices";
import { start_game } from "../game/table";
import type { Variant } from "../net/protocol";
import { site } from "../net/site";
import { is_offered } from "../net/variants";
import { useStore } from "../store";

/** Starts a game against the CPU, or says that the site does not offer the variant. */
export function PlayButton({ variant }: { variant: Variant }): JSX.Element {
  useStore(site);

  async function play(): Promise<void> {
    const choices = { ...saved_choices(), variant: variant.id, mode: "bot" as const };
    if (await start_game(recipe_of(choices))) save_choices(choices);
  }

  if (!is_offered(variant)) return <p class="not-offered muted">{learn_text.not_offered}</p>;
  return (
    <button type="button" class="primary" onClick={() => void play()}>
      {learn_text.play_cpu}
    </button>
  );
}
