import type { JSX } from "preact";
import page_text from "#text/tournament_page";
import { in_order } from "../../clubs/in_order";
import { call_api } from "../../net/api";
import { useAnswer } from "../../net/use_answer";
import { has_role, me } from "../../shell/me";
import { address } from "../../shell/router";
import { useStore } from "../../store";
import { Field, Form } from "../../ui/form";
import { has_team_matches, type Tournament } from "../model";
import { is_large } from "../use_tournament";

/** For a reader who has not entered: the way to, or why there is none. */
export function Entering({
  tournament,
  refresh,
}: {
  tournament: Tournament;
  refresh: () => Promise<void>;
}): JSX.Element | null {
  const { id, settings, system, status } = tournament;
  const member = useStore(me);
  const { searchParams } = useStore(address);
  if (member === undefined) return null;
  const is_organiser = has_role(member, "organiser");
  const too_late = system === "knockout" && status !== "open";
  if (too_late) return member && !is_organiser ? <p class="card panel muted">{page_text.draw_made}</p> : null;
  if (settings.entry === "closed")
    return is_organiser ? null : <p class="card panel muted">{page_text.entry_closed}</p>;
  if (!member) {
    return (
      <div class="card panel row">
        <a class="button primary" href={`?${new URLSearchParams([...searchParams, ["log-in", "1"]])}`}>
          {page_text.log_in}
        </a>
        <span class="muted">{page_text.log_in_help}</span>
      </div>
    );
  }

  async function enter(account: string, field: (name: string) => string): Promise<void> {
    const json = { account, team: field("team") || undefined, code: field("code").trim() || undefined };
    await call_api("POST /tournaments/{id}/players", { path: { id }, json });
    await refresh();
  }

  const Teams = is_large(tournament) ? AllTeams : TeamChoice;
  return (
    <div class="card panel entering">
      <Form
        action={page_text.enter}
        tone={is_organiser ? "plain" : "primary"}
        on_submit={(field) => enter(member.player.id!, field)}
      >
        {status === "running" && <p>{page_text.enter_late}</p>}
        {settings.entry === "code" && !is_organiser && (
          <Field label={page_text.code} name="code" autocomplete="off" defaultValue={searchParams.get("code") ?? ""} />
        )}
        {(has_team_matches(settings) || tournament.teams) && <Teams tournament={tournament} />}
      </Form>
    </div>
  );
}

/** The page of a large event holds only the top of its tables. */
function AllTeams({ tournament }: { tournament: Tournament }): JSX.Element {
  const query = { rounds: "none", limit: tournament.teams ? 1 : null } as const;
  const { value } = useAnswer("GET /tournaments/{id}", { path: { id: tournament.id }, query });
  return <TeamChoice tournament={value ?? tournament} />;
}

function TeamChoice({ tournament }: { tournament: Tournament }): JSX.Element {
  const teams = (tournament.teams ?? tournament.standings).filter(({ withdrawn }) => !withdrawn);
  return (
    <label class="field">
      <span>{page_text.team}</span>
      <select name="team" required>
        <option value="">{teams.length > 0 ? page_text.team_choose : page_text.team_none}</option>
        {teams
          .sort((a, b) => in_order(a.name, b.name))
          .map(({ player, name }) => (
            <option key={player} value={player}>
              {name}
            </option>
          ))}
      </select>
    </label>
  );
}
