// The parts that the rules and the strategy page are made of.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import learn_text from "#text/learn";
import { Board } from "../board/board";
import { typeset } from "../board/notation";
import { fetch_position } from "../net/api";
import type { Ply, Variant } from "../net/protocol";
import { listed } from "../text/language";
import { with_elements } from "../text/with_elements";
import { Icon } from "../ui/icon";
import { report } from "../ui/notice";
import type { Diagram } from "./diagrams";

export function BackToLearn(): JSX.Element {
  return (
    <a class="back-link" href="/learn">
      <Icon name="previous" />
      {learn_text.title}
    </a>
  );
}

/** The moves of the diagram follow its caption, unless the caption has a place for them. */
export type Caption = string | ((args: { moves: string }) => string);

interface FigureProps {
  variant: Variant;
  diagram: Diagram;
  caption: Caption;
}

export function Figure({ variant, diagram, caption }: FigureProps): JSX.Element {
  const { fen = variant.start_fen, moves, line, takes = [] } = diagram;
  const marks = Object.fromEntries(takes.map((square) => [square, "victim" as const]));
  // A line is shown a move at a time, as the server plays it.
  const [plies, set_plies] = useState<Ply[]>([]);
  const next = line?.[plies.length];
  function step(): void {
    if (!line || !next) return set_plies([]);
    fetch_position(variant.id, fen, line.slice(0, plies.length + 1)).then((after) => set_plies(after.plies), report);
  }
  const written = moves ? listed(moves.map(unbroken), "disjunction") : line && in_turn(line.map(unbroken));
  const named = written && <b>{learn_text.diagram_moves({ moves: written })}</b>;

  return (
    <figure>
      <Board
        variant={variant}
        fen={plies.at(-1)?.fen ?? fen}
        last_move={plies.at(-1)}
        arrows={next ? [next] : moves}
        marks={marks}
        label={learn_text.diagram}
        numbers
        silent
      />
      <figcaption>
        {typeof caption === "string" ? [caption, " ", named] : with_elements(caption, { moves: named })}
        {line && (
          <button type="button" onClick={step}>
            <Icon name={next ? "play" : "undo"} />
            {next ? learn_text.show_move({ move: typeset(next) }) : learn_text.show_again}
          </button>
        )}
      </figcaption>
    </figure>
  );
}

function in_turn(moves: string[]): string {
  return moves.reduce((earlier, later) => learn_text.one_then_another({ earlier, later }));
}

/** Puts a word joiner after the dash of each move, so that no line ends there. */
export function with_whole_moves(text: string): string {
  return text.replace(/(\d)–/g, "$1–\u2060");
}

function unbroken(move: string): string {
  return with_whole_moves(typeset(move));
}

/** Text, with its diagram beside it where there is room. */
export function Passage({ figure, children }: { figure?: JSX.Element; children: ComponentChildren }): JSX.Element {
  return (
    <section class={figure ? "passage illustrated" : "passage"}>
      <div>{children}</div>
      {figure}
    </section>
  );
}
