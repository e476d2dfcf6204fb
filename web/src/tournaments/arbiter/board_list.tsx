import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import arbiter_text from "#text/arbiter";
import tournament_text from "#text/tournament";
import { Tick } from "../../ui/form";
import { BoardDialog } from "./board_dialog";
import { BoardLine } from "./board_line";
import { goes_by_rounds, type Desk } from "./desk";
import { matcher } from "../name_matcher";
import { Find, page_size, page_start, Pager } from "./finding";
import { KeyHelp } from "./key_help";
import { line_number, type Line } from "./lines";
import { MatchHead, Tie } from "./match_lines";
import type { ResultQueue, Verdict } from "./result_queue";
import { verdict_of_key } from "./verdicts";

interface BoardListProps {
  desk: Desk;
  queue: ResultQueue;
  lines: Line[];
  /** The arbiter has turned to these boards. */
  on_use: () => void;
}

const steps = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
  ["PageDown", 10],
  ["PageUp", -10],
  ["End", Infinity],
  ["Home", -Infinity],
]);

/** The games, with a cursor that the keys move. The page on show is the one that has the cursor. */
export function BoardList({ desk, queue, lines, on_use }: BoardListProps): JSX.Element {
  const { settings, system, status } = desk.tournament;
  const [cursor, set_cursor] = useState("");
  /** It stays on show, so that the list does not shift under the next tap. */
  const [last_entered, set_last_entered] = useState("");
  const [typed, set_typed] = useState("");
  const [only_open, set_only_open] = useState(system === "arena" && status !== "finished");
  const [opened, set_opened] = useState<Line>();
  const root = useRef<HTMLDivElement>(null);
  const wants_focus = useRef(false);

  const is_open = ({ game, board }: Line) => !game.result || (board.result === "draw" && board.winner === null);
  const found = typed.trim() ? search(desk, lines, typed) : lines;
  const listed =
    only_open && !typed.trim()
      ? found.filter((line) => is_open(line) || [cursor, last_entered].includes(line.key))
      : found;
  const index = Math.max(
    0,
    listed.findIndex(({ key }) => key === cursor),
  );
  const start = page_start(index);
  const many_rounds = lines[0]?.round !== lines.at(-1)?.round;

  const focus_cursor = () => root.current?.querySelector<HTMLElement>(".board-line[tabindex='0']")?.focus();
  useLayoutEffect(() => {
    if (wants_focus.current) focus_cursor();
    wants_focus.current = false;
  });

  function go(to: number): void {
    const line = listed[Math.max(0, Math.min(to, listed.length - 1))];
    if (!line) return;
    if (line.key === cursor && !typed) return focus_cursor();
    wants_focus.current = true;
    set_cursor(line.key);
  }

  function enter(line: Line, verdict: Verdict): void {
    queue.type(line, verdict, line.round < desk.tournament.round && goes_by_rounds(desk.tournament));
    set_last_entered(line.key);
  }

  function on_line_key(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const line = listed[index];
    if (!line || !target.closest(".board-line") || event.ctrlKey || event.metaKey || event.altKey) return;
    const verdict = verdict_of_key(event.key, settings);
    const step = steps.get(event.key);
    const [held] = queue.state.value.held;
    const letter = event.key.toLowerCase();
    if (step) go(index + step);
    else if (event.repeat && event.key !== "Tab") return event.preventDefault();
    else if (verdict) {
      enter(line, verdict);
      if (verdict.result) go(index + 1);
    } else if (letter === "y" && held) queue.send(held);
    else if (letter === "n" && held) queue.drop(held.line);
    else if (event.key === "/") root.current?.querySelector("input")?.focus();
    else if (event.key === "Enter" && target.matches(".board-line")) set_opened(line);
    else return;
    event.preventDefault();
  }

  function on_find_key(event: KeyboardEvent): void {
    if (!["Enter", "ArrowDown"].includes(event.key) || event.isComposing || listed.length === 0) return;
    event.preventDefault();
    go(typed ? 0 : index);
    if (event.key === "Enter" || !typed) set_typed("");
  }

  return (
    <div ref={root} class="board-list">
      <div class="row bottom">
        <Find label={arbiter_text.find_board} value={typed} on_text={set_typed} onKeyDown={on_find_key} />
        <Tick
          label={arbiter_text.only_open}
          checked={only_open}
          onChange={(event) => set_only_open(event.currentTarget.checked)}
        />
      </div>
      <KeyHelp settings={settings} />
      <div onKeyDown={on_line_key} onFocusIn={on_use}>
        {listed.slice(start, start + page_size).map((line, i, page) => (
          <Fragment key={line.key}>
            {many_rounds && page[i - 1]?.round !== line.round && (
              <h3>{tournament_text.round({ round: line.round })}</h3>
            )}
            {line.board.games.length > 1 && page[i - 1]?.board !== line.board && <MatchHead desk={desk} line={line} />}
            <BoardLine
              desk={desk}
              queue={queue}
              line={line}
              is_cursor={start + i === index}
              on_focus={() => set_cursor(line.key)}
              on_verdict={(verdict) => {
                enter(line, verdict);
                go(start + i);
              }}
              on_more={() => set_opened(line)}
            />
            {page[i + 1]?.board !== line.board && <Tie desk={desk} line={line} />}
          </Fragment>
        ))}
      </div>
      {listed.length === 0 && <p class="nothing">{typed ? arbiter_text.none_found : arbiter_text.none_open}</p>}
      <Pager start={start} total={listed.length} go={go} />
      {opened && <BoardDialog desk={desk} queue={queue} line={opened} on_close={() => set_opened(undefined)} />}
    </div>
  );
}

/** A number finds that board, and any other text a player or a team. */
function search({ name }: Desk, lines: Line[], typed: string): Line[] {
  const text = typed.trim();
  if (/^\d+(\.\d+)?$/.test(text)) {
    return lines.filter((line) => String(line.board.board) === text || line_number(line) === text);
  }
  const matches = matcher(text);
  return lines.filter(({ game, board }) =>
    [game.white, game.black, board.white, board.black].some((player) => matches(name(player))),
  );
}
