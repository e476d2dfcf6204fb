import type { JSX } from "preact";
import { useState } from "preact/hooks";
import groups_text from "#text/groups";
import { side_name } from "../board/wording";
import { game_path } from "../game/table";
import { call_api } from "../net/api";
import type { Colour } from "../net/protocol";
import { useAnswer } from "../net/use_answer";
import { variant_of } from "../net/variants";
import { isolated } from "../text/direction";
import { Field, Form } from "../ui/form";
import { SeatingTermsFields, useSeatingTerms } from "./seating_terms";
import { useSettled } from "../ui/use_settled";

const nobody = { white: "", black: "" };

/** Starts a game between any two players, for an organiser. */
export function SeatTwo(): JSX.Element {
  const terms = useSeatingTerms();
  const [names, set_names] = useState(nobody);
  const [seated, set_seated] = useState<(typeof nobody & { game: string })[]>([]);

  async function seat(): Promise<void> {
    const pair = { white: names.white.trim(), black: names.black.trim() };
    const { game } = await call_api("POST /seatings", { json: { ...terms, ...pair } });
    set_seated([{ ...pair, game }, ...seated]);
    set_names(nobody);
  }

  return (
    <section class="card panel" aria-labelledby="seat-two">
      <h2 id="seat-two">{groups_text.two_title}</h2>
      <Form action={groups_text.two_seat} tone="plain" on_submit={seat}>
        <div class="side-by-side">
          {(["white", "black"] as const).map((side) => (
            <NameField
              key={side}
              side={side}
              label={side_name(variant_of(terms.variant), side)}
              value={names[side]}
              on_change={(name) => set_names({ ...names, [side]: name })}
            />
          ))}
        </div>
        <SeatingTermsFields />
      </Form>
      <ul class="rows" aria-live="polite">
        {seated.map(({ white, black, game }) => (
          <li key={game} class="entry">
            <a href={game_path(game)}>{groups_text.board({ white: isolated(white), black: isolated(black) })}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface NameFieldProps {
  side: Colour;
  label: string;
  value: string;
  on_change: (name: string) => void;
}

function NameField({ side, label, value, on_change }: NameFieldProps): JSX.Element {
  const part = useSettled(value.trim());
  return (
    <>
      <Field
        label={label}
        list={`players-${side}`}
        autocomplete="off"
        value={value}
        onInput={(event) => on_change(event.currentTarget.value)}
      />
      <datalist id={`players-${side}`}>{part && <Suggestions part={part} />}</datalist>
    </>
  );
}

function Suggestions({ part }: { part: string }): JSX.Element {
  const found = useAnswer("GET /players", { query: { name: part } }).value?.players ?? [];
  return (
    <>
      {found.map(({ player, full_name }) => (
        <option key={player.id} value={player.name}>
          {full_name}
        </option>
      ))}
    </>
  );
}
