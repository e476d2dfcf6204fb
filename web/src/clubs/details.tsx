import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import membership_text from "#text/membership";
import type { Member } from "../shell/me";
import { Field, Form } from "../ui/form";
import { notify } from "../ui/notice";
import { useUnsaved } from "../ui/use_unsaved";

/** A member's personal fields, as they are typed. */
export type Typed = Record<"full_name" | "federation_number" | "rating", string>;

export interface Details {
  full_name: string;
  federation_number: string;
  rating: number | null;
}

export const no_details: Typed = { full_name: "", federation_number: "", rating: "" };

export function typed_of({ full_name, federation_number, rating }: Member): Typed {
  return { full_name: full_name ?? "", federation_number: federation_number ?? "", rating: String(rating ?? "") };
}

export function details_of({ full_name, federation_number, rating }: Typed): Details {
  return {
    full_name: full_name.trim(),
    federation_number: federation_number.trim(),
    rating: rating === "" ? null : Number(rating),
  };
}

interface DetailFieldsProps {
  value: Typed;
  on_change: (change: Partial<Typed>) => void;
}

export function DetailFields({ value, on_change }: DetailFieldsProps): JSX.Element {
  const of = (name: keyof Typed) => ({
    label: membership_text[name],
    name,
    required: false,
    autocomplete: "off",
    value: value[name],
    onInput: (event: JSX.TargetedEvent<HTMLInputElement>) => on_change({ [name]: event.currentTarget.value }),
  });
  return (
    <>
      <Field {...of("full_name")} autocapitalize="words" />
      <div class="side-by-side">
        <Field {...of("federation_number")} />
        <Field {...of("rating")} type="number" inputMode="numeric" min={0} />
      </div>
    </>
  );
}

interface DetailsFormProps {
  member: Member;
  /** Resolves once `member` has the new details. */
  save: (details: Details) => Promise<unknown>;
  children?: ComponentChildren;
}

/** Only the fields that were typed in are held, so the others follow changes that are made elsewhere. */
export function DetailsForm({ member, save, children }: DetailsFormProps): JSX.Element {
  const [edits, set_edits] = useState<Partial<Typed>>({});
  const stored = typed_of(member);
  const value = { ...stored, ...edits };
  useUnsaved(JSON.stringify(value) !== JSON.stringify(stored));

  async function submit(): Promise<void> {
    await save(details_of(value));
    set_edits((now) => (now === edits ? {} : now));
    notify(membership_text.saved);
  }

  return (
    <Form action={membership_text.save} tone="plain" on_submit={submit}>
      <DetailFields value={value} on_change={(change) => set_edits({ ...edits, ...change })} />
      {children}
    </Form>
  );
}
