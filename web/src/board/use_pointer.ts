import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { prefers_reduced_motion } from "../settings";
import type { Geometry } from "./geometry";
import type { MoveInput } from "./use_move_input";

/** A press that wanders less than this many pixels is a click. */
const slack_px = 4;

interface Drag {
  pointer: number;
  square: string;
  x: number;
  y: number;
  /** The piece was in hand before this press, so a plain click on it is a choice. */
  again: boolean;
  piece?: HTMLElement | null;
}

export interface Pointer {
  handlers: JSX.HTMLAttributes<HTMLDivElement>;
  /** The square under a dragged piece. */
  over: string | null;
  /** Where a piece was dropped, if the latest change was made so. Asking clears it. */
  take_drop: () => string | null;
}

function square_of(event: Event): string | undefined {
  return (event.target as Element).closest<HTMLElement>("[data-square]")?.dataset.square;
}

/** Clicks, taps and drags on a board. The dragged piece is moved directly, without rendering. */
export function usePointer(geometry: Geometry, input: MoveInput, on_square?: (square: string) => void): Pointer {
  const drag = useRef<Drag | null>(null);
  const dropped = useRef<string | null>(null);
  const pressed_at = useRef(-Infinity);
  const [over, set_over] = useState<string | null>(null);

  /** The pointer's place in cells, kept on the board, and the square there unless it has left. */
  function locate(event: JSX.TargetedPointerEvent<HTMLElement>) {
    const box = event.currentTarget.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * geometry.width;
    const y = ((event.clientY - box.top) / box.height) * geometry.height;
    const clamp = (value: number, most: number) => Math.min(Math.max(value, 0), most);
    const square = geometry.rows[Math.floor(y)]?.[Math.floor(x)]?.square ?? null;
    return { x: clamp(x, geometry.width), y: clamp(y, geometry.height), square };
  }

  function release(slide_back: boolean): void {
    const piece = drag.current?.piece;
    drag.current = null;
    set_over(null);
    if (!piece) return;
    if (slide_back && !prefers_reduced_motion()) {
      piece.animate(
        { transform: [piece.style.transform, "none"], zIndex: [4, 4] },
        { duration: 160, easing: "ease-out" },
      );
    }
    piece.style.transform = "";
    piece.classList.remove("dragged");
  }

  const handlers: Pointer["handlers"] = {
    onPointerDown(event) {
      pressed_at.current = event.timeStamp;
      dropped.current = null;
      if (event.button !== 0 || drag.current) return;
      const square = square_of(event);
      if (!square) return input.cancel();
      on_square?.(square);
      const again = square === input.entry?.path.at(-1);
      if (!again && input.choose(square) !== square) return;
      drag.current = { pointer: event.pointerId, square, x: event.clientX, y: event.clientY, again };
      if (event.isTrusted && event.pointerId >= 0) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const now = drag.current;
      if (now?.pointer !== event.pointerId) return;
      if (!now.piece && Math.hypot(event.clientX - now.x, event.clientY - now.y) < slack_px) return;
      now.piece = event.currentTarget.querySelector<HTMLElement>(`[data-square="${now.square}"] [data-piece]`);
      const home = geometry.cells.get(now.square);
      if (!now.piece || !home || input.entry?.path.at(-1) !== now.square) return release(true);
      const { x, y, square } = locate(event);
      now.piece.getAnimations().forEach((animation) => animation.cancel());
      now.piece.classList.add("dragged");
      now.piece.style.transform = `translate(${(x - home.column - 0.5) * 100}%, ${(y - home.row - 0.5) * 100}%)`;
      set_over(square);
    },
    onPointerUp(event) {
      pressed_at.current = event.timeStamp;
      const now = drag.current;
      if (now?.pointer !== event.pointerId) return;
      const { square } = locate(event);
      if (!now.piece && now.again) input.choose(now.square);
      else if (now.piece && square && square !== now.square) dropped.current = input.drop(square) ? square : null;
      release(!dropped.current);
    },
    onPointerCancel: () => release(true),
    onContextMenu(event) {
      if (!input.begun) return;
      event.preventDefault();
      // A long touch also asks for the menu, and must not end the drag that it starts.
      if (event.button !== 2) return;
      release(true);
      input.cancel();
    },
    // The mouse leaves the focus nowhere, so that the arrow keys go on stepping through the moves.
    onMouseDown(event) {
      event.preventDefault();
      (document.activeElement as HTMLElement | null)?.blur();
    },
    // Screen readers and voice control click without a pointer.
    onClick(event) {
      const square = square_of(event);
      if (!square || event.timeStamp - pressed_at.current < 700) return;
      on_square?.(square);
      input.choose(square);
    },
  };

  function take_drop(): string | null {
    const was = dropped.current;
    dropped.current = null;
    return was;
  }

  return { handlers, over, take_drop };
}
