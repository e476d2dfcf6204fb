import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import form_text from "#text/tournament_form";
import { IconButton } from "../../ui/icon";
import type { TieBreak } from "../model";
import { scoring_text, tie_break_help, tie_break_name } from "../wording";
import { Choice, Fold } from "./controls";
import { has_matches, has_tie_breaks, tie_breaks_of, type DraftProps } from "./draft";

const all_tie_breaks: TieBreak[] = [
  "solkoff",
  "solkoff_median",
  "solkoff_truncated",
  "sonneborn_berger",
  "wins",
  "mutual",
  "opponents_rating",
  "board_points",
];

export function ScoringFields(props: DraftProps): JSX.Element | null {
  const { draft, change } = props;
  if (draft.system === "keizer" || draft.system === "knockout") return null;
  const ranks_ties = has_tie_breaks(draft);
  return (
    <Fold title={ranks_ties ? form_text.scoring_and_ties : form_text.scoring_only}>
      <Choice
        label={form_text.scoring}
        value={draft.scoring ?? "2-1-0"}
        options={["2-1-0", "1-0.5-0", "3-1-0"] as const}
        name_of={(scoring) => scoring_text({ scoring })}
        on_change={(scoring) => change({ scoring })}
      />
      {ranks_ties && tie_breaks_of(draft).some((id) => id.startsWith("solkoff")) && (
        <Choice
          label={form_text.unplayed}
          value={draft.unplayed ?? "zero"}
          options={["zero", "own_points"] as const}
          name_of={(unplayed) => form_text[`unplayed_${unplayed}`]}
          on_change={(unplayed) => change({ unplayed })}
        />
      )}
      {ranks_ties && <TieBreaks {...props} />}
    </Fold>
  );
}

function TieBreaks({ draft, change }: DraftProps): JSX.Element {
  const applies = (id: TieBreak) => id !== "board_points" || has_matches(draft);
  const chosen = tie_breaks_of(draft).filter(applies);
  const others = all_tie_breaks.filter((id) => applies(id) && !chosen.includes(id));

  // A row that moves or goes would take the keyboard's focus with it.
  const group = useRef<HTMLFieldSetElement>(null);
  const focus_next = useRef("");
  useLayoutEffect(() => {
    if (focus_next.current) group.current?.querySelector<HTMLElement>(focus_next.current)?.focus();
    focus_next.current = "";
  });
  function place(id: TieBreak, at: number | null, focus: string): void {
    const tie_breaks = chosen.filter((other) => other !== id);
    if (at !== null) tie_breaks.splice(Math.max(at, 0), 0, id);
    focus_next.current = focus;
    change({ tie_breaks });
  }

  return (
    <fieldset ref={group} class="tie-breaks whole" data-unguarded>
      <legend>{form_text.tie_breaks}</legend>
      {chosen.length === 0 && <p class="help">{form_text.tie_breaks_none}</p>}
      <ol class="rows">
        {chosen.map((id, index) => {
          const name = tie_break_name(id);
          return (
            <li key={id} class="entry" data-id={id}>
              <span class="about">
                {form_text.tie_break_numbered({ number: index + 1, name })} <small>{tie_break_help(id)}</small>
              </span>
              <IconButton
                class="up"
                icon="previous"
                label={form_text.tie_break_up({ name })}
                aria-disabled={index === 0}
                onClick={() => place(id, index - 1, `[data-id=${id}] .up`)}
              />
              <IconButton
                icon="close"
                label={form_text.tie_break_remove({ name })}
                onClick={() => place(id, null, ".add")}
              />
            </li>
          );
        })}
      </ol>
      <div class="row">
        {others.map((id) => (
          <button
            key={id}
            type="button"
            class="add"
            title={tie_break_help(id)}
            onClick={() => place(id, chosen.length, `[data-id=${id}] .up`)}
          >
            {form_text.tie_break_add({ name: tie_break_name(id) })}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
