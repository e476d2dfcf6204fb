import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import board_text from "#text/board";
import type { Colour, Move, Variant } from "../net/protocol";
import { settings } from "../settings";
import { useStore } from "../store";
import { lay_out, step, type Cell } from "./geometry";
import { trail_of } from "./lines";
import { plan_motion, play_motion, type Motion, type Scene } from "./motion";
import { jumped_in, type Mark } from "./move_entry";
import { Advice, Arrows } from "./overlays";
import { PieceArt } from "./piece_art";
import { pieces_of, squares_of, write_fen, type Pieces } from "./position";
import { meant_move, rule_against } from "./referee";
import { explain_refusal } from "./refusal";
import { useMoveInput, type Premove } from "./use_move_input";
import { usePointer } from "./use_pointer";
import type { Judge } from "./use_refusal";
import { side_name, spoken_army, spoken_square } from "./wording";
import "./board.css";

export interface BoardProps {
  variant: Variant;
  fen: string;
  /** The side at the bottom. By default, the one that moves first. */
  bottom?: Colour;
  /** Marked, and animated when `fen` changes by it. */
  last_move?: Move | null;
  /** The moves that may be entered. */
  legal?: Move[];
  /** Gets one of `legal`. The board stays as it is until `fen` changes. */
  on_move?: (move: Move) => void;
  /** Told whenever the board refuses a try. */
  on_refuse?: () => void;
  /** The side whose pieces can be held ready while `legal` is empty. */
  side?: Colour;
  /** Lets such a piece be sent to any square, as a premove. */
  premove?: Premove;
  /** Gets every square that is clicked, tapped or chosen by keyboard. */
  on_square?: (square: string) => void;
  marks?: Record<string, Mark>;
  /** Moves to draw as arrows. */
  arrows?: string[];
  /** Overrides the player's setting. */
  numbers?: boolean;
  silent?: boolean;
  /** What a screen reader calls the board. */
  label?: string;
}

const key_steps: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/**
 * A board as wide as the element around it. With `on_move` or `on_square` it is a grid for mouse, touch and
 * keyboard; without, it is a picture. It needs no game and knows no rules.
 */
export function Board(props: BoardProps): JSX.Element {
  const { variant, bottom = variant.first, last_move, legal = [], on_move, on_square } = props;
  const interactive = Boolean(on_move ?? on_square);
  const { numbers } = useStore(settings);
  const geometry = useMemo(() => lay_out(variant, bottom), [variant, bottom]);
  // Two spellings of one position must not count as a change.
  const placement = useMemo(() => write_fen("white", pieces_of(props.fen)), [props.fen]);
  const pieces = useMemo(() => pieces_of(placement), [placement]);

  const judge: Judge = {
    explain: (attempt) => explain_refusal(variant, geometry, legal, attempt),
    on_refuse: props.on_refuse,
    ask(attempt) {
      const meant = meant_move(variant, legal, attempt);
      return meant && rule_against(variant, props.fen, meant);
    },
  };
  const input = useMoveInput(variant, pieces, legal, props.side, judge, on_move, props.premove);
  const pointer = usePointer(geometry, input, on_square);
  const entered = input.entry?.path ?? [];
  const lifted = input.entry && variant.lifts_at_once ? jumped_in(legal, input.entry) : [];
  const marks = { ...props.marks, ...input.marks };
  const trail = last_move ? trail_of(variant, pieces, last_move.move) : [];

  const grid = useRef<HTMLDivElement>(null);
  const shown = useRef<{ key: string; scene: Scene; motion: Motion; played: boolean } | null>(null);
  const key = `${placement} ${entered.slice(1).join()}`;
  if (shown.current?.key !== key) {
    const scene = { pieces, last_move, entered, lifted };
    const motion = shown.current ? plan_motion(variant, shown.current.scene, scene) : { slides: [] };
    shown.current = { key, scene, motion, played: false };
  }
  const frame = shown.current;
  useLayoutEffect(() => {
    if (!frame.played && grid.current) play_motion(grid.current, geometry, frame.motion, pointer.take_drop());
    frame.played = true;
  });

  const [focused, set_focused] = useState("");
  // The keyboard starts near the player's front row.
  const cursor = geometry.cells.has(focused)
    ? focused
    : [...geometry.cells.keys()][Math.floor(geometry.cells.size * 0.63)];

  function on_key(event: KeyboardEvent): void {
    const direction = key_steps[event.key];
    if (!cursor || event.altKey || event.ctrlKey || event.metaKey) return;
    if (direction) {
      grid.current?.querySelector<HTMLElement>(`[data-square="${step(geometry, cursor, ...direction)}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      on_square?.(cursor);
      input.choose(cursor);
    } else return;
    event.preventDefault();
  }

  const { begun, cancel } = input;
  useLayoutEffect(() => {
    if (!begun) return;
    const on_escape = (event: KeyboardEvent) => event.key === "Escape" && cancel();
    addEventListener("keydown", on_escape);
    return () => removeEventListener("keydown", on_escape);
  }, [begun, cancel]);

  function render_cell({ square, dark, file, rank, column }: Cell): JSX.Element {
    const shade = dark ? "cell dark" : "cell";
    if (!square) return <div key={column} class={shade} data-file={file} data-rank={rank} aria-hidden="true" />;
    const in_hand = square === entered.at(-1);
    const vacated = square === entered[0] || lifted.includes(square);
    const piece = in_hand ? pieces.get(entered[0]!) : vacated ? undefined : pieces.get(square);
    const taken = frame.motion.taken?.get(square);
    const mark = marks[square];
    const access: JSX.HTMLAttributes<HTMLDivElement> = {
      role: "gridcell",
      tabIndex: square === cursor ? 0 : -1,
      "aria-selected": in_hand,
      "aria-label": spoken_square(variant, square, piece, mark),
      onFocus: () => set_focused(square),
    };
    return (
      <div
        key={column}
        class={shade}
        data-square={square}
        data-file={file}
        data-rank={rank}
        data-mark={mark}
        data-last={trail.includes(square) ? "" : undefined}
        data-entered={entered.includes(square) ? "" : undefined}
        data-over={pointer.over === square ? "" : undefined}
        {...(interactive && access)}
      >
        {taken && (
          <div key="taken" class="piece taken">
            <PieceArt variant={variant} colour={taken.colour} king={taken.king} />
          </div>
        )}
        {piece && (
          <div
            key={piece.colour}
            class={in_hand || input.owns(square) ? "piece own" : "piece"}
            data-piece={`${piece.colour}-${piece.king ? "king" : "man"}`}
          >
            <PieceArt variant={variant} {...piece} />
          </div>
        )}
        {mark && <div key="mark" class="mark" />}
      </div>
    );
  }

  const label = props.label ?? board_text.board;
  return (
    <div class="board" style={{ "--columns": geometry.width, "--rows": geometry.height }}>
      <div
        ref={grid}
        class={`squares ${variant.notation} on-${variant.squares}`}
        role={interactive ? "grid" : "img"}
        aria-label={interactive ? label : `${label} ${describe(variant, pieces)}`}
        data-numbers={(props.numbers ?? numbers) ? "" : undefined}
        data-refused={input.refused ? "" : undefined}
        data-silent={props.silent ? "" : undefined}
        {...(interactive && { ...pointer.handlers, onKeyDown: on_key })}
      >
        {geometry.rows.map((cells, row) => (
          <div key={row} class="rank" role={interactive ? "row" : undefined}>
            {cells.map(render_cell)}
          </div>
        ))}
      </div>
      {props.arrows && <Arrows geometry={geometry} moves={props.arrows} />}
      {on_move && <Advice geometry={geometry} input={input} />}
    </div>
  );
}

/** A position in words, for screen readers. */
export function describe(variant: Variant, pieces: Pieces): string {
  const army = (colour: Colour) => {
    const squares = squares_of(pieces, colour);
    const kings = squares.filter((square) => pieces.get(square)?.king);
    const men = squares.filter((square) => !kings.includes(square));
    return spoken_army(side_name(variant, colour), men, kings);
  };
  return `${army("white")} ${army("black")}`;
}
