import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import membership_text from "#text/membership";
import { Field, Form } from "../ui/form";
import { notify } from "../ui/notice";
import { useUnsaved } from "../ui/use_unsaved";

interface RenameFormProps {
  label: string;
  action: string;
  name: string;
  save: (name: string) => Promise<unknown>;
  children?: ComponentChildren;
}

export function RenameForm({ label, action, name, save, children }: RenameFormProps): JSX.Element {
  const [typed, set_typed] = useState<string>();
  useUnsaved((typed ?? name) !== name);

  async function submit(): Promise<void> {
    if (typed !== undefined && typed.trim() !== name) await save(typed.trim());
    set_typed(undefined);
    notify(membership_text.saved);
  }

  return (
    <Form action={action} tone="plain" on_submit={submit}>
      <Field label={label} autocomplete="off" value={typed ?? name} onInput={(e) => set_typed(e.currentTarget.value)} />
      {children}
    </Form>
  );
}
