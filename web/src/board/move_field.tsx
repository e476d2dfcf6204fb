import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import game_text from "#text/game";
import type { Move, Variant } from "../net/protocol";
import { notify } from "../ui/notice";
import { example_move } from "./example_move";
import { find_move, typed_squares, typeset } from "./notation";
import type { Premove } from "./use_move_input";

interface MoveFieldProps {
  variant: Variant;
  legal: Move[];
  on_move: (move: Move) => void;
  /**
   * Gets a move that is not in `legal`, for the server to judge: it knows why that is illegal, or knows a path that a
   * shortened `legal` left out. The answer is whether the move was played.
   */
  on_unlisted: (move: string) => Promise<boolean>;
  /** The position to move in is still on its way. A move entered meanwhile waits for it. */
  busy: boolean;
  premove?: Premove;
}

/** Takes a typed move. Starting to type a square anywhere on the page comes here, also from a dropdown. */
export function MoveField({ variant, legal, on_move, on_unlisted, busy, premove }: MoveFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    function on_key(event: KeyboardEvent): void {
      const starts_square = (variant.notation === "numeric" ? /^\d$/ : /^[a-j]$/i).test(event.key);
      if (!starts_square || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!(event.target as Element).closest("input:not([type=range]), textarea, dialog")) field.current?.focus();
    }
    addEventListener("keydown", on_key);
    return () => removeEventListener("keydown", on_key);
  }, [variant]);

  const example = useMemo(() => example_move(variant), [variant]);
  const waiting = useRef(false);
  useLayoutEffect(() => void (waiting.current && submit()));

  async function submit(): Promise<void> {
    const input = field.current;
    waiting.current = busy;
    if (busy || !input?.value.trim()) return;
    const squares = typed_squares(input.value);
    const move = find_move(legal, squares);
    if (squares.length === 0) notify(game_text.not_a_move({ example: typeset(example) }));
    else if (move) on_move(move);
    else if (premove) premove.set(squares);
    else if (legal.length === 0) notify(game_text.not_now);
    const spelt = squares.join(squares.length > 2 || legal[0]?.captures.length ? "x" : "-");
    if (move || (squares.length > 0 && (premove || (legal.length > 0 && (await on_unlisted(spelt)))))) input.value = "";
    else input.select();
  }

  return (
    <form
      class="move-field"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <input
        ref={field}
        name="move"
        aria-label={game_text.type_move}
        placeholder={game_text.type_move_like({ example })}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        maxLength={200}
        onInput={() => (waiting.current = false)}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
    </form>
  );
}
