import type { JSX } from "preact";
import moderation_text from "#text/moderation";
import report_tools_text from "#text/report_tools";
import { call_api } from "../net/api";
import { is_cpu, is_stand_in, type GameState, type Player } from "../net/protocol";
import { has_role, useMe } from "../shell/me";
import { with_elements } from "../text/with_elements";
import { confirm } from "../ui/confirm";
import { notify, report } from "../ui/notice";
import { PlayerName } from "../ui/player_name";
import { record_path } from "./paths";
import "./moderation.css";

type Deed = "close" | "refund" | "remove";

/** The buttons for what a moderator or an admin can do to this game as it stands. */
export function GameTools({ state, on_done }: { state: GameState; on_done?: () => void }): JSX.Element {
  const { game, status, players } = state;
  const is_admin = has_role(useMe(), "admin");
  const moved_points = [players.white, players.black].some((player) => player?.rating_change);

  async function ask(deed: Deed): Promise<void> {
    const question = {
      title: moderation_text[`game_${deed}_title`],
      help: moderation_text[`game_${deed}_help`],
      yes: moderation_text[`game_${deed}`],
    };
    if (!(await confirm(question))) return;
    await call_api(`POST /games/{id}/${deed}`, { path: { id: game } });
    notify(moderation_text[`game_${deed}_done`]);
    on_done?.();
  }

  const button = (deed: Deed) => (
    <button key={deed} type="button" aria-haspopup="dialog" onClick={() => void ask(deed).catch(report)}>
      {moderation_text[`game_${deed}`]}
    </button>
  );
  return (
    <div class="row">
      {status !== "over" && button("close")}
      {moved_points && button("refund")}
      {is_admin && button("remove")}
    </div>
  );
}

/** Those buttons on the game's own page, with the way to its players' records. */
export function GameToolsCard({ state }: { state: GameState }): JSX.Element {
  const { white, black } = state.players;
  const seated = [white, black?.id === white?.id ? null : black];
  const people = seated.filter((each): each is Player => Boolean(each?.id) && !is_cpu(each) && !is_stand_in(each));
  return (
    <details class="card game-moderation">
      <summary>{report_tools_text.moderate}</summary>
      {people.map((player) => (
        <a key={player.id} href={record_path(player)}>
          {with_elements(moderation_text.record_of, {
            name: <PlayerName player={{ id: player.id, name: player.name, kind: player.kind }} plain />,
          })}
        </a>
      ))}
      <GameTools state={state} />
    </details>
  );
}
