// The one list of all that waits for the player, which the bell in the header opens.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import chat_text from "#text/chat";
import notices_text from "#text/notices";
import play_text from "#text/play";
import { game_path } from "../game/table";
import { other_side, type OwnGame } from "../net/protocol";
import { ChallengeCard } from "../play/challenge_card";
import { terms_of } from "../play/clocks";
import { GameCard } from "../play/game_cards";
import { terms_name } from "../play/wording";
import { useStore } from "../store";
import { with_elements } from "../text/with_elements";
import { IconButton } from "../ui/icon";
import { PlayerName } from "../ui/player_name";
import { inbox, is_unread_warning, mark_read_up_to, notices_open, type StoredNotice } from "./inbox";
import { StoredNoticeCard } from "./stored_notice";
import { useWaiting, type Waiting } from "./use_waiting";
import { Warnings } from "./warning_dialog";
import "./notices.css";

export { WarningDialog } from "./warning_dialog";

function close(): void {
  notices_open.set(false);
  document.querySelector<HTMLElement>(".bell")?.focus();
}

/** Beside a game it is `docked` in the page, where it covers no clock. Elsewhere it hangs from the header. */
export function NoticesPanel({ docked }: { docked: boolean }): JSX.Element {
  const waiting = useWaiting();
  const stored = useStore(inbox);
  const warning = stored.find(is_unread_warning);
  const new_here = useReading(stored, waiting.fresh);
  const panel = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: "nearest" });
    // On the window, as the focus is lost with a card that has been answered.
    const on_key = ({ key }: KeyboardEvent) => key === "Escape" && !document.querySelector("dialog[open]") && close();
    const on_press = ({ target }: Event) =>
      docked || (target as Element).closest(".notices, .bell, dialog") || notices_open.set(false);
    addEventListener("keydown", on_key);
    addEventListener("pointerdown", on_press);
    return () => {
      removeEventListener("keydown", on_key);
      removeEventListener("pointerdown", on_press);
    };
  }, [docked]);

  const groups = {
    waiting: cards_of(waiting),
    sent: waiting.sent.map((challenge) => <ChallengeCard key={challenge.challenge} challenge={challenge} />),
    stored: stored
      .filter(({ id, read }) => read || !warning || id > warning.id)
      .map((notice) => <StoredNoticeCard key={notice.id} notice={notice} is_new={new_here.has(notice.id)} />),
  };
  return (
    <section
      ref={panel}
      class={docked ? "card notices" : "card notices hanging"}
      aria-labelledby="notices"
      tabIndex={-1}
    >
      <header>
        <h2 id="notices">{notices_text.title}</h2>
        <IconButton icon="close" label={notices_text.close} onClick={close} />
      </header>
      <Warnings />
      {(["waiting", "sent", "stored"] as const).map(
        (group) =>
          groups[group].length > 0 && (
            <div key={group} class="pairing-tray notice-list">
              <h3>{notices_text[`group_${group}`]}</h3>
              {groups[group]}
            </div>
          ),
      )}
      {!warning && Object.values(groups).flat().length === 0 && <p class="empty">{notices_text.none}</p>}
    </section>
  );
}

/** Marks what is shown as read, but never a warning. It gives the ids that were new at any time since it opened. */
function useReading(stored: StoredNotice[], fresh: StoredNotice[]): Set<number> {
  const new_here = useRef(new Set<number>()).current;
  for (const { id } of fresh) new_here.add(id);
  const up_to = stored.some(is_unread_warning) ? undefined : stored.find(({ read }) => !read)?.id;
  useEffect(() => {
    // If it fails they stay new, which the count shows.
    const mark = () => document.hidden || up_to === undefined || void mark_read_up_to(up_to).catch(() => {});
    mark();
    document.addEventListener("visibilitychange", mark);
    return () => document.removeEventListener("visibilitychange", mark);
  }, [up_to]);
  return new_here;
}

/** One card for each challenge, and one for each game. */
function cards_of({ received, news, games, chats }: Waiting): JSX.Element[] {
  const others = new Map(games.map((game) => [game.id, game]));
  for (const { game } of chats) if (!others.has(game.id)) others.set(game.id, game);
  for (const { game } of news) others.delete(game.id);
  return [
    ...received.map((challenge) => <ChallengeCard key={challenge.challenge} challenge={challenge} />),
    ...news.map((each) => <GameCard key={each.key} news={each} />),
    ...[...others.values()].map((game) => (
      <TurnCard
        key={game.id}
        game={game}
        due={games.includes(game) && game.your_turn}
        lines={chats.find((chat) => chat.game.id === game.id)?.lines ?? 0}
      />
    )),
  ];
}

function TurnCard({ game, due, lines }: { game: OwnGame; due: boolean; lines: number }): JSX.Element {
  const player = game.players[other_side(game.you)];
  const opponent = player && <PlayerName player={player} plain />;
  return (
    <div class="card">
      <p>
        {with_elements(due ? notices_text.turn : notices_text.game, { opponent })}
        <small>{terms_name(terms_of(game))}</small>
        {lines > 0 && <small>{chat_text.unread({ lines })}</small>}
      </p>
      <a class={due ? "button primary" : "button"} href={game_path(game.id)} onClick={() => notices_open.set(false)}>
        {play_text.own_go}
      </a>
    </div>
  );
}
