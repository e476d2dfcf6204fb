import type { JSX } from "preact";
import { useState } from "preact/hooks";
import groups_text from "#text/groups";
import { side_name } from "../board/wording";
import { game_path } from "../game/table";
import { call_api } from "../net/api";
import type { Colour } from "../net/protocol";
import { variant_of } from "../net/variants";
import type { AnswerOf, Schema } from "../net/wire";
import { useMe } from "../shell/me";
import { isolated } from "../text/direction";
import { listed } from "../text/language";
import { word } from "../text/refusals";
import { Form } from "../ui/form";
import { IconButton } from "../ui/icon";
import { useUnsaved } from "../ui/use_unsaved";
import type { Group, Pupil } from "./new_passwords";
import { SeatingTermsFields, useSeatingTerms } from "./seating_terms";

type Pair = Schema<"pair">;
type Outcome = AnswerOf<"POST /groups/{id}/games">;

const nobody: Pair = { white: "", black: "" };
const is_begun = ({ white, black }: Pair) => Boolean(white || black);

/** Starts games between the members of a group: all who are free at random, or chosen pairs. */
export function Seating({ group, refresh }: { group: Group; refresh: () => void }): JSX.Element {
  const terms = useSeatingTerms();
  const [way, set_way] = useState<"random" | "chosen">("random");
  const [pairs, set_pairs] = useState<Pair[]>([]);
  const [outcome, set_outcome] = useState<Outcome>();
  const own = useMe()?.player.id;
  const pupils = group.members.filter(({ player, in_care }) => in_care || player.id === own);
  const free = pupils.filter(({ player, leader, online, game }) => online && !game && !leader && player.id !== own);
  useUnsaved(pairs.length > 0);

  async function seat(): Promise<void> {
    set_outcome(undefined);
    const json = { ...terms, pairs: way === "chosen" ? pairs : undefined };
    const answer = await call_api("POST /groups/{id}/games", { path: { id: group.id }, json });
    const failed = answer.games.filter(({ game }) => !game);
    if (way === "chosen") set_pairs(failed.map(({ white, black }) => ({ white: white.id!, black: black.id! })));
    set_outcome(answer);
    refresh();
  }

  return (
    <section class="card panel seating" aria-labelledby="seating">
      <h2 id="seating">{groups_text.seating}</h2>
      <Form action={groups_text[`seat_${way}`]} on_submit={seat}>
        <div class="segments" role="group" aria-label={groups_text.ways}>
          {(["random", "chosen"] as const).map((each) => (
            <button key={each} type="button" aria-pressed={each === way} onClick={() => set_way(each)}>
              {groups_text[`way_${each}`]}
            </button>
          ))}
        </div>
        <SeatingTermsFields />
        {way === "random" ? (
          <p class="help">{groups_text.free({ members: free.length })}</p>
        ) : (
          <Pairs pupils={pupils} variant={terms.variant} pairs={pairs} on_change={set_pairs} />
        )}
      </Form>
      <div aria-live="polite">{outcome && <Seated {...outcome} />}</div>
    </section>
  );
}

interface PairsProps {
  pupils: Pupil[];
  variant: string;
  pairs: Pair[];
  on_change: (pairs: Pair[]) => void;
}

/** There is always an empty row at the end, for the next pair. */
function Pairs({ pupils, variant, pairs, on_change }: PairsProps): JSX.Element {
  const rows = [...pairs, nobody];
  const taken = new Set(pairs.flatMap(({ white, black }) => [white, black]));
  const put = (at: number, pair: Pair) => on_change(rows.map((old, i) => (i === at ? pair : old)).filter(is_begun));

  const seat = (pair: Pair, at: number, side: Colour) => (
    <label class="field">
      <span>{groups_text.pair_seat({ board: at + 1, side: side_name(variant_of(variant), side) })}</span>
      <select
        required={at === 0 || is_begun(pair)}
        value={pair[side]}
        onChange={(event) => put(at, { ...pair, [side]: event.currentTarget.value })}
      >
        <option value="" />
        {pupils
          .filter(({ player }) => player.id === pair[side] || !taken.has(player.id!))
          .map(({ player, full_name, online, game }) => (
            <option key={player.id} value={player.id!}>
              {groups_text.pair_choice({
                name: [player.name, full_name ?? []].flat().map(isolated).join(" · "),
                state: game ? "playing" : online ? "free" : "away",
              })}
            </option>
          ))}
      </select>
    </label>
  );

  return (
    <>
      {rows.map((pair, at) => (
        <div key={at} class="pair">
          {seat(pair, at, "white")}
          {seat(pair, at, "black")}
          {is_begun(pair) && (
            <IconButton
              icon="close"
              label={groups_text.pair_remove({ board: at + 1 })}
              onClick={() => put(at, nobody)}
            />
          )}
        </div>
      ))}
    </>
  );
}

function Seated({ games, unpaired }: Outcome): JSX.Element {
  const board = ({ white, black }: Outcome["games"][number]) =>
    groups_text.board({ white: isolated(white.name), black: isolated(black.name) });
  return (
    <>
      <p>
        <strong>{groups_text.seated({ games: games.filter(({ game }) => game).length })}</strong>{" "}
        {unpaired.length > 0 && groups_text.unpaired({ names: listed(unpaired.map(({ name }) => isolated(name))) })}
      </p>
      <ul class="rows">
        {games.map((seating) => (
          <li key={seating.white.id} class="entry">
            {seating.game ? (
              <a href={game_path(seating.game)}>{board(seating)}</a>
            ) : (
              <span class="fault">
                {groups_text.not_seated({ board: board(seating), cause: seating.error ? word(seating.error) : "" })}
              </span>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
