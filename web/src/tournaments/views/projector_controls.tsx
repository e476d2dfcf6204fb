import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import views_text from "#text/tournament_views";
import { IconButton } from "../../ui/icon";
import { tournament_path } from "../paths";
import type { SlideShow } from "./use_slide_show";

const idle_ms = 4000;

/** Whether the pointer and the keys have been left alone for a while. */
function useIdle(): boolean {
  const [idle, set_idle] = useState(false);
  useEffect(() => {
    let timer = 0;
    const stir = () => {
      set_idle(false);
      clearTimeout(timer);
      timer = setTimeout(() => set_idle(true), idle_ms);
    };
    const kinds = ["pointermove", "pointerdown", "keydown"];
    for (const kind of kinds) addEventListener(kind, stir);
    stir();
    return () => {
      clearTimeout(timer);
      for (const kind of kinds) removeEventListener(kind, stir);
    };
  }, []);
  return idle;
}

function leave_full_screen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

/** Keeps the screen on, where the browser can, and gives it back whole on leaving. */
function useScreen(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // A browser drops the lock whenever the tab is hidden.
    const keep_awake = () => {
      if (!document.hidden && "wakeLock" in navigator)
        lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    keep_awake();
    document.addEventListener("visibilitychange", keep_awake);
    return () => {
      document.removeEventListener("visibilitychange", keep_awake);
      void lock?.then((held) => held?.release());
      leave_full_screen();
    };
  }, []);
}

interface ControlsProps {
  id: string;
  show: SlideShow;
  /** Only an organiser has this choice. */
  joining?: { shown: boolean; set: (shown: boolean) => void };
}

/** The projector's buttons, which fade while nobody touches the computer. */
export function ProjectorControls({ id, show, joining }: ControlsProps): JSX.Element {
  useScreen();
  const toggle_full_screen = () =>
    document.fullscreenElement
      ? leave_full_screen()
      : void document.documentElement.requestFullscreen().catch(() => {});
  return (
    <div class="projector-controls row" data-idle={useIdle() || undefined}>
      <IconButton icon="previous" label={views_text.previous} onClick={() => show.turn(-1)} />
      <IconButton
        icon={show.held ? "play" : "pause"}
        label={show.held ? views_text.turn_pages : views_text.hold_page}
        onClick={() => show.hold(!show.held)}
      />
      <IconButton icon="next" label={views_text.next} onClick={() => show.turn(1)} />
      {joining && (
        <label class="tick">
          <input
            type="checkbox"
            checked={joining.shown}
            onChange={(event) => joining.set(event.currentTarget.checked)}
          />
          {views_text.show_joining}
        </label>
      )}
      {document.fullscreenEnabled && (
        <button type="button" onClick={toggle_full_screen}>
          {views_text.full_screen}
        </button>
      )}
      <a class="button" href={tournament_path(id)}>
        {views_text.back}
      </a>
    </div>
  );
}
