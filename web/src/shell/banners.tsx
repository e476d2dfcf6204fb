import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import shell_text from "#text/shell";
import { is_ban } from "../net/protocol";
import { socket } from "../net/socket";
import { is_logged_in } from "../net/token";
import { useStore } from "../store";
import { explain } from "../text/refusals";
import { Notice, report } from "../ui/notice";

/** What the page has to say, over its top edge, or its bottom edge while the clocks are scrolled to the upper half. */
export function Banners(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = () => {
      const clock = document.querySelector(".clock")?.getBoundingClientRect();
      box.current?.toggleAttribute("data-low", Boolean(clock && clock.bottom > 0 && clock.top < innerHeight / 2));
    };
    const sizes = new ResizeObserver(place);
    if (box.current) sizes.observe(box.current);
    addEventListener("scroll", place);
    return () => {
      sizes.disconnect();
      removeEventListener("scroll", place);
    };
  }, []);
  return (
    <div ref={box} class="banners">
      <ConnectionBanner />
      <Notice />
    </div>
  );
}

/** A banned account cannot open its own page, and others may share its device. */
async function make_way(): Promise<void> {
  const { log_out } = await import("../accounts/session");
  await log_out();
}

function ConnectionBanner(): JSX.Element | null {
  const rebuff = useStore(socket.rebuff);
  if (useStore(socket.status) !== "offline") return null;
  return (
    <div class="banner offline" role="alert">
      {rebuff && rebuff.code !== "offline" ? explain(rebuff) : shell_text.offline}
      {is_ban(rebuff) && is_logged_in() ? (
        <button type="button" onClick={() => void make_way().catch(report)}>
          {shell_text.log_out}
        </button>
      ) : (
        <button type="button" onClick={() => socket.reconnect()}>
          {shell_text.retry}
        </button>
      )}
    </div>
  );
}
