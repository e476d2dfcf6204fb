import type { JSX } from "preact";
import site_text from "#text/site";
import { AnnouncementsPanel } from "./announcements_panel";
import { FirstSteps } from "./first_steps";
import { LoadFailure } from "./load_failure";
import { LogoPanel } from "./logo_panel";
import { NamePanel } from "./name_panel";
import { StaffFrame } from "./staff_frame";
import { SwitchesPanel } from "./switches_panel";
import { useSiteSettings } from "./use_site_settings";
import { VariantsPanel } from "./variants_panel";
import "./site.css";

/** `/admin`: the site's name and look, its switches, its announcements and its variants. */
export function SitePage(): JSX.Element {
  return (
    <StaffFrame role="admin" title={site_text.title}>
      <Panels />
    </StaffFrame>
  );
}

function Panels(): JSX.Element | null {
  const { settings, change, error, refresh } = useSiteSettings();
  if (!settings) return <LoadFailure error={error} retry={refresh} />;
  return (
    <div class="stack">
      <FirstSteps settings={settings} />
      <div class="account-columns">
        <div class="stack">
          <NamePanel settings={settings} change={change} />
          <LogoPanel />
        </div>
        <div class="stack">
          <SwitchesPanel settings={settings} change={change} />
        </div>
      </div>
      <AnnouncementsPanel />
      <VariantsPanel settings={settings} change={change} />
    </div>
  );
}
