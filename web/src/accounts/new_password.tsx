import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import accounts_text from "#text/accounts";
import { Refusal } from "../net/protocol";
import { Field } from "../ui/form";
import { is_common } from "./common_passwords";

const shortest_password = 8;

/** A new password is typed twice, as no e-mail can bring back a mistyped one. */
export function NewPassword({ label, again }: { label: string; again: string }): JSX.Element {
  const [typed, set_typed] = useState("");
  const [common, set_common] = useState(false);
  useEffect(() => {
    let wanted = true;
    if (typed.length < shortest_password) set_common(false);
    else void is_common(typed).then((answer) => wanted && set_common(answer));
    return () => void (wanted = false);
  }, [typed]);
  return (
    <>
      <div>
        <Field
          label={label}
          name="new_password"
          type="password"
          autocomplete="new-password"
          onInput={(event) => set_typed(event.currentTarget.value)}
        />
        <div aria-live="polite">{common && <p class="fault common-password">{accounts_text.common_password}</p>}</div>
      </div>
      <Field label={again} name="again" type="password" autocomplete="new-password" />
    </>
  );
}

/** What was typed into `NewPassword`. Fails with a `Refusal` if the two differ. */
export function new_password(field: (name: string) => string): string {
  const password = field("new_password");
  // To the server, too, a letter with its accent is the same as one character or as two.
  if (password.normalize() !== field("again").normalize())
    throw new Refusal("bad_request", { message: accounts_text.differ });
  return password;
}
