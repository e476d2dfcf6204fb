import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import engine_match_text from "#text/engine_match";
import { written_day } from "../accounts/wording";
import { game_path } from "../game/table";
import { call_api } from "../net/api";
import type { Player } from "../net/protocol";
import { useAnswer } from "../net/use_answer";
import type { Schema } from "../net/wire";
import { rules_name, stakes_name } from "../play/wording";
import { language } from "../text/language";
import { explain } from "../text/refusals";
import { report } from "../ui/notice";
import { PlayerName } from "../ui/player_name";
import { total_of, type Score } from "./engine_figures";

type Game = Schema<"engine_game">;

const poll_ms = 1500;
/** Below this many moves, chance alone can move a share by more than ten points. */
const few_moves = 100;

const shares = new Intl.NumberFormat(language, { style: "percent" });
const points = new Intl.NumberFormat(language, { minimumFractionDigits: 3, maximumFractionDigits: 3 });

const share_of = ({ matched, moves }: Score) => (moves ? shares.format(matched / moves) : "–");
const loss_of = ({ loss, moves }: Score) => (moves ? points.format(loss / 1000) : "–");

/** How closely a player's recent games follow the engine. It gives figures and their limits, and draws no conclusion. */
export function EngineMatch({ player, on_start }: { player: Player; on_start: () => void }): JSX.Element {
  const path = { id: player.id! };
  const { value, error, refresh } = useAnswer("GET /players/{id}/engine-match", { path });
  const { games = [], running = false } = value ?? {};
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(refresh, poll_ms);
    return () => clearTimeout(timer);
  }, [running, value, error, refresh]);

  async function start(): Promise<void> {
    await call_api("POST /players/{id}/engine-match", { path });
    refresh();
    on_start();
  }

  const done = games.filter((game) => game.player_score).length;
  const left = games.length - done;
  return (
    <section class="card panel engine-match" aria-labelledby="engine-match">
      <h2 id="engine-match">{engine_match_text.title}</h2>
      <p>{engine_match_text.evidence}</p>
      {error !== undefined && <p class="fault">{explain(error)}</p>}
      {value && games.length === 0 && <p class="nothing">{engine_match_text.no_games}</p>}
      {games.length > 0 && (
        <div class="row">
          <button
            type="button"
            aria-disabled={running || !left}
            onClick={() => void (running || !left || start().catch(report))}
          >
            {engine_match_text.compare}
          </button>
          {running && <progress value={done} max={games.length} aria-labelledby="compared" />}
          <span id="compared" class="muted" aria-live="polite">
            {engine_match_text.progress({ done, games: games.length })}
          </span>
        </div>
      )}
      {done > 0 && <Totals games={games} />}
      {done > 0 && <ByGame games={games} />}
      <h3>{engine_match_text.limits_title}</h3>
      <ul>
        {(["strength", "chance", "other_engine", "which_moves"] as const).map((limit) => (
          <li key={limit}>{engine_match_text[`limit_${limit}`]}</li>
        ))}
      </ul>
    </section>
  );
}

function Totals({ games }: { games: Game[] }): JSX.Element {
  const own = total_of(games.map((game) => game.player_score));
  const theirs = total_of(games.map((game) => game.opponent_score));
  const row = (label: string, figure: (score: Score) => string | number) => (
    <tr>
      <th scope="row">{label}</th>
      <td>{figure(own)}</td>
      <td>{figure(theirs)}</td>
    </tr>
  );
  return (
    <>
      <table class="totals">
        <thead>
          <tr>
            <th scope="col">{engine_match_text.all_games}</th>
            <th scope="col">{engine_match_text.player}</th>
            <th scope="col">{engine_match_text.opponents}</th>
          </tr>
        </thead>
        <tbody>
          {row(engine_match_text.moves, ({ moves }) => moves)}
          {row(engine_match_text.matched, share_of)}
          {row(engine_match_text.loss, loss_of)}
        </tbody>
      </table>
      {own.moves < few_moves && <p>{engine_match_text.few_moves({ moves: own.moves })}</p>}
    </>
  );
}

function ByGame({ games }: { games: Game[] }): JSX.Element {
  const cell = (score: Score | null) => (
    <td>
      {score && score.moves > 0 ? (
        <>
          {engine_match_text.matched_of(score)}
          <small>{engine_match_text.loss_a_move({ loss: loss_of(score) })}</small>
        </>
      ) : (
        <small>{score ? engine_match_text.no_moves : engine_match_text.not_yet}</small>
      )}
    </td>
  );
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{engine_match_text.by_game}</th>
          <th scope="col">{engine_match_text.player}</th>
          <th scope="col">{engine_match_text.opponent}</th>
        </tr>
      </thead>
      <tbody>
        {games.map((game) => (
          <tr key={game.game}>
            <th scope="row">
              <a href={game_path(game.game)}>
                <PlayerName player={game.opponent} plain />
              </a>
              <small>
                {[outcome_of(game), stakes_name(game), rules_name(game), written_day(game.created_at)].join(" · ")}
              </small>
            </th>
            {cell(game.player_score)}
            {cell(game.opponent_score)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function outcome_of({ result, side }: Game): string {
  return engine_match_text[result === side ? "won" : result === "draw" ? "drawn" : "lost"];
}
