import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import shell_text from "#text/shell";
import { Store, useStore } from "../store";

export interface Question {
  title: string;
  help: string;
  /** The label of the button that goes ahead. */
  yes: string;
  /** The label of the other one, if that is not "Cancel". */
  no?: string;
}

const asked = new Store<(Question & { answer: (yes: boolean) => void }) | null>(null);

/** Asks in a modal dialog, and resolves with whether to go ahead. */
export function confirm(question: Question): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((answer) => asked.set({ ...question, answer }));
}

/** Takes the open question away, as if the answer had been no. */
export function withdraw_question(): void {
  asked.value?.answer(false);
  asked.set(null);
}

export function Confirmation(): JSX.Element | null {
  const question = useStore(asked);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (dialog.current?.open === false) dialog.current.showModal();
  }, [question]);
  if (!question) return null;

  const on_close = () => {
    question.answer(dialog.current?.returnValue === "yes");
    asked.set(null);
  };
  return (
    <dialog ref={dialog} aria-labelledby="question" aria-describedby="question-help" onClose={on_close}>
      <h2 id="question">{question.title}</h2>
      <p id="question-help">{question.help}</p>
      <div key={question.title} class="row end">
        <button type="button" onClick={() => dialog.current?.close()}>
          {question.no ?? shell_text.cancel}
        </button>
        <button type="button" class="primary" onClick={() => dialog.current?.close("yes")}>
          {question.yes}
        </button>
      </div>
    </dialog>
  );
}
