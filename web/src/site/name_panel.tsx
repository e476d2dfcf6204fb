import type { JSX } from "preact";
import { useState } from "preact/hooks";
import shell_text from "#text/shell";
import site_text from "#text/site";
import { Field, Form } from "../ui/form";
import { notify } from "../ui/notice";
import { useUnsaved } from "../ui/use_unsaved";
import { TextField } from "./text_field";
import type { SettingsProps } from "./use_site_settings";

/** Only a field that was typed in is sent, so that another admin's change to the other one stands. */
export function NamePanel({ settings, change }: SettingsProps): JSX.Element {
  const [typed, set_typed] = useState<{ name?: string; welcome?: string }>({});
  const { name = settings.name, welcome = settings.welcome } = typed;
  useUnsaved(name !== settings.name || welcome !== settings.welcome);

  async function save(): Promise<void> {
    await change({ name: typed.name?.trim(), welcome: typed.welcome?.trim() });
    set_typed((now) => (now === typed ? {} : now));
    notify(site_text.saved);
  }

  return (
    <section class="card panel" aria-labelledby="name-heading">
      <h2 id="name-heading">{site_text.name_heading}</h2>
      <Form action={site_text.save} on_submit={save}>
        <Field
          id="site-name"
          label={site_text.name}
          required={false}
          autocapitalize="words"
          autocomplete="off"
          dir="auto"
          placeholder={shell_text.product}
          value={name}
          onInput={({ currentTarget: { value } }) => set_typed((now) => ({ ...now, name: value }))}
        />
        <TextField
          label={site_text.welcome}
          help={site_text.welcome_help}
          most={2000}
          value={welcome}
          on_input={(value) => set_typed((now) => ({ ...now, welcome: value }))}
        />
      </Form>
    </section>
  );
}
