import type { JSX } from "preact";
import { useState } from "preact/hooks";
import groups_text from "#text/groups";
import members_text from "#text/members";
import { GameEntry } from "../accounts/recent_games";
import { game_path } from "../game/table";
import { call_api } from "../net/api";
import { has_role, useMe } from "../shell/me";
import { isolated } from "../text/direction";
import { explain } from "../text/refusals";
import { confirm } from "../ui/confirm";
import { report } from "../ui/notice";
import { PlayerName } from "../ui/player_name";
import { may_reset, reset_password, type Group, type Pupil } from "./new_passwords";
import { member_path } from "./paths";
import { usePages } from "./use_pages";

interface RosterProps {
  group: Group;
  refresh: () => void;
}

/** A group's members, with who is online and playing. A row opens to what the asker may do for that member. */
export function Roster({ group, refresh }: RosterProps): JSX.Element {
  const [opened, open] = useState<string | null>(null);
  const is_admin = has_role(useMe(), "admin");
  const { members } = group;
  const counts = {
    members: members.length,
    online: members.filter(({ online }) => online).length,
    playing: members.filter(({ game }) => game).length,
  };
  return (
    <section class="card panel roster" aria-labelledby="roster">
      <h2 id="roster">{groups_text.roster(counts)}</h2>
      {members.length === 0 && <p class="nothing">{groups_text.empty}</p>}
      <ul class="rows">
        {members.map((pupil) => {
          const { player, full_name, role, leader, online, game, in_care } = pupil;
          const name = isolated(player.name);
          const is_open = opened === player.id;
          return (
            <li key={player.id}>
              <div class="entry">
                <span class={online ? "presence here" : "presence"} />
                <span class="about">
                  <PlayerName player={player} /> {leader && <span class="tag">{members_text.leader}</span>}{" "}
                  {role !== "member" && <span class="tag">{members_text[`role_${role}`]}</span>}
                  <small>
                    <bdi>{full_name}</bdi>
                  </small>
                </span>
                {game ? (
                  <a href={game_path(game)} aria-label={groups_text.watch({ name })}>
                    {groups_text.playing}
                  </a>
                ) : (
                  <small>{online ? members_text.online : groups_text.away}</small>
                )}
                {(in_care || is_admin) && (
                  <button
                    type="button"
                    aria-expanded={is_open}
                    aria-label={groups_text.manage_one({ name })}
                    onClick={() => open(is_open ? null : player.id)}
                  >
                    {groups_text.manage}
                  </button>
                )}
              </div>
              {is_open && <Care group={group} pupil={pupil} refresh={refresh} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Care({ group, pupil, refresh }: RosterProps & { pupil: Pupil }): JSX.Element {
  const asker = useMe();
  const { player, leader, in_care } = pupil;
  const path = { id: group.id, player: player.id! };
  const act = (action: () => Promise<unknown>) => () => void action().catch(report).finally(refresh);

  async function reset(): Promise<void> {
    if (await may_reset(player)) await reset_password(group, pupil);
  }

  async function remove(): Promise<void> {
    const question = {
      title: groups_text.remove_title({ name: isolated(player.name), group: isolated(group.name) }),
      help: groups_text.remove_help,
      yes: members_text.remove,
    };
    if (!(await confirm(question))) return;
    await call_api("DELETE /groups/{id}/members/{player}", { path });
    document.getElementById("content")?.focus({ preventScroll: true });
  }

  const lead = () => call_api("PUT /groups/{id}/members/{player}", { path, json: { leader: !leader } });

  return (
    <div class="care">
      <div class="row">
        {in_care && player.id !== asker?.player.id && (
          <button type="button" onClick={act(reset)}>
            {members_text.reset}
          </button>
        )}
        {has_role(asker, "admin") && (
          <>
            <button type="button" onClick={act(lead)}>
              {leader ? groups_text.unmake_leader : groups_text.make_leader}
            </button>
            <a class="button" href={member_path(player)}>
              {members_text.details}
            </a>
          </>
        )}
        <button type="button" class="danger" onClick={act(remove)}>
          {groups_text.remove}
        </button>
      </div>
      {in_care && <Games group={group} pupil={pupil} />}
    </div>
  );
}

function Games({ group, pupil: { player, game } }: { group: Group; pupil: Pupil }): JSX.Element {
  const path = { id: group.id, player: player.id! };
  const { pages, error, more } = usePages(game ?? "", (cursor) =>
    call_api("GET /groups/{id}/members/{player}/games", { path, query: { cursor } }),
  );
  const games = pages?.flatMap(({ games }) => games).filter(({ status }) => status !== "waiting");
  return (
    <>
      <h3>{groups_text.games}</h3>
      {error !== undefined && <p class="fault">{explain(error)}</p>}
      {games?.length === 0 && <p class="help">{groups_text.no_games}</p>}
      <ul class="rows">
        {games?.map((each) => (
          <li key={each.id}>
            <GameEntry game={each} player={player} />
          </li>
        ))}
      </ul>
      {more && (
        <button type="button" onClick={more}>
          {members_text.more}
        </button>
      )}
    </>
  );
}
