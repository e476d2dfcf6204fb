import type { JSX } from "preact";
import arbiter_text from "#text/arbiter";
import { IconButton } from "../../ui/icon";
import { result_text } from "../wording";
import { is_online, type Desk } from "./desk";
import { line_number, type Line } from "./lines";
import type { ResultQueue, Verdict } from "./result_queue";
import { line_title, played, state_text, verdicts } from "./verdicts";

interface BoardLineProps {
  desk: Desk;
  queue: ResultQueue;
  line: Line;
  /** The keys go to this line. It alone is a stop for the Tab key. */
  is_cursor: boolean;
  on_focus: () => void;
  on_verdict: (verdict: Verdict) => void;
  on_more: () => void;
}

/** One game: its players, and a button for each result. */
export function BoardLine({ desk, queue, line, is_cursor, ...on }: BoardLineProps): JSX.Element {
  const { game } = line;
  const { settings } = desk.tournament;
  const unsaved = queue.unsaved(line);
  const shown = unsaved ?? game;
  const is_held = queue.state.value.held.some((held) => held.line.key === line.key);
  const tabIndex = is_cursor ? 0 : -1;

  function note(): string {
    if (is_held) return arbiter_text.not_saved;
    if (unsaved) return arbiter_text.saving;
    if (game.playing) return arbiter_text.in_play;
    if (game.late) return arbiter_text.late;
    if (game.result === "none") return arbiter_text.key_both;
    if (game.ready) return arbiter_text.one_ready;
    if (game.play_off) return arbiter_text.play_off_game;
    return settings.venue === "online" && !game.result && !is_online(desk, game) ? arbiter_text.on_wood : "";
  }

  /** In a team match the colours alternate, so the side of the line does not tell the team. */
  function seat(side: "white" | "black"): JSX.Element {
    const team = desk.tournament.members && desk.rows.get(game[side] ?? "")?.team;
    return (
      <span class={side}>
        {desk.name(game[side])} {team && <small class="muted">{desk.name(team)}</small>}
      </span>
    );
  }

  return (
    <div
      class={`board-line${is_held ? " held" : ""}`}
      role="group"
      aria-label={`${line_title(desk, line)}, ${state_text(desk, game)}`}
      data-line={line.key}
      tabIndex={tabIndex}
      onFocusIn={on.on_focus}
    >
      <span class="number">{line_number(line)}</span>
      {seat("white")}
      <span class="segments">
        {played.map((name) => (
          <button
            key={name}
            type="button"
            tabIndex={-1}
            aria-pressed={shown.result === name}
            onClick={() => on.on_verdict(verdicts[name])}
          >
            {result_text(shown.result === name ? shown : verdicts[name], settings)}
          </button>
        ))}
      </span>
      {seat("black")}
      <small class={game.result === "none" ? "line-note decided" : "line-note"}>{note()}</small>
      <IconButton
        icon="menu"
        label={arbiter_text.more({ board: line_number(line) })}
        tabIndex={tabIndex}
        onClick={on.on_more}
      />
    </div>
  );
}
