import play_text from "#text/play";
import { follow_challenges } from "../lobby/challenges";
import { keep_seeking } from "../lobby/seeking";
import { follow_reports } from "../moderation/open_reports";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { follow_blocks } from "../people/blocks";
import { follow_inbox } from "../people/inbox";
import { notify } from "../ui/notice";
import { follow_arrivals } from "./arrivals";
import { follow_view } from "./in_view";
import { follow_own_games } from "./own_games";
import { follow_recent_variants } from "./recent_variants";
import { follow_rounds } from "./rounds";
import { follow_seen } from "./seen";

/** Listens for what can happen to a player on any page. */
export function start_online(): void {
  follow_view();
  follow_own_games();
  follow_seen();
  follow_arrivals();
  follow_rounds();
  follow_recent_variants();
  follow_challenges();
  follow_reports();
  follow_inbox();
  follow_blocks();
  keep_seeking();
  socket.expulsions.add(() =>
    notify(site.value.members_only ? play_text.pairing_shut_out : play_text.pairing_logged_out),
  );
}
