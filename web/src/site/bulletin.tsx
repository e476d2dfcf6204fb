// The welcome text and the announcements. They stand in the flow of a page, and so cover nothing.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import shell_text from "#text/shell";
import { site } from "../net/site";
import { load, save } from "../storage";
import { Store, useStore } from "../store";
import { unsteered } from "../text/direction";
import { IconButton } from "../ui/icon";
import { announcements, type Announcement } from "./follow_site";
import "./bulletin.css";

/** The welcome text that was dismissed, so that a new one shows, and the marks of announcements, between spaces. */
const load_dismissed = () => load("dismissed", { welcome: "", announcements: "" });
const dismissed = new Store(load_dismissed());
addEventListener("storage", ({ key }) => key?.endsWith("dismissed") && dismissed.set(load_dismissed()));

/** An id alone may come again, as after a restored backup. */
const mark_of = ({ id, created_at }: Announcement) => `${id}@${created_at}`;

function dismiss(change: Partial<typeof dismissed.value>): void {
  dismissed.set({ ...dismissed.value, ...change });
  save("dismissed", dismissed.value);
  document.getElementById("content")?.focus({ preventScroll: true });
}

/** The newest announcement that has not been dismissed, with a way to the others. */
export function Bulletin({ with_welcome = false }: { with_welcome?: boolean }): JSX.Element {
  const { welcome } = useStore(site);
  const gone = useStore(dismissed);
  const all = useStore(announcements);
  const [whole, show_whole] = useState(false);
  const is_gone = (each: Announcement) => gone.announcements.split(" ").includes(mark_of(each));
  const waiting = all.filter((each) => !is_gone(each));
  const hide = (one: Announcement) => dismiss({ announcements: [one, ...all.filter(is_gone)].map(mark_of).join(" ") });
  return (
    <div class="bulletin" aria-live="polite">
      {(whole ? waiting : waiting.slice(0, 1)).map((each) => (
        <Note
          key={each.id}
          kind="announcement"
          text={each.text}
          on_dismiss={() => hide(each)}
          more={
            each === waiting[0] &&
            waiting.length > 1 && (
              <button type="button" aria-expanded={whole} onClick={() => show_whole(!whole)}>
                {whole ? shell_text.newest_only : shell_text.older_announcements({ count: waiting.length - 1 })}
              </button>
            )
          }
        />
      ))}
      {with_welcome && welcome && welcome !== gone.welcome && (
        <Note kind="welcome" text={welcome} on_dismiss={() => dismiss({ welcome })} />
      )}
    </div>
  );
}

interface NoteProps {
  kind: "announcement" | "welcome";
  text: string;
  on_dismiss?: () => void;
  more?: ComponentChildren;
}

/** A long text shows its first lines, and the rest on request. */
export function Note({ kind, text, on_dismiss, more }: NoteProps): JSX.Element {
  const words = useRef<HTMLParagraphElement>(null);
  const [open, set_open] = useState(false);
  const [cut, set_cut] = useState(false);
  useLayoutEffect(() => {
    const box = words.current!;
    const sizes = new ResizeObserver(() => set_cut(box.scrollHeight > box.clientHeight + 1));
    sizes.observe(box);
    return () => sizes.disconnect();
  }, [text]);
  return (
    <div class={`note ${kind}`} role="note" aria-label={shell_text[kind]}>
      <p ref={words} class={open ? undefined : "clamped"} dir="auto">
        {unsteered(text)}
      </p>
      {on_dismiss && <IconButton icon="close" label={shell_text[`dismiss_${kind}`]} onClick={on_dismiss} />}
      <div class="more">
        {(cut || open) && (
          <button type="button" aria-expanded={open} onClick={() => set_open(!open)}>
            {open ? shell_text.read_less : shell_text.read_more}
          </button>
        )}
        {more}
      </div>
    </div>
  );
}
