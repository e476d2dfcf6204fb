import type { JSX } from "preact";
import { useState } from "preact/hooks";
import form_text from "#text/tournament_form";
import { NumberField } from "../../play/clock_fields";
import { Field, Tick } from "../../ui/form";
import { useSettled } from "../../ui/use_settled";
import { has_theme } from "../model";
import { ThemeBoard } from "../theme_board";
import { Fixed, Fold, Help } from "./controls";
import { has_first_move_wait, usual_wait, type DraftProps } from "./draft";

export function GameFields(props: DraftProps): JSX.Element {
  const { draft, change, begun } = props;
  return (
    <Fold title={form_text.games}>
      {draft.venue === "online" && (
        <>
          <NumberField
            label={form_text.draws_from_move}
            value={draft.draws_from_move || undefined}
            on_change={(draws_from_move = 0) => change({ draws_from_move })}
          />
          {has_first_move_wait(draft) && (
            <NumberField
              label={form_text.wait}
              min={1}
              required
              value={draft.wait ?? usual_wait(draft)}
              on_change={(wait = 0) => change({ wait })}
            />
          )}
        </>
      )}
      <Fixed begun={begun}>
        {draft.variant === "english" && (
          <div class="whole">
            <Tick
              label={form_text.ballot({ system: draft.system })}
              checked={draft.opening === "random"}
              onChange={(event) => change({ opening: event.currentTarget.checked ? "random" : "standard" })}
            />
          </div>
        )}
        {draft.opening !== "random" && <Theme {...props} />}
      </Fixed>
    </Fold>
  );
}

/** The moves of "1. 32-28 18-23 2. 33-29", without their numbers. */
function moves_in(text: string): string[] {
  const plain = text
    .replace(/\d+\.+/g, " ")
    .replace(/[–—]/g, "-")
    .replace(/[×:]/g, "x");
  return plain.split(/[\s,]+/).filter(Boolean);
}

function Theme({ draft, change }: DraftProps): JSX.Element {
  const [typed, set_typed] = useState("");
  const moves = (draft.moves ?? []).join(" ");
  const settled = { fen: useSettled(draft.fen ?? ""), moves: moves_in(useSettled(moves)) };
  return (
    <>
      <Field
        label={form_text.theme_moves}
        required={false}
        autocomplete="off"
        value={moves_in(typed).join(" ") === moves ? typed : moves}
        onInput={({ currentTarget: { value } }) => {
          set_typed(value);
          change({ moves: moves_in(value) });
        }}
      />
      <Field
        label={form_text.theme_fen}
        required={false}
        autocomplete="off"
        value={draft.fen ?? ""}
        onInput={(event) => change({ fen: event.currentTarget.value.trim() || null })}
      />
      <Help>{form_text.theme_help}</Help>
      {has_theme(draft) && <ThemeBoard variant={draft.variant} {...settled} />}
    </>
  );
}
