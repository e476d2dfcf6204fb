import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import notices_text from "#text/notices";
import { useStore } from "../store";
import { Form } from "../ui/form";
import { inbox, is_unread_warning, mark_read_up_to } from "./inbox";
import { StoredNoticeCard } from "./stored_notice";

/** The unread warnings, until the player says that they have read them. */
export function Warnings(): JSX.Element | null {
  const all = useStore(inbox);
  const newest = all.find(is_unread_warning);
  if (!newest) return null;
  // Marking a notice marks all before it, so those are shown too.
  const shown = all.filter(({ id, read }) => !read && id <= newest.id);
  return (
    <Form key={newest.id} action={notices_text.acknowledge} on_submit={() => mark_read_up_to(newest.id)}>
      <div class="pairing-tray notice-list">
        {shown.map((notice) => (
          <StoredNoticeCard key={notice.id} notice={notice} is_new={false} />
        ))}
      </div>
    </Form>
  );
}

/** Escape puts it away only until the next page. The warning's card stays meanwhile. */
export function WarningDialog(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // On the button, the focus would let one who is typing dismiss it unread.
    dialog.current?.querySelector("h2")?.focus();
  }, []);
  return (
    <dialog ref={dialog} class="warning-dialog" role="alertdialog" aria-labelledby="warning">
      <h2 id="warning" tabIndex={-1}>
        {notices_text.warning_title}
      </h2>
      <Warnings />
    </dialog>
  );
}
