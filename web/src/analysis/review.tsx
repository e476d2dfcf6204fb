import type { JSX } from "preact";
import analysis_text from "#text/analysis";
import { typeset } from "../board/notation";
import { side_name } from "../board/wording";
import { other_side } from "../net/protocol";
import { IconButton } from "../ui/icon";
import { severities, type Mistake, type Review, type ReviewProgress, type Severity } from "./findings";
import { Graph } from "./graph";
import type { Subject } from "./subject";
import type { Detour } from "./use_detour";
import { numbered } from "./wording";

const signs: Record<Severity, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export function Sign({ severity }: { severity: Severity }): JSX.Element {
  const name = analysis_text[`severity_${severity}`];
  return (
    <b class={`sign ${severity}`} role="img" aria-label={name} title={name}>
      {signs[severity]}
    </b>
  );
}

export function ReviewProgressBar({ progress }: { progress?: ReviewProgress }): JSX.Element {
  const { done, total, place } = progress?.status === "running" ? progress : { done: 0, total: 1, place: 0 };
  const words = place
    ? analysis_text.in_line({ place })
    : done > 0
      ? analysis_text.reviewing({ done, total })
      : analysis_text.queued;
  return (
    <div class="reviewing">
      <span aria-hidden="true">{words}</span>
      <progress value={done} max={total} aria-label={words} />
    </div>
  );
}

interface ReportProps {
  subject: Subject;
  review: Review;
  on_detour: (detour: Detour) => void;
}

export function ReviewReport({ subject, review, on_detour }: ReportProps): JSX.Element {
  const { replay } = subject;
  const plies = review.mistakes.map(({ ply }) => ply + 1);
  // Both go round, as a finished game opens at its end.
  const previous = plies.filter((ply) => ply < replay.ply).at(-1) ?? plies.at(-1);
  const next = plies.find((ply) => ply > replay.ply) ?? plies[0];
  const mistake = review.mistakes[plies.indexOf(replay.ply)];
  return (
    <>
      <Graph subject={subject} review={review} />
      {previous && next ? (
        <div class="mistake-walk">
          <IconButton icon="previous" label={analysis_text.previous_mistake} onClick={() => replay.seek(previous)} />
          <div aria-live="polite">
            {mistake ? (
              <MistakeNote subject={subject} mistake={mistake} on_detour={on_detour} />
            ) : (
              <Tally subject={subject} mistakes={review.mistakes} />
            )}
          </div>
          <IconButton icon="next" label={analysis_text.next_mistake} onClick={() => replay.seek(next)} />
        </div>
      ) : (
        <p class="muted">{analysis_text.flawless}</p>
      )}
    </>
  );
}

function Tally({ subject: { variant }, mistakes }: { subject: Subject; mistakes: Mistake[] }): JSX.Element {
  return (
    <table aria-live="off">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{analysis_text.side}</span>
          </th>
          {severities.map((severity) => (
            <th key={severity} scope="col">
              {analysis_text[`severity_${severity}`]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[variant.first, other_side(variant.first)].map((side) => (
          <tr key={side}>
            <th scope="row">{side_name(variant, side)}</th>
            {severities.map((severity) => (
              <td key={severity}>{mistakes.filter((one) => one.side === side && one.severity === severity).length}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function MistakeNote({ subject, mistake, on_detour }: Omit<ReportProps, "review"> & { mistake: Mistake }): JSX.Element {
  const { view, replay } = subject;
  const { ply, severity, missed_shot, better, reply } = mistake;
  const before = ply === 0 ? view.state.initial_fen : view.plies[ply - 1]?.fen;
  const kind = missed_shot ? "shot" : "better";
  return (
    <>
      <p>
        <strong>{numbered(subject, ply, replay.moves.slice(ply, ply + 1))}</strong> <Sign severity={severity} />{" "}
        {analysis_text[`${kind}_note`]({ move: typeset(better.moves[0]?.move ?? "") })}
      </p>
      <div class="row">
        {before && (
          <button
            type="button"
            class="primary"
            onClick={() => on_detour({ title: analysis_text[`${kind}_title`], fen: before, moves: better.moves })}
          >
            {analysis_text[`${kind}_show`]}
          </button>
        )}
        {reply.length > 0 && (
          <button
            type="button"
            onClick={() => on_detour({ title: analysis_text.reply_title, fen: replay.fen, moves: reply })}
          >
            {analysis_text.reply_show}
          </button>
        )}
      </div>
    </>
  );
}
