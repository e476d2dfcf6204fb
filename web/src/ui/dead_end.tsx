import type { ComponentChildren, JSX } from "preact";
import shell_text from "#text/shell";
import { useTitle } from "./title";

interface DeadEndProps {
  title: string;
  help: string;
  /** More ways on, beside the link to the board. */
  children?: ComponentChildren;
}

/** A page that says what is missing and where to go instead. */
export function DeadEnd({ title, help, children }: DeadEndProps): JSX.Element {
  useTitle(title);
  return (
    <div class="page dead-end">
      <img src="/favicon.svg" alt="" width="72" height="72" />
      <h1>{title}</h1>
      <p class="muted">{help}</p>
      <div class="row">
        <a class="button primary" href="/">
          {shell_text.play}
        </a>
        {children}
      </div>
    </div>
  );
}
