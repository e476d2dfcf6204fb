import shell_text from "#text/shell";
import { notify } from "./notice";

/** Copies a text and says so. Over plain HTTP there is no `navigator.clipboard`, so a selection is copied instead. */
export async function copy_text(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(shell_text.copied);
  } catch {
    notify(copy_by_selection(text) ? shell_text.copied : shell_text.copy_by_hand({ text }));
  }
}

function copy_by_selection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "visually-hidden";
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}
