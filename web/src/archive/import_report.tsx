import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import archive_text from "#text/archive";
import import_text from "#text/import";
import { variant_name } from "../board/wording";
import { game_path } from "../game/table";
import { other_side } from "../net/protocol";
import { variant_of } from "../net/variants";
import { isolated } from "../text/direction";
import { with_elements } from "../text/with_elements";
import { result_in_words } from "./game_row";
import { keep_both, set_listing, type CheckedGame, type Report } from "./import_log";
import { remove_uploads, replace_uploads } from "./own_uploads";

/** A file may hold thousands of games. */
const games_at_once = 50;

export function ImportReport({ report }: { report: Report }): JSX.Element {
  const corrections = report.games.filter(({ corrects }) => corrects);
  const added = report.games.flatMap(({ id, arrival, since }) =>
    id && arrival === "added" && since !== "removed" ? [id] : [],
  );
  const problems = report.games.filter(
    ({ error, warnings, corrects }) => error !== null || warnings.length > 0 || corrects,
  );
  const mixed = problems.length > 0 && problems.length < report.games.length;
  const { only_problems = report.games.length > games_at_once, shown = games_at_once } = report.listing ?? {};
  const games = only_problems && mixed ? problems : report.games;
  return (
    <section class="import-report">
      <div class="row">
        <h2>{report.name}</h2>
        {mixed && (
          <label class="row">
            <input
              type="checkbox"
              checked={only_problems}
              onChange={() => set_listing(report, { only_problems: !only_problems, shown })}
            />
            {corrections.length > 0 ? import_text.only_doubts : import_text.only_problems}
          </label>
        )}
      </div>
      {report.error && (
        <p class="card fault" role="alert">
          {report.error}
        </p>
      )}
      {report.guessed_encoding && <p class="muted">{import_text.guessed({ encoding: report.guessed_encoding })}</p>}
      {corrections.length > 0 && (
        <div class="card corrections">
          <p>{import_text.corrections({ games: corrections.length })}</p>
          <div class="row">
            <button type="button" class="primary" onClick={() => void replace_uploads(corrections)}>
              {import_text.replace_all({ games: corrections.length })}
            </button>
            <button type="button" onClick={() => keep_both(corrections)}>
              {import_text.keep_both}
            </button>
          </div>
        </div>
      )}
      {games.length > 0 && (
        <ul class="card game-rows">
          {games.slice(0, shown).map((game) => (
            <CheckedRow key={game.game} game={game} />
          ))}
        </ul>
      )}
      {games.length > shown && (
        <button type="button" onClick={() => set_listing(report, { only_problems, shown: shown * 2 })}>
          {import_text.more({ games: games.length - shown })}
        </button>
      )}{" "}
      {added.length > 0 && (
        <button type="button" onClick={() => void remove_uploads(added)}>
          {import_text.remove_all({ games: added.length })}
        </button>
      )}
    </section>
  );
}

function CheckedRow({ game }: { game: CheckedGame }): JSX.Element {
  const variant = variant_of(game.variant ?? "");
  const [first, second] = [game[variant.first], game[other_side(variant.first)]];
  const named = [first, second].some((name) => name && name !== "?");
  const title = named
    ? import_text.players({ first: isolated(first ?? "?"), second: isolated(second ?? "?") })
    : import_text.game({ number: game.game });
  const facts = game.error
    ? [import_text.line({ line: game.line })]
    : [
        variant_name(variant),
        archive_text.moves({ moves: Math.ceil(game.plies / 2) }),
        result_in_words(variant, game.result),
      ];

  // The report is drawn too late for the browser to find its place in it after Back.
  const link = useRef<HTMLAnchorElement>(null);
  const place = `${game.game} ${game.id}`;
  useEffect(() => {
    if (history.state !== place) return;
    history.replaceState(null, "");
    link.current?.focus();
  }, [place]);

  return (
    <li class="checked-game">
      <div class="row">
        {game.id && game.since !== "removed" ? (
          <a ref={link} href={game_path(game.id)} onClick={() => history.replaceState(place, "")}>
            {title}
          </a>
        ) : (
          <strong>{title}</strong>
        )}
        <small class={game.error ? "fault" : undefined}>
          {import_text[`fate_${game.since ?? game.arrival ?? "failed"}`]}
        </small>
      </div>
      <p class="muted">{[...(named ? [import_text.game({ number: game.game })] : []), ...facts].join(" · ")}</p>
      {game.error && <p class="fault">{game.error.message}</p>}
      {game.corrects && (
        <p>
          {with_elements(import_text.corrects, {
            earlier_upload: <a href={game_path(game.corrects)}>{import_text.earlier}</a>,
          })}{" "}
          <button type="button" onClick={() => void replace_uploads([game])}>
            {import_text.replace_one}
          </button>
        </p>
      )}
      {game.warnings.map((warning, i) => (
        <p key={i}>
          <strong>{import_text.warning}</strong> {warning}
        </p>
      ))}
    </li>
  );
}
