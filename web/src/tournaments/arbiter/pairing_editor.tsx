import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import arbiter_text from "#text/arbiter";
import shell_text from "#text/shell";
import { call_api } from "../../net/api";
import { listed } from "../../text/language";
import { Form } from "../../ui/form";
import { IconButton } from "../../ui/icon";
import { useUnsaved } from "../../ui/use_unsaved";
import type { Round } from "../model";
import { has_own_result, type Desk } from "./desk";
import { boards_of, draft_of, occupant, put, swapped, type Draft, type Spot } from "./draft";
import { by_name, useFound } from "./finding";

const most_changes_named = 5;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Changes the last round by hand: choose one place and then another, and their players swap. */
export function PairingEditor({ desk, round, done }: { desk: Desk; round: Round; done: () => void }): JSX.Element {
  const { tournament, name, change } = desk;
  const [seen, set_seen] = useState(round);
  const [draft, set_draft] = useState(() => draft_of(round));
  const [picked, pick] = useState<Spot>();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  useUnsaved(!same(draft, draft_of(seen)));

  const boards = boards_of(draft).map((pair, index) => ({ ...pair, index }));
  const placed = new Set([...draft.seats, ...draft.byes]);
  const unpaired = by_name(tournament.standings.filter(({ player, withdrawn }) => !withdrawn && !placed.has(player)));
  const is_changed = ({ white, black, index }: (typeof boards)[number]) =>
    seen.boards[index]?.white !== white || seen.boards[index].black !== black;
  const list = useFound(boards, ({ white, black, index }) => [name(white), name(black), String(index + 1)]);
  // A board that is new or changed stays on show, whatever the page or the search.
  const shown = boards.filter((board) => list.shown.includes(board) || is_changed(board));
  const bench = useFound(unpaired, (row) => [row.name]);
  const chosen = picked && occupant(draft, picked);

  function edit(next: Draft): void {
    set_draft(next);
    pick(undefined);
  }

  function place(spot: Spot, fixed = false): JSX.Element {
    const player = occupant(draft, spot);
    return (
      <button
        key={JSON.stringify(spot)}
        type="button"
        class={player ? "place" : "place empty"}
        disabled={fixed}
        aria-pressed={same(spot, picked)}
        onClick={() => (picked ? edit(swapped(draft, picked, spot)) : pick(spot))}
      >
        {player ? name(player) : arbiter_text.empty_place}
      </button>
    );
  }

  function board_row({ white, black, index }: (typeof boards)[number]): JSX.Element {
    const stored = round.boards.find((board) => board.white === white && board.black === black);
    const fixed = stored !== undefined && has_own_result(desk, round, stored);
    const [left, right] = [0, 1].map((side): Spot => ({ list: "seats", index: 2 * index + side })) as [Spot, Spot];
    const met = stored ? undefined : last_meeting(tournament.rounds, round.number, white, black);
    return (
      <li key={index}>
        <span class="number">{index + 1}</span>
        {place(left, fixed)}
        <IconButton
          icon="flip"
          label={arbiter_text.swap_colours({ board: index + 1 })}
          disabled={fixed}
          onClick={() => edit(swapped(draft, left, right))}
        />
        {place(right, fixed)}
        {fixed && <small class="muted">{arbiter_text.has_result}</small>}
        {met && <small class="fault">{arbiter_text.met_in({ round: met })}</small>}
      </li>
    );
  }

  const half_empty = boards.find(({ white, black }) => !white !== !black);
  const overtaken = !same(draft_of(seen), draft_of(round));
  async function save(): Promise<void> {
    if (half_empty || overtaken) return;
    const json = {
      boards: boards.flatMap(({ white, black }) => (white && black ? [{ white, black }] : [])),
      byes: draft.byes.filter((player) => player !== null),
      was: seen.boards.map(({ white, black }) => ({ white, black })),
    };
    const path = { id: tournament.id, round: seen.number };
    await change(call_api("PUT /tournaments/{id}/rounds/{round}", { path, json }));
    done();
  }

  function start_again(): void {
    set_seen(round);
    edit(draft_of(round));
  }
  const changes = round.boards
    .filter(({ white, black }, i) => seen.boards[i]?.white !== white || seen.boards[i].black !== black)
    .slice(0, most_changes_named)
    .map(({ board, white, black }) => arbiter_text.line({ board, white: name(white), black: name(black) }));

  return (
    <section class="card panel stack pairing-editor" aria-labelledby="pairing-editor" data-unguarded>
      <h2 id="pairing-editor" ref={heading} tabIndex={-1}>
        {arbiter_text.edit_title({ round: seen.number })}
      </h2>
      <p class="help">{arbiter_text.edit_help({ live: round.started && tournament.venue === "online" })}</p>
      {list.find}
      <ol class="rows">{shown.map(board_row)}</ol>
      {list.pager}
      <div class="row">
        <button type="button" onClick={() => set_draft({ ...draft, seats: [...draft.seats, null, null] })}>
          {arbiter_text.add_board}
        </button>
        {tournament.system === "knockout" && (
          <button type="button" onClick={() => set_draft({ ...draft, byes: [...draft.byes, null] })}>
            {arbiter_text.add_bye}
          </button>
        )}
      </div>
      <h3 id="draft-byes">{arbiter_text.bye}</h3>
      <div class="row" role="group" aria-labelledby="draft-byes">
        {draft.byes.map((_, index) => place({ list: "byes", index }))}
      </div>
      {unpaired.length > 0 && <h3>{arbiter_text.unpaired}</h3>}
      {bench.find}
      <div class="row">{bench.shown.map(({ player }) => place({ unpaired: player }))}</div>
      {bench.pager}
      <div class="editor-foot">
        <Form
          // A new form forgets the refusal, which would only repeat the warning.
          key={overtaken}
          action={arbiter_text.edit_save}
          on_submit={save}
          buttons={
            <>
              <button type="button" disabled={!chosen} onClick={() => picked && edit(put(draft, picked, null))}>
                {arbiter_text.take_out}
              </button>
              <button type="button" onClick={done}>
                {shell_text.cancel}
              </button>
            </>
          }
        >
          {overtaken && (
            <p class="row fault" role="alert">
              {arbiter_text.edit_clash} {listed(changes)}
              <button type="button" onClick={start_again}>
                {arbiter_text.edit_again}
              </button>
            </p>
          )}
          <p role="status" class={half_empty && !picked ? "fault" : ""}>
            {picked
              ? arbiter_text.picked({ name: chosen ? name(chosen) : arbiter_text.empty_place })
              : half_empty
                ? arbiter_text.half_empty({ board: half_empty.index + 1 })
                : arbiter_text.pick}
          </p>
        </Form>
      </div>
    </section>
  );
}

/** The last round before `before` in which these two played each other. */
function last_meeting(rounds: Round[], before: number, ...two: (string | null)[]): number | undefined {
  const met = ({ number, boards }: Round) =>
    number < before &&
    boards.some(({ white, black, forfeit }) => !forfeit && two.includes(white) && two.includes(black));
  return rounds.filter(met).at(-1)?.number;
}
