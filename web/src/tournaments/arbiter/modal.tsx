import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import arbiter_text from "#text/arbiter";
import { IconButton } from "../../ui/icon";

interface ModalProps {
  title: string;
  on_close: () => void;
  /** Its `close` gives the focus back to where it was. */
  children: (close: () => void) => ComponentChildren;
}

export function Modal({ title, on_close, children }: ModalProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog ref={dialog} class="desk-dialog" aria-labelledby="desk-dialog" onClose={on_close}>
      <div class="desk-heading">
        <h2 id="desk-dialog">{title}</h2>
        <IconButton icon="close" label={arbiter_text.close} onClick={close} />
      </div>
      {children(close)}
    </dialog>
  );
}
