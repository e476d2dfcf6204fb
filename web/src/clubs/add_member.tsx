import type { JSX } from "preact";
import { useState } from "preact/hooks";
import accounts_text from "#text/accounts";
import members_text from "#text/members";
import { call_api } from "../net/api";
import type { Role } from "../shell/me";
import { Field, Form, Tick } from "../ui/form";
import { useUnsaved } from "../ui/use_unsaved";
import { add_cards, card_of } from "./card_stack";
import { DetailFields, details_of, no_details } from "./details";
import { RoleSelect } from "./role_select";

const blank = { ...no_details, name: "", role: "member" as Role, bot: false };

/** Makes one account, and its log-in card. */
export function AddMember({ on_added }: { on_added: () => void }): JSX.Element {
  const [form, set_form] = useState(blank);
  const change = (fields: Partial<typeof blank>) => set_form({ ...form, ...fields });
  const { name, bot } = form;
  const role = bot ? "member" : form.role;
  useUnsaved(Boolean(name || form.full_name || form.federation_number || form.rating));

  async function add(): Promise<void> {
    const json = { ...details_of(form), name: name.trim(), role, bot };
    const { member, password } = await call_api("POST /members", { json });
    add_cards([card_of(member, password)]);
    set_form(blank);
    on_added();
  }

  return (
    <section class="card panel" aria-labelledby="add-member">
      <h2 id="add-member">{members_text.add_title}</h2>
      <Form action={members_text.add} tone="plain" on_submit={add}>
        <Field
          label={members_text.name}
          id="new-name"
          autocomplete="off"
          value={name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <DetailFields value={form} on_change={change} />
        <Tick label={accounts_text.bot} checked={bot} onChange={(e) => change({ bot: e.currentTarget.checked })} />
        {!bot && <RoleSelect value={role} on_change={(role) => change({ role })} />}
        <p class="help">{members_text.add_help}</p>
      </Form>
    </section>
  );
}
