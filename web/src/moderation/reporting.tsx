// The ways to make a report. The form itself is in report_form.tsx, which loads at the first click.
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import report_tools_text from "#text/report_tools";
import { is_cpu, is_stand_in, type ChatLine, type GameState, type Player } from "../net/protocol";
import { socket } from "../net/socket";
import { report_missing_part } from "../shell/update";
import { Store, useStore } from "../store";
import { Icon, IconButton } from "../ui/icon";
import { place_of, type ReportFormProps, type Subject } from "./subject";
import "./reporting.css";

const opened = new Store<{ Form: ComponentType<ReportFormProps>; subject: Subject } | null>(null);

function open_form(subject: Subject): void {
  import("./report_form").then(({ ReportForm }) => opened.set({ Form: ReportForm, subject }), report_missing_part);
}

/** Where the form opens on the page of this player or game. It takes room of its own there, and so covers nothing. */
export function ReportPlace({ id }: { id: string | null }): JSX.Element | null {
  const form = useStore(opened);
  useEffect(() => () => opened.set(null), [id]);
  if (!form || place_of(form.subject) !== id) return null;
  return <form.Form key={form.subject.kind} subject={form.subject} on_close={() => opened.set(null)} />;
}

function ReportButton({ subject }: { subject: Subject }): JSX.Element {
  return (
    <button type="button" class="quiet" aria-haspopup="dialog" onClick={() => open_form(subject)}>
      <Icon name="warning" />
      {report_tools_text.report}
    </button>
  );
}

export function ReportPlayer({ player }: { player: Player }): JSX.Element | null {
  const me = useStore(socket.player);
  return me?.id === player.id || is_cpu(player) ? null : <ReportButton subject={{ kind: "player", player }} />;
}

/** Nothing, in a game in which the player has met nobody else. */
export function ReportGame({ state }: { state: GameState }): JSX.Element | null {
  const me = useStore(socket.player);
  const { white, black } = state.players;
  const seated = [white, black?.id === white?.id ? null : black];
  const players = seated.filter(
    (each): each is Player => Boolean(each?.id) && each?.id !== me?.id && !is_cpu(each) && !is_stand_in(each),
  );
  if (state.you && players.length === 0) return null;
  return <ReportButton subject={{ kind: "game", game: state.game, players, playing: state.you !== null }} />;
}

export function ReportLine({ game, lines }: { game: string; lines: ChatLine[] }): JSX.Element | null {
  const me = useStore(socket.player);
  const theirs = lines.filter(({ player }) => player.id !== me?.id);
  if (theirs.length === 0) return null;
  return (
    <IconButton
      class="report-line"
      icon="warning"
      label={report_tools_text.report_line}
      aria-haspopup="dialog"
      onClick={() => open_form({ kind: "line", game, lines: theirs })}
    />
  );
}
