import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import tournament_game_text from "#text/tournament_game";
import { navigate } from "../../shell/router";
import { with_elements } from "../../text/with_elements";
import { Count } from "../prompts";
import { useCountdown } from "../use_countdown";

const wait_ms = 10_000;
/** A click or a key this soon after the end was still meant for the game. */
const last_move_ms = 1000;

interface WayBackProps {
  path: string;
  by_itself: boolean;
  /** What the ending means in the tournament, where the board does not say so. */
  news: string[];
}

/** Leads from a finished game to its tournament, and if `by_itself` goes there unless the player does something. */
export function WayBack({ path, by_itself, news }: WayBackProps): JSX.Element {
  const [stays, set_stays] = useState(false);
  const counting = by_itself && !stays;
  return (
    <div class="prompts tournament-way-back">
      <div class="prompt">
        {news.map((sentence) => (
          <p key={sentence} role="alert">
            {sentence}
          </p>
        ))}
        {counting && <Countdown path={path} on_stop={set_stays} />}
        <div class="row">
          {counting && (
            <button type="button" onClick={() => set_stays(true)}>
              {tournament_game_text.stay}
            </button>
          )}
          <a class="button primary" href={path}>
            {tournament_game_text.back}
          </a>
        </div>
      </div>
    </div>
  );
}

function Countdown({ path, on_stop }: { path: string; on_stop: (stopped: true) => void }): JSX.Element {
  const [since] = useState(() => performance.now());
  const left = useCountdown(wait_ms, since);
  const is_up = left === 0;
  useEffect(() => void (is_up && navigate(path)), [is_up, path]);
  useEffect(() => {
    const stop = () => performance.now() - since > last_move_ms && on_stop(true);
    for (const type of ["click", "keydown"]) addEventListener(type, stop);
    return () => ["click", "keydown"].forEach((type) => removeEventListener(type, stop));
  }, [since, on_stop]);
  return <p role="alert">{with_elements(tournament_game_text.going_back, { time: <Count left={left} /> })}</p>;
}
