import { useLayoutEffect, useRef } from "preact/hooks";
import unsaved_text from "#text/unsaved";
import { address, ask_before_leaving } from "../shell/router";
import type { Question } from "./confirm";

const usual: Question = {
  title: unsaved_text.title,
  help: unsaved_text.help,
  yes: unsaved_text.leave,
  no: unsaved_text.stay,
};

/** While `unsaved`, a link to another page, Back, a reload and closing the tab all ask first. */
export function useUnsaved(unsaved: boolean, question = usual): void {
  const latest = useRef(question);
  latest.current = question;
  useLayoutEffect(() => {
    if (!unsaved) return;
    const hold = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", hold);
    const stop = ask_before_leaving((to) => (to.pathname === address.value.pathname ? null : latest.current));
    return () => {
      removeEventListener("beforeunload", hold);
      stop();
    };
  }, [unsaved]);
}
