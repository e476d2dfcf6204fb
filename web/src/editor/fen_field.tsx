import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import editor_text from "#text/editor";
import game_text from "#text/game";
import { pieces_of, write_fen } from "../board/position";
import { fetch_position } from "../net/api";
import type { Variant } from "../net/protocol";
import { address } from "../shell/router";
import { explain } from "../text/refusals";
import { copy_text } from "../ui/clipboard";
import { IconButton } from "../ui/icon";
import { notify } from "../ui/notice";
import { is_whole_fen, typed_fen, type SetUp } from "./set_up";

/** What is in the FEN field, while that is not the position on the board. */
interface Draft {
  text: string;
  refusal?: string;
}

interface Drafting {
  draft: Draft | null;
  set_draft: (draft: Draft | null) => void;
  /** Has the server read a FEN, and shows the position or the reason for refusing it. */
  read: (variant: Variant, text: string) => Promise<void>;
}

export function useDraft(show: (set_up: SetUp) => void): Drafting {
  const [draft, store] = useState<Draft | null>(null);
  /** A slow answer never replaces what was entered after the question. */
  const edits = useRef(0);
  /** The field loses the focus as the page closes, and that must not lead back here. */
  const closed = useRef(false);
  useLayoutEffect(() => () => void (closed.current = true), []);
  const set_draft = useCallback((next: Draft | null) => {
    edits.current++;
    store(next);
  }, []);

  const read = useCallback(
    async (variant: Variant, text: string) => {
      if (!text.trim()) return set_draft(null);
      const [edit, asked_at] = [++edits.current, address.value];
      const still_wanted = () => edit === edits.current && asked_at === address.value && !closed.current;
      store((old) => (old?.text === text ? old : { text }));
      try {
        const position = await fetch_position(variant.id, typed_fen(text));
        if (!still_wanted()) return;
        store(null);
        show({ variant, fen: write_fen(position.turn, pieces_of(position.fen)) });
      } catch (error) {
        if (still_wanted()) store({ text, refusal: explain(error) });
      }
    },
    [show, set_draft],
  );
  return { draft, set_draft, read };
}

interface FenFieldProps {
  /** The position on the board. */
  fen: string;
  draft: Draft | null;
  on_edit: (draft: Draft) => void;
  on_load: (text: string) => void;
}

/** The position as text. A whole FEN that is pasted here, or anywhere on the page, takes its place at once. */
export function FenField({ fen, draft, on_edit, on_load }: FenFieldProps): JSX.Element {
  useLayoutEffect(() => {
    function on_paste(event: ClipboardEvent): void {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (is_whole_fen(text)) {
        event.preventDefault();
        on_load(typed_fen(text));
      } else if (!(event.target instanceof HTMLInputElement)) notify(editor_text.not_a_fen);
    }
    addEventListener("paste", on_paste);
    return () => removeEventListener("paste", on_paste);
  });

  function on_input({ data, currentTarget }: JSX.TargetedInputEvent<HTMLInputElement>): void {
    // A drop, and the clipboard of a phone's keyboard, bring a text with no `paste` event.
    if (data && is_whole_fen(data)) on_load(data);
    else on_edit({ text: currentTarget.value });
  }

  function load_draft(event: Event): void {
    event.preventDefault();
    if (draft) on_load(draft.text);
  }

  return (
    <>
      <form class="fen" onSubmit={load_draft}>
        <label class="field">
          <span>{editor_text.fen}</span>
          <input
            name="fen"
            value={draft?.text ?? fen}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={Boolean(draft?.refusal)}
            aria-describedby="fen-refusal"
            onInput={on_input}
            onBlur={load_draft}
          />
        </label>
        {draft && <button class="primary">{editor_text.load}</button>}
        <IconButton icon="copy" label={game_text.copy_fen} onClick={() => void copy_text(fen)} />
      </form>
      <p id="fen-refusal" class="fault" role="alert">
        {draft?.refusal}
      </p>
    </>
  );
}
