import type { JSX } from "preact";
import { useState } from "preact/hooks";
import entrants_text from "#text/entrants";
import { call_api } from "../../net/api";
import { confirm } from "../../ui/confirm";
import { Field, Form } from "../../ui/form";
import { IconButton } from "../../ui/icon";
import type { Row } from "../model";
import { RatingField, useTeam } from "./add_entrant";
import { teams_of, type Desk } from "./desk";
import { Modal } from "./modal";

interface EntrantDialogProps {
  desk: Desk;
  row: Row;
  on_close: () => void;
}

/** Changes a player or a team. It sends only what was changed here, so that another organiser's changes stay. */
export function EntrantDialog({ desk, row, on_close }: EntrantDialogProps): JSX.Element {
  const { tournament, change, act } = desk;
  const is_team = teams_of(tournament).includes(row);
  const [seen] = useState(row);
  const [name, set_name] = useState(row.name);
  const [rating, set_rating] = useState(String(row.rating ?? ""));
  const [team, choice] = useTeam(desk, row.team);
  const [order, set_order] = useState<string[]>();
  const squad = order ?? tournament.members?.filter((each) => each.team === row.player).map(({ player }) => player);
  const path = { id: tournament.id, entrant: row.player };
  const who = desk.name(row.player);
  const arena = tournament.system === "arena";

  function save(): Promise<unknown> {
    const json = {
      name: name.trim() === seen.name ? undefined : name.trim(),
      rating: Number(rating) === (seen.rating ?? 0) ? undefined : Number(rating),
      team: is_team || team === seen.team ? undefined : team,
      players: order,
    };
    return change(call_api("PUT /tournaments/{id}/players/{entrant}", { path, json }));
  }

  const withdraw = () =>
    act(call_api("PUT /tournaments/{id}/players/{entrant}", { path, json: { withdrawn: !row.withdrawn } }));

  async function remove(): Promise<void> {
    const help = entrants_text.remove_help({ started: tournament.round > 0 });
    if (await confirm({ title: entrants_text.remove_title({ name: who }), help, yes: entrants_text.remove }))
      act(call_api("DELETE /tournaments/{id}/players/{entrant}", { path }));
  }

  return (
    <Modal title={who} on_close={on_close}>
      {(close) => (
        <div class="stack">
          <Form action={entrants_text.save} on_submit={() => save().then(close)}>
            <div class={is_team ? "" : "side-by-side name-and-rating"}>
              <Field
                label={entrants_text.name}
                autocomplete="off"
                readOnly={row.account !== null}
                value={name}
                onInput={(event) => set_name(event.currentTarget.value)}
              />
              {!is_team && <RatingField value={rating} on_text={set_rating} />}
            </div>
            {!is_team && choice}
            {squad && squad.length > 1 && <BoardOrder desk={desk} squad={squad} on_change={set_order} />}
          </Form>
          {tournament.status !== "finished" && row.player !== tournament.host && (
            <div class="choices">
              <button type="button" onClick={() => (close(), withdraw())}>
                {row.withdrawn ? entrants_text.bring_back : entrants_text.withdraw({ arena })}
              </button>
              {row.played === 0 && (
                <button type="button" class="danger" onClick={() => (close(), void remove())}>
                  {entrants_text.remove}
                </button>
              )}
            </div>
          )}
        </div>
      )}
    </Modal>
  );
}

interface BoardOrderProps {
  desk: Desk;
  squad: string[];
  on_change: (squad: string[]) => void;
}

function BoardOrder({ desk: { name }, squad, on_change }: BoardOrderProps): JSX.Element {
  function move(from: number, to: number, button: HTMLElement): void {
    if (!squad[to]) return;
    on_change(squad.map((player, i) => (i === from ? squad[to]! : i === to ? squad[from]! : player)));
    // An element that is moved loses the focus.
    requestAnimationFrame(() => button.focus());
  }
  return (
    <ol class="rows board-order" aria-label={entrants_text.order} data-unguarded>
      {squad.map((player, i) => (
        <li key={player} class="entry">
          <span class="muted">{i + 1}</span>
          <span class="about">{name(player)}</span>
          <IconButton
            icon="previous"
            label={entrants_text.move_up({ name: name(player) })}
            aria-disabled={i === 0}
            onClick={(event) => move(i, i - 1, event.currentTarget)}
          />
          <IconButton
            icon="next"
            label={entrants_text.move_down({ name: name(player) })}
            aria-disabled={i === squad.length - 1}
            onClick={(event) => move(i, i + 1, event.currentTarget)}
          />
        </li>
      ))}
    </ol>
  );
}
