// The buttons that ask for the engine's help. All that they open is in panel.tsx, which loads at the first click.
import type { ComponentType, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import analysis_tools_text from "#text/analysis_tools";
import { path_of } from "../board/notation";
import { spoken_path } from "../board/wording";
import type { LiveGame } from "../game/live_game";
import type { Move } from "../net/protocol";
import { report_missing_part } from "../shell/update";
import { Icon } from "../ui/icon";
import { report } from "../ui/notice";
import { ask_engine } from "./ask_engine";
import { key_of, type OfPosition } from "./findings";
import { remember_review, review_was_open } from "./open_review";
import type { Overlay, PanelProps, Subject, Switches } from "./subject";
import "./analysis.css";

export function useAnalysis(subject: Subject): Overlay & { tools: JSX.Element | null } {
  const { game, view, replay, variant } = subject;
  const { you, status, opponent, turn, ply, initial_fen, moves } = view.state;
  const [overlay, set_overlay] = useState<Overlay>({});
  const [Panel, set_panel] = useState<ComponentType<PanelProps> | null>(null);
  const [hint, set_hint] = useState<(OfPosition & Move & { game: LiveGame }) | null>(null);
  const [asking, set_asking] = useState(false);
  const [place, set_place] = useState<number | null>(null);
  // A new game starts with both off, so that nobody is helped without asking.
  const [switched, set_switched] = useState<(Switches & { game: LiveGame }) | null>(null);
  const { lines, review } =
    switched?.game === game ? switched : { lines: false, review: status === "over" && review_was_open(game.id) };

  // A hint is waited for only while its position stands.
  const standing = useRef<object | null>(null);
  useEffect(() => {
    standing.current = {};
    return () => void (standing.current = null);
  }, [game, ply, status]);

  useEffect(() => {
    if (Panel || !(lines || review)) return;
    import("./panel").then(
      (loaded) => set_panel(() => loaded.Panel),
      () => {
        set_switched({ game, lines: false, review: false });
        void report_missing_part();
      },
    );
  }, [Panel, game, lines, review]);

  if (opponent === "person" && status !== "over") return { tools: null };

  const may_ask = (you === "both" || you === turn) && !view.pending && !asking;
  const hinted = status === "playing" && hint?.game === game && key_of(hint) === key_of(replay) ? hint.move : null;

  async function ask_hint(): Promise<void> {
    if (!may_ask) return;
    replay.seek(ply);
    set_asking(true);
    const asked_in = standing.current;
    await ask_engine("GET /games/{id}/hint", { path: { id: game.id } }, (place) => {
      set_place(place);
      return standing.current === asked_in;
    }).then(
      (move) => move && set_hint({ ...move, game }),
      (error: unknown) => standing.current === asked_in && report(error),
    );
    set_place(null);
    set_asking(false);
  }

  function flick(change: Partial<Switches>): void {
    set_switched({ game, lines, review, ...change });
    if (change.review !== undefined) remember_review(game.id, change.review);
  }

  const open = Panel && (lines || review);
  // A corrected upload takes the place of its earlier version under the same id, and has other findings.
  const version = opponent === "import" ? [variant.id, initial_fen, ...moves].join(" ") : "";
  const tools = (
    <section class="analysis" aria-label={analysis_tools_text.title}>
      <div class="switches">
        {you && status === "playing" && (
          <button type="button" aria-disabled={!may_ask} onClick={() => void ask_hint()}>
            <Icon name="bulb" />
            {analysis_tools_text.hint}
          </button>
        )}
        <button type="button" aria-pressed={lines} onClick={() => flick({ lines: !lines })}>
          <Icon name="gauge" />
          {analysis_tools_text.lines}
        </button>
        {status === "over" && ply > 0 && (
          <button type="button" aria-pressed={review} onClick={() => flick({ review: !review })}>
            <Icon name="graph" />
            {analysis_tools_text.review}
          </button>
        )}
      </div>
      {place !== null && <p class="muted in-line">{analysis_tools_text.hint_in_line({ place })}</p>}
      <p class="visually-hidden" aria-live="polite">
        {hinted && analysis_tools_text.spoken_hint({ path: spoken_path(path_of(hinted)) })}
      </p>
      {open && <Panel key={game.id + version} {...subject} lines={lines} review={review} on_overlay={set_overlay} />}
    </section>
  );
  const shown = open ? overlay : {};
  return { ...shown, ...(hinted && !shown.detour && { arrows: [hinted] }), tools };
}
