import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import moderation_text from "#text/moderation";
import type { Player } from "../net/protocol";
import type { Schema } from "../net/wire";
import { written_moment } from "../accounts/wording";
import { unsteered } from "../text/direction";
import { with_elements } from "../text/with_elements";
import { PlayerName } from "../ui/player_name";
import { record_path, reports_about_path } from "./paths";
import { ReportedGame } from "./reported_game";
import { Standing } from "./sanctions";

export type Report = Schema<"report">;

function RecordLink({ player }: { player: Player }): JSX.Element {
  return (
    <a href={record_path(player)}>
      <PlayerName player={player} plain />
    </a>
  );
}

interface ReportCardProps {
  report: Report;
  /** Whether to point to the other reports about the same player. */
  with_others: boolean;
  /** The buttons. */
  children: ComponentChildren;
}

/** A report with all that is known about it. */
export function ReportCard({ report, with_others, children }: ReportCardProps): JSX.Element {
  const others = moderation_text.other_reports({ others: report.reports - 1 });
  const { id, player, reporter, closed_by, sanctions, chat, game } = report;
  const about = chat.some(({ reported }) => reported) ? moderation_text.about_line : moderation_text.about_player;
  return (
    <article class="card panel report" aria-labelledby={`report-${id}`}>
      <header>
        <h2 id={`report-${id}`}>
          {player ? with_elements(about, { name: <RecordLink player={player} /> }) : moderation_text.about_game}
        </h2>
        {sanctions && <Standing sanctions={sanctions} />}
      </header>
      {report.reason && <blockquote dir="auto">{unsteered(report.reason)}</blockquote>}
      <ul class="facts">
        <li>
          {with_elements(moderation_text.reported_by, {
            name: <RecordLink player={reporter} />,
            moment: written_moment(report.created_at),
          })}
        </li>
        {player && with_others && (
          <li>{report.reports > 1 ? <a href={reports_about_path(player)}>{others}</a> : others}</li>
        )}
        {closed_by && <li>{with_elements(moderation_text.closed_by, { name: <PlayerName player={closed_by} /> })}</li>}
      </ul>
      {chat.length > 0 && <Transcript id={id} chat={chat} />}
      {game && <ReportedGame id={game} />}
      <div class="row">{children}</div>
    </article>
  );
}

/** The chat as the reporter saw it, scrolled to the line that they meant, or else to its end. */
function Transcript({ id, chat }: Pick<Report, "id" | "chat">): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const line = box.current?.querySelector<HTMLElement>(".reported");
    box.current?.scrollTo(0, line ? line.offsetTop - box.current.clientHeight / 2 : box.current.scrollHeight);
  }, []);
  return (
    <div ref={box} class="transcript" role="group" aria-label={moderation_text.chat_of({ id })} tabIndex={0}>
      {chat.map(({ player, text, reported }, i) => (
        <p key={i} class={reported ? "reported" : undefined}>
          <PlayerName player={player} plain /> <bdi>{unsteered(text)}</bdi>{" "}
          {reported && <strong class="standing">{moderation_text.reported_line}</strong>}
        </p>
      ))}
    </div>
  );
}
