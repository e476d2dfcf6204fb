import type { JSX } from "preact";
import moderation_text from "#text/moderation";
import { call_api } from "../net/api";
import type { Player } from "../net/protocol";
import type { InputOf, Schema } from "../net/wire";
import { written_moment } from "../accounts/wording";
import { Listeners } from "../store";
import { notify, report } from "../ui/notice";
import { player_in_words } from "../ui/player_wording";

export type Sanction = "warn" | "mute" | "ban";
type Sanctions = Schema<"sanctions">;

/** Told when this tab has imposed or lifted one, of which the socket says nothing. */
export const sanction_changes = new Listeners();

/** Imposes or lifts a sanction, and says so. Fails with a `Refusal`. */
export async function sanction(player: Player, json: InputOf<"POST /players/{id}/sanctions">["json"]): Promise<void> {
  await call_api("POST /players/{id}/sanctions", { path: { id: player.id! }, json });
  notify(moderation_text[`done_${json.kind}`]({ name: player_in_words(player) }));
  sanction_changes.tell();
}

/** The mute and the ban that are in force, if any. */
export function Standing({ sanctions }: { sanctions: Sanctions }): JSX.Element {
  const mark = (state: "muted" | "banned") => {
    const until = sanctions[`${state}_until`];
    return (
      sanctions[state] && (
        <strong class="standing">
          {until
            ? moderation_text[`${state}_until`]({ moment: written_moment(until) })
            : moderation_text[`${state}_for_good`]}
        </strong>
      )
    );
  };
  return (
    <>
      {mark("muted")}
      {mark("banned")}
    </>
  );
}

interface SanctionButtonsProps {
  player: Player;
  sanctions: Sanctions;
  /** Opens the dialog. Lifting a sanction needs none. */
  on_choose: (kind: Sanction) => void;
}

export function SanctionButtons({ player, sanctions, on_choose }: SanctionButtonsProps): JSX.Element {
  const impose = (kind: Sanction) => (
    <button type="button" aria-haspopup="dialog" onClick={() => on_choose(kind)}>
      {moderation_text[`do_${kind}`]}
    </button>
  );
  const lift = (kind: "unmute" | "unban") => (
    <button type="button" onClick={() => void sanction(player, { kind }).catch(report)}>
      {moderation_text[`do_${kind}`]}
    </button>
  );
  return (
    <>
      {impose("warn")}
      {sanctions.muted ? lift("unmute") : impose("mute")}
      {sanctions.banned ? lift("unban") : impose("ban")}
    </>
  );
}
