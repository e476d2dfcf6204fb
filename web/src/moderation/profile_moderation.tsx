import type { JSX } from "preact";
import report_tools_text from "#text/report_tools";
import { is_cpu, type Player } from "../net/protocol";
import { has_role, useMe } from "../shell/me";
import { record_path } from "./paths";
import { ReportPlace, ReportPlayer } from "./reporting";

/** On a profile: reporting the player, and for a moderator the way to their record. */
export function ProfileModeration({ player }: { player: Player }): JSX.Element {
  const moderates = has_role(useMe(), "moderator") && !is_cpu(player);
  return (
    <>
      <div class="row profile-moderation">
        <ReportPlayer player={player} />
        {moderates && (
          <a class="button quiet" href={record_path(player)}>
            {report_tools_text.moderate}
          </a>
        )}
      </div>
      <ReportPlace id={player.id} />
    </>
  );
}
