import type { ComponentChild, JSX } from "preact";
import acts_text from "#text/acts";
import { variant_name } from "../board/wording";
import { game_path } from "../game/table";
import { find_variant } from "../net/variants";
import type { Schema } from "../net/wire";
import { unsteered } from "../text/direction";
import { listed } from "../text/language";
import { look_up } from "../text/look_up";
import { with_elements } from "../text/with_elements";
import { PlayerName } from "../ui/player_name";
import { written_moment } from "../accounts/wording";

type Act = Schema<"act">;
type Part = "by" | "player" | "game" | "group" | "until" | "detail" | "role" | "changes";
type Message = (parts: Record<Part, string>) => string;

/** Most actions have one sentence. These have several, by what the act holds. */
function message_of({ action, by, player, until, detail }: Act): Message {
  switch (action) {
    case "mute":
    case "ban":
      return until ? acts_text[`${action}_until`] : acts_text[action];
    case "unmute":
    case "unban":
      return !by && detail === "expired" ? acts_text[`${action}_expired`] : acts_text[action];
    case "add_account":
      return detail && detail !== "member" ? acts_text.add_staff : acts_text.add_account;
    case "rename":
      return detail ? acts_text.rename : acts_text.rename_deleted;
    case "refund":
      return player
        ? (parts) => acts_text.refund_opponents({ ...parts, points: Number(detail) })
        : acts_text.refund_game;
    case "close_report":
    case "reopen_report":
      return player ? acts_text[`${action}_on_player`] : acts_text[`${action}_on_game`];
    case "import_members":
      return (parts) => acts_text.import_members({ ...parts, rows: Number(detail) });
    case "edit_group":
      return (parts) => acts_text.edit_group({ ...parts, what: detail });
    case "correct_result":
      return (parts) => acts_text.correct_result({ ...parts, ...corrected_board(detail) });
    case "add_to_group":
      return detail === "leader" ? acts_text.add_leader : acts_text.add_to_group;
    case "change_logo":
      return detail === "removed" ? acts_text.remove_logo : acts_text.change_logo;
    default:
      return acts_text[action];
  }
}

/** The server writes it as `Club night, 2.1`. */
function corrected_board(detail: string): Record<"name" | "round" | "board", string> {
  const [, name = detail, round = "?", board = "?"] = /^(.*), (\d+)\.(\d+)$/.exec(detail) ?? [];
  return { name, round, board };
}

/** The server writes them as `chat=false, name, variants=thai dameo`. */
function site_changes(detail: string): string {
  return listed(detail.split(", ").map(site_change));
}

function site_change(change: string): string {
  const [name, value = ""] = change.split("=");
  if (name !== "variants" || value === "all") return look_up(acts_text, `site_${change.replace("=", "_")}`) ?? change;
  const names = value.split(" ").map((id) => {
    const variant = find_variant(id);
    return variant ? variant_name(variant) : id;
  });
  return acts_text.site_variants({ variants: listed(names) });
}

/** One privileged act as a sentence, with links to its players and its game. */
export function ActSentence({ act }: { act: Act }): JSX.Element {
  const { action, by, player, game, group, until, detail } = act;
  const parts: Record<Part, ComponentChild> = {
    by: by ? <PlayerName player={by} /> : acts_text.the_operator,
    player: player && <PlayerName player={player} />,
    game: game && (action === "remove_game" ? game : <a href={game_path(game)}>{acts_text.a_game}</a>),
    group: <bdi>{group}</bdi>,
    until: until && written_moment(until),
    detail: <bdi>{unsteered(action === "correct_result" ? corrected_board(detail).name : detail)}</bdi>,
    role: look_up(acts_text, `role_${detail}`),
    changes: action === "change_site" && site_changes(detail),
  };
  const has_reason = by && detail && ["warn", "mute", "unmute", "ban", "unban"].includes(action);
  return (
    <>
      {with_elements<Part>(message_of(act), parts)}
      {has_reason && <> {with_elements<Part>(acts_text.reason, parts)}</>}
    </>
  );
}
