import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import play_text from "#text/play";
import { side_name } from "../board/wording";
import { is_barred, other_side, type Colour, type OfferKind } from "../net/protocol";
import { socket } from "../net/socket";
import { variant_of } from "../net/variants";
import { is_real_time } from "../play/clocks";
import { play_sound } from "../sound";
import { useStore } from "../store";
import { with_elements } from "../text/with_elements";
import { notify } from "../ui/notice";
import { clock_time } from "./clock_face";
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
      {playing && !state.paused && state.abort_in !== undefined && <FirstMove view={view} ms={state.abort_in} />}
      {playing && seat && !is_barred(state, "claim") && <Claim game={game} absent={other_side(seat)} />}
      {offer_kinds.map((kind) => {
        const by = state.offers[kind];
        return seat && by && <Offer key={kind + by} game={game} kind={kind} mine={by === seat} />;
      })}
      {state.next_game && (
        <a class="button" href={game_path(state.next_game)}>
          {play_text.next_game}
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
        if (event.by === game.current?.state.you && !withdrawing) notify(play_text[`lapsed_${event.kind}`]);
      }),
    [game],
  );
}

/** A screen reader hears the sentence once, and not each second of the count. */
export function Count({ left }: { left: number }): JSX.Element {
  return (
    <strong role="timer" aria-live="off">
      {clock_time(Math.ceil(left / 1000) * 1000)}
    </strong>
  );
}

/** With no clock the wait can be days. */
function long_gone(ms: number): string {
  const hours = Math.ceil(ms / 3_600_000);
  return hours > 48 ? play_text.away_for_days({ days: Math.round(hours / 24) }) : play_text.away_for_hours({ hours });
}

function FirstMove({ view: { state, timed_at }, ms }: { view: GameView; ms: number }): JSX.Element {
  const left = useCountdown(ms, timed_at);
  const mine = state.turn === state.you;
  const side = side_name(variant_of(state.variant), state.turn);
  const time = <Count left={left} />;
  const or_else = state.tournament ? "_or_forfeit" : "";
  return (
    <div class={mine ? "prompt urgent" : "prompt"}>
      <p>
        {mine
          ? with_elements(play_text[`your_first_move${or_else}`], { time })
          : with_elements(play_text[`first_move${or_else}`], { side, time })}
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
        <p>{long_gone(left)}</p>
      ) : (
        <p>{with_elements(play_text.gone, { time: <Count left={left} /> })}</p>
      )}
    </div>
  ) : (
    <div class="prompt urgent">
      <p>{play_text.claimable}</p>
      <button type="button" class="primary" onClick={() => void game.ask("claim")}>
        {play_text.claim}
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
        {play_text[`offered_${kind}`]} {waits && play_text.rematch_waits}
      </p>
      <button type="button" onClick={() => void withdraw(game, kind)}>
        {play_text.withdraw}
      </button>
    </div>
  ) : (
    <div class="prompt urgent">
      <p>{play_text[`received_${kind}`]}</p>
      <div class="row">
        <button type="button" onClick={answer("decline")}>
          {play_text.decline}
        </button>
        <button type="button" class="primary" onClick={answer("accept")}>
          {play_text.accept}
        </button>
      </div>
    </div>
  );
}
