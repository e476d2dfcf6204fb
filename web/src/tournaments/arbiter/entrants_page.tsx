import type { JSX } from "preact";
import entrants_text from "#text/entrants";
import tournament_text from "#text/tournament";
import { QrCode } from "../../game/qr_code";
import { public_link } from "../../net/site";
import type { PageProps } from "../../shell/page";
import { copy_text } from "../../ui/clipboard";
import { Field } from "../../ui/form";
import { TournamentFrame } from "../frame";
import { join_path } from "../paths";
import { useTournament } from "../use_tournament";
import { AddEntrant } from "./add_entrant";
import { AddMany } from "./add_many";
import { desk_of, type Desk } from "./desk";
import { AddTeam, EntrantList } from "./entrant_list";
import "../../clubs/clubs.css";
import "./arbiter.css";

/** `/tournaments/ID/entrants`: who takes part, and the ways to enter more. */
export function EntrantsPage({ params: [id = ""] }: PageProps): JSX.Element {
  const live = useTournament(id, { always: true, rounds: "none" });
  return (
    <TournamentFrame live={live} title={tournament_text.tab_entrants} for_organisers>
      {(tournament) => <Entrants key={id} desk={desk_of(tournament, live.refresh)} />}
    </TournamentFrame>
  );
}

function Entrants({ desk }: { desk: Desk }): JSX.Element {
  const { status, settings, code } = desk.tournament;
  return (
    <div class="club-columns entrants">
      <EntrantList desk={desk} />
      {status !== "finished" && (
        <div class="stack">
          {settings.team_boards && <AddTeam desk={desk} />}
          <section class="card panel" aria-labelledby="add-entrant">
            <h2 id="add-entrant">{entrants_text.add_title}</h2>
            <AddEntrant desk={desk} />
          </section>
          <AddMany desk={desk} />
          {settings.entry === "code" && code && <EntryCode code={code} />}
        </div>
      )}
    </div>
  );
}

function EntryCode({ code }: { code: string }): JSX.Element {
  const link = public_link(join_path(code));
  return (
    <section class="card panel" aria-labelledby="entry-code">
      <h2 id="entry-code">{entrants_text.code_title}</h2>
      <div class="online-form">
        <p class="help">{entrants_text.code_help}</p>
        <p class="join-code">{code}</p>
        <Field label={entrants_text.code_link} readOnly value={link} onFocus={(e) => e.currentTarget.select()} />
        <button type="button" onClick={() => void copy_text(link)}>
          {entrants_text.code_copy}
        </button>
        <QrCode link={link} label={entrants_text.code_qr} />
      </div>
    </section>
  );
}
