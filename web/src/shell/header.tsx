import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import shell_text from "#text/shell";
import { AccountLink } from "../accounts/account_link";
import { GroupsLink } from "../clubs/groups_link";
import { Attention } from "../play/attention";
import { routes, type Route } from "../routes";
import { change_settings, settings } from "../settings";
import { Brand } from "../site/brand";
import { StaffLink } from "../site/staff_link";
import { play_sound } from "../sound";
import { useStore } from "../store";
import { IconButton } from "../ui/icon";
import { is_dark } from "./theme";

/** Following the link would replace the ply or the invite code in the address. */
function skip(event: Event): void {
  event.preventDefault();
  document.getElementById("content")?.focus();
}

export function Header({ current, with_menu }: { current?: Route; with_menu: boolean }): JSX.Element {
  const { sound } = useStore(settings);
  const dark = useStore(is_dark);
  const [open, set_open] = useState(false);

  useEffect(() => {
    const close_from_outside = ({ target }: Event) => (target as Element).closest("nav, .menu") ?? set_open(false);
    addEventListener("pointerdown", close_from_outside);
    return () => removeEventListener("pointerdown", close_from_outside);
  }, []);

  function toggle_sound(): void {
    change_settings({ sound: !sound });
    play_sound("move");
  }

  return (
    <header class="site-header" onKeyDown={(event) => event.key === "Escape" && set_open(false)}>
      <a class="skip" href="#content" onClick={skip}>
        {shell_text.skip}
      </a>
      <Brand />
      {with_menu && (
        <>
          <IconButton
            class="menu"
            icon="menu"
            label={shell_text.menu}
            aria-expanded={open}
            onClick={() => set_open(!open)}
          />
          <nav class={open ? "open" : undefined} aria-label={shell_text.navigation} onClick={() => set_open(false)}>
            {routes.map(
              (route) =>
                route.nav && (
                  <a key={route.nav.href} href={route.nav.href} aria-current={route === current ? "page" : undefined}>
                    {route.nav.label}
                  </a>
                ),
            )}
            <StaffLink />
            <GroupsLink />
            <AccountLink />
          </nav>
          <Attention />
        </>
      )}
      <IconButton
        icon={sound ? "sound" : "mute"}
        label={shell_text.sound}
        aria-pressed={sound}
        onClick={toggle_sound}
      />
      <IconButton
        icon={dark ? "moon" : "sun"}
        label={shell_text.dark_theme}
        aria-pressed={dark}
        onClick={() => change_settings({ theme: dark ? "light" : "dark" })}
      />
    </header>
  );
}
