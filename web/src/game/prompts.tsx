import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { other_side, type Colour, type OfferKind } from "../net/protocol";
import { socket } from "../net/socket";
import { is_real_time } from "../play/clocks";
import { play_sound } from "../sound";
import { useStore } from "../store";
import { clock_text, match_text } from "../text/online";
import { side_name } from "../text/terms";
import { notify } from "../ui/notice";
import type { GameView, LiveGame } from "./live_game";
import { game_path } from "./table";
import { useCountdown } from "./use_countdown";

const offer_kinds: OfferKind[] = ["draw", "takeback", "rematch"];

/** A longer wait is told in hours or days. */
const longest_count_ms = 3_600_000;

let withdrawing = false;

async function withdraw(game: LiveGame, kind: OfferKind): Promise<void> {
  withdrawing = true;
  await game.ask(kind, { action: "cancel" });
  withdrawing = false;
}

/** What waits for an answer, or is running out, in a game between people. */
export function Prompts({ game, view }: { game: LiveGame; view: GameView }): JSX.Element {
  const { state } = view;
  const seat = state.you === "both" ? null : state.you;
  const playing = state.status === "playing";
  useLapses(game);
  return (
    <div class="prompts" aria-live="polite">
      {playing && state.abort_in !== undefined && <FirstMove view={view} ms={state.abort_in} />}
      {playing && seat && <Claim game={game} absent={other_side(seat)} />}
      {offer_kinds.map((kind) => {
        const by = state.offers[kind];
        return seat && by && <Offer key={kind + by} game={game} kind={kind} mine={by === seat} />;
      })}
      {state.next_game && (
        <a class="button" href={game_path(state.next_game)}>
          {match_text.next_game}
        </a>
      )}
    </div>
  );
}

/** Says so when the player's offer closes and nothing comes of it. They know when they withdraw it themselves. */
function useLapses(game: LiveGame): void {
  useEffect(
    () =>
      socket.events.add((event) => {
        if (event.type !== "offer" || event.game !== game.id || event.open || event.next_game) return;
        if (event.by === game.current?.state.you && !withdrawing) notify(match_text.lapsed[event.kind]);
      }),
    [game],
  );
}

/** A screen reader hears the sentence once, and not each second of the count. */
function Count({ left }: { left: number }): JSX.Element {
  return (
    <strong role="timer" aria-live="off">
      {clock_text.time(Math.ceil(left / 1000) * 1000)}
    </strong>
  );
}

function FirstMove({ view: { state, timed_at }, ms }: { view: GameView; ms: number }): JSX.Element {
  const left = useCountdown(ms, timed_at);
  const mine = state.turn === state.you;
  return (
    <div class={mine ? "prompt urgent" : "prompt"}>
      <p>
        {mine ? match_text.your_first_move : match_text.first_move(side_name(state.variant, state.turn))}{" "}
        <Count left={left} />
      </p>
    </div>
  );
}

function Claim({ game, absent }: { game: LiveGame; absent: Colour }): JSX.Element | null {
  const presence = useStore(game.audience.presence);
  const wait = presence?.claim_in[absent] ?? null;
  const left = useCountdown(wait ?? 0, presence?.timed_at ?? null);
  if (wait === null) return null;
  return left > 0 ? (
    <div class="prompt">
      {left > longest_count_ms ? (
        <p>{match_text.long_gone(left)}</p>
      ) : (
        <p>
          {match_text.gone} <Count left={left} />
        </p>
      )}
    </div>
  ) : (
    <div class="prompt urgent">
      <p>{match_text.claimable}</p>
      <button type="button" class="primary" onClick={() => void game.ask("claim")}>
        {match_text.claim}
      </button>
    </div>
  );
}

function Offer({ game, kind, mine }: { game: LiveGame; kind: OfferKind; mine: boolean }): JSX.Element {
  useEffect(() => void (mine || play_sound("start")), [mine]);
  const answer = (action: "accept" | "decline" | "cancel") => () => void game.ask(kind, { action });
  const waits = kind === "rematch" && !is_real_time(game.current?.state.time_control);
  return mine ? (
    <div class="prompt">
      <p>
        {match_text.offered[kind]} {waits && match_text.rematch_waits}
      </p>
      <button type="button" onClick={() => void withdraw(game, kind)}>
        {match_text.withdraw}
      </button>
    </div>
  ) : (
    <div class="prompt urgent">
      <p>{match_text.received[kind]}</p>
      <div class="row">
        <button type="button" onClick={answer("decline")}>
          {match_text.decline}
        </button>
        <button type="button" class="primary" onClick={answer("accept")}>
          {match_text.accept}
        </button>
      </div>
    </div>
  );
}
