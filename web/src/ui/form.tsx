import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../text/refusals";

interface FormProps {
  /** The label of the button that sends the form. */
  action: string;
  /** Gets the text of a field by its name. If it fails, the form says why and keeps what was typed. */
  on_submit: (field: (name: string) => string) => Promise<unknown>;
  /** Other buttons, before that one. */
  buttons?: ComponentChildren;
  tone?: "primary" | "danger" | "plain";
  /** What to say if the answer is slow to come. */
  waiting?: string;
  children: ComponentChildren;
}

const patience_ms = 1500;

/** A form that is sent once at a time. */
export function Form({ action, on_submit, buttons, tone = "primary", waiting, children }: FormProps): JSX.Element {
  const [busy, set_busy] = useState(false);
  const [slow, set_slow] = useState(false);
  const [failure, set_failure] = useState("");

  async function submit(form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    set_busy(true);
    set_failure("");
    const timer = setTimeout(() => set_slow(true), patience_ms);
    try {
      await on_submit((name) => (data.get(name) as string | null) ?? "");
      for (const secret of form.querySelectorAll<HTMLInputElement>("[type=password]")) {
        secret.value = "";
        secret.dispatchEvent(new Event("input"));
      }
    } catch (error) {
      set_failure(explain(error));
    }
    clearTimeout(timer);
    set_slow(false);
    set_busy(false);
  }

  return (
    <form
      class="online-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void submit(event.currentTarget);
      }}
    >
      {children}
      {failure && (
        <p class="fault" role="alert">
          {failure}
        </p>
      )}
      {slow && waiting && <p role="alert">{waiting}</p>}
      <div class={buttons ? "row end" : "row"}>
        {buttons}
        <button type="submit" class={tone} aria-disabled={busy}>
          {action}
        </button>
      </div>
    </form>
  );
}

type InputProps = { label: string } & InputHTMLAttributes<HTMLInputElement>;

export function Field({ label, ...rest }: InputProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input required autocapitalize="off" spellcheck={false} {...rest} />
    </label>
  );
}

export function Tick({ label, ...rest }: InputProps): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" {...rest} />
      {label}
    </label>
  );
}
