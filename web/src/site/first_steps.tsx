import type { JSX } from "preact";
import { useState } from "preact/hooks";
import site_text from "#text/site";
import { useAnswer } from "../net/use_answer";
import { load, save } from "../storage";
import { IconButton } from "../ui/icon";
import type { SiteSettings } from "./use_site_settings";

/** From an empty server to a class that plays. It shows until it is dismissed on this browser. */
export function FirstSteps({ settings }: { settings: SiteSettings }): JSX.Element | null {
  const [hidden, set_hidden] = useState(() => load("first_steps", { hidden: false }).hidden);
  function hide(): void {
    save("first_steps", { hidden: true });
    set_hidden(true);
    document.getElementById("content")?.focus();
  }
  return hidden ? null : <Steps settings={settings} hide={hide} />;
}

function Steps({ settings, hide }: { settings: SiteSettings; hide: () => void }): JSX.Element {
  const accounts = useAnswer("GET /members").value?.total ?? 0;
  const steps = [
    { step: "name", href: "#site-name", done: settings.name !== "" },
    { step: "school", href: "#switch-school", done: settings.school },
    { step: "list", href: "/admin/members/import", done: accounts > 1 },
    { step: "seat", href: "/admin/groups", done: false },
  ] as const;

  /** Following the link would add a step to the history, and would not focus the field in every browser. */
  function go_to_field(event: Event, href: string): void {
    event.preventDefault();
    const field = document.querySelector<HTMLElement>(href);
    field?.scrollIntoView({ block: "center" });
    field?.focus();
  }

  return (
    <section class="card panel first-steps" aria-labelledby="steps-heading">
      <h2 id="steps-heading">{site_text.steps}</h2>
      <IconButton icon="close" label={site_text.hide_steps} onClick={hide} />
      <ol>
        {steps.map(({ step, href, done }) => (
          <li key={step} class={done ? "done" : undefined}>
            <a href={href} onClick={href.startsWith("#") ? (event) => go_to_field(event, href) : undefined}>
              {site_text[`step_${step}`]}
            </a>
            {done && <span class="visually-hidden">{site_text.step_done}</span>}
            <p class="help">{site_text[`step_${step}_help`]}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
