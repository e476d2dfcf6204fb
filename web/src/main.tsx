import "./theme.css";
import { render } from "preact";
import { follow_cards } from "./clubs/card_link";
import { back_off_ms } from "./net/back_off";
import { load_site } from "./net/site";
import { socket } from "./net/socket";
import { load_variants } from "./net/variants";
import { start_online } from "./play/start";
import { App } from "./shell/app";
import { follow_me } from "./shell/me";
import { start_router } from "./shell/router";
import { start_theme } from "./shell/theme";
import { follow_updates } from "./shell/update";
import { follow_site } from "./site/follow_site";
import { language } from "./text/language";
import { load_server_text } from "./text/refusals";
import { guard_clicks } from "./ui/click_guard";

/** What the board does not need waits this long, to leave the line to the first move. */
const settled_ms = 3000;

function show(ready: boolean): void {
  render(<App ready={ready} />, document.getElementById("app")!);
}

function load(failures: number): void {
  Promise.all([load_variants(), load_site()]).then(
    () => {
      show(true);
      setTimeout(() => void load_server_text(), settled_ms);
    },
    () => setTimeout(() => load(failures + 1), back_off_ms(failures)),
  );
}

document.documentElement.lang = language;
start_theme();
guard_clicks();
follow_cards();
start_router();
start_online();
follow_me();
follow_site();
follow_updates();
socket.start();
show(false);
load(0);
