import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Slide } from "./slides";

const table_ms = 12_000;
const boards_ms = 30_000;

export interface SlideShow {
  slide?: Slide;
  turn: (by: 1 | -1) => void;
  held: boolean;
  hold: (held: boolean) => void;
}

/** Turns the slides by itself, and by the arrow keys. It goes back to the first when `fresh_start` changes. */
export function useSlideShow(slides: Slide[], fresh_start: unknown): SlideShow {
  const [key, set_key] = useState("");
  const [held, hold] = useState(false);
  const index = Math.max(
    slides.findIndex((slide) => slide.key === key),
    0,
  );
  const slide = slides[index];

  // A result that comes in must not start the slide's time anew.
  const latest = useRef({ slides, index, held });
  latest.current = { slides, index, held };
  const turn = useCallback((by: 1 | -1) => {
    const { slides, index } = latest.current;
    set_key(slides.at((index + by) % slides.length)?.key ?? "");
  }, []);

  useEffect(() => {
    if (!latest.current.held) set_key("");
  }, [fresh_start]);
  const shown = slide?.key;
  useEffect(() => {
    if (held) return;
    const timer = setInterval(() => turn(1), shown === "boards" ? boards_ms : table_ms);
    return () => clearInterval(timer);
  }, [held, shown, turn]);
  useEffect(() => {
    // A presenter's clicker sends Page Up and Page Down.
    const steps: Record<string, 1 | -1> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
    const press = ({ key, altKey, metaKey }: KeyboardEvent) => steps[key] && !altKey && !metaKey && turn(steps[key]);
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [turn]);

  return {
    slide,
    turn,
    held,
    hold: (on) => {
      set_key(shown ?? "");
      hold(on);
    },
  };
}
