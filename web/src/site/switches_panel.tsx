import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import site_text from "#text/site";
import { listed } from "../text/language";
import { with_elements } from "../text/with_elements";
import { confirm } from "../ui/confirm";
import { report } from "../ui/notice";
import type { Change, SettingsProps, SiteSettings } from "./use_site_settings";

type Switch = "school" | "members_only" | "registration" | "private_games" | "chat";

/** What the school's switch sets when it goes on. It sets the opposite when it goes off. */
const of_a_school = { members_only: true, private_games: true, chat: false };

/** Whether to go ahead. Shutting guests out ends their visit, and letting them in shows them the club. */
function agreed(name: Switch, on: boolean, { members_only }: SiteSettings): Promise<boolean> | boolean {
  if ((name !== "school" && name !== "members_only") || on === members_only) return true;
  const way = on ? "on" : "off";
  return confirm({
    title: site_text[`${name}_${way}_question`],
    help: site_text[`${name}_${way}_help`],
    yes: site_text[`turn_${way}`],
  });
}

/** Each switch takes effect as it is flipped. */
export function SwitchesPanel({ settings, change }: SettingsProps): JSX.Element {
  const [pending, set_pending] = useState<Change>({});
  const shown = { ...settings, ...pending };
  const is_fixed = (name: string) => settings.fixed.includes(name);
  const in_the_way = (["members_only", "private_games", "chat"] as const).filter(
    (name) => is_fixed(name) && (settings.school || settings[name] !== of_a_school[name]),
  );

  async function apply(fields: Change, go_ahead: Promise<boolean> | boolean = true): Promise<void> {
    set_pending(fields);
    if (await go_ahead) await change(fields).catch(report);
    set_pending((now) => (now === fields ? {} : now));
  }

  const fixed_note = (name: string) =>
    is_fixed(name) &&
    with_elements(site_text.fixed, {
      setting: <code>{name}</code>,
      variable: <code>{`CROWNHEAD_${name.toUpperCase()}`}</code>,
    });
  const row = (name: Switch, fixed: ComponentChildren = fixed_note(name)) => (
    <li>
      <label class="setting">
        <span>{site_text[`switch_${name}`]}</span>
        <input
          id={`switch-${name}`}
          type="checkbox"
          role="switch"
          aria-describedby={`about-${name}`}
          checked={shown[name]}
          disabled={Boolean(fixed)}
          onChange={({ currentTarget: { checked } }) =>
            void apply({ [name]: checked }, agreed(name, checked, settings))
          }
        />
      </label>
      <About name={name} fixed={fixed} />
    </li>
  );
  const school_fixed =
    in_the_way.length > 0 &&
    site_text.school_fixed({ switches: listed(in_the_way.map((name) => site_text[`switch_${name}`])) });

  function close_registration(): void {
    document.getElementById("switch-registration")?.focus();
    void apply({ registration: false });
  }

  return (
    <section class="card panel switches" aria-labelledby="switches-heading">
      <h2 id="switches-heading">{site_text.switches}</h2>
      <p class="help">{site_text.switches_help}</p>
      <ul class="rows school">{row("school", school_fixed)}</ul>
      <div aria-live="polite">
        {settings.members_only && settings.registration && (
          <div class="caution">
            <p>{site_text.registration_open}</p>
            {!is_fixed("registration") && (
              <button type="button" class="primary" onClick={close_registration}>
                {site_text.close_registration}
              </button>
            )}
          </div>
        )}
      </div>
      <ul class="rows">
        {row("registration")}
        {row("members_only")}
        {row("private_games")}
        {row("chat")}
        <li>
          <label class="setting">
            <span>{site_text.switch_uploads}</span>
            <select
              aria-describedby="about-uploads"
              value={shown.uploads}
              disabled={is_fixed("uploads")}
              onChange={(event) => void apply({ uploads: event.currentTarget.value as SiteSettings["uploads"] })}
            >
              {(["anyone", "accounts", "nobody"] as const).map((who) => (
                <option key={who} value={who}>
                  {site_text[`uploads_${who}`]}
                </option>
              ))}
            </select>
          </label>
          <About name="uploads" fixed={fixed_note("uploads")} />
        </li>
      </ul>
    </section>
  );
}

function About({ name, fixed }: { name: Switch | "uploads"; fixed: ComponentChildren }): JSX.Element {
  return (
    <div id={`about-${name}`}>
      <p class="help">{site_text[`about_${name}`]}</p>
      {fixed && <p class="fixed">{fixed}</p>}
    </div>
  );
}
