import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import site_text from "#text/site";
import { fetch_api } from "../net/api";
import { is_refusal } from "../net/protocol";
import { useStore } from "../store";
import { unsteered } from "../text/direction";
import { confirm } from "../ui/confirm";
import { Form } from "../ui/form";
import { notify, report } from "../ui/notice";
import { useUnsaved } from "../ui/use_unsaved";
import { announcements, refresh_site, type Announcement } from "./follow_site";
import { TextField } from "./text_field";
import { written_moment } from "../accounts/wording";

export function AnnouncementsPanel(): JSX.Element {
  const all = useStore(announcements);
  const heading = useRef<HTMLHeadingElement>(null);
  const [text, set_text] = useState("");
  useUnsaved(text.trim() !== "");

  async function announce(): Promise<void> {
    await fetch_api("POST /announcements", { json: { text: text.trim() } });
    set_text((now) => (now === text ? "" : now));
    await refresh_site();
    notify(site_text.announced);
  }

  async function remove({ id }: Announcement): Promise<void> {
    const question = { title: site_text.withdraw_question, help: site_text.withdraw_help, yes: site_text.remove };
    if (!(await confirm(question))) return;
    await fetch_api("DELETE /announcements/{id}", { path: { id: String(id) } }).catch((error: unknown) => {
      if (!is_refusal(error, "not_found")) throw error;
    });
    await refresh_site();
    heading.current?.focus();
  }

  return (
    <section class="card panel announcements-panel" aria-labelledby="announcements-heading">
      <h2 ref={heading} id="announcements-heading" tabIndex={-1}>
        {site_text.announcements}
      </h2>
      <Form action={site_text.announce} on_submit={announce}>
        <TextField
          label={site_text.new_announcement}
          help={site_text.announcement_help}
          most={500}
          required
          value={text}
          on_input={set_text}
        />
      </Form>
      {all.length > 0 && (
        <ul class="rows">
          {all.map((each) => (
            <li key={each.id} class="entry">
              <div class="about">
                <p id={`announcement-${each.id}`} dir="auto">
                  {unsteered(each.text)}
                </p>
                <small>{written_moment(each.created_at)}</small>
              </div>
              <button
                type="button"
                aria-describedby={`announcement-${each.id}`}
                onClick={() => void remove(each).catch(report)}
              >
                {site_text.remove}
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
