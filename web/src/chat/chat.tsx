import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import chat_text from "#text/chat";
import type { LiveGame } from "../game/live_game";
import { ReportLine } from "../moderation/reporting";
import type { ChatLine } from "../net/protocol";
import { socket } from "../net/socket";
import { useBlocked } from "../people/blocks";
import { mark_read, unread } from "../play/seen";
import { change_settings, settings } from "../settings";
import { useStore } from "../store";
import { PlayerName } from "../ui/player_name";

/** Whether an element is on the screen, in a tab that is in front. */
function useInSight(element: RefObject<HTMLElement>): boolean {
  const [in_sight, set_in_sight] = useState(false);
  useEffect(() => {
    let on_screen = false;
    const look = () => set_in_sight(on_screen && !document.hidden);
    const observer = new IntersectionObserver(
      (entries) => {
        on_screen = (entries.at(-1)?.intersectionRatio ?? 0) >= 0.75;
        look();
      },
      { threshold: 0.75 },
    );
    if (element.current) observer.observe(element.current);
    document.addEventListener("visibilitychange", look);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", look);
    };
  }, [element]);
  return in_sight;
}

/**
 * How many of the opponent's last lines are new, and a way to say that they have been noticed. In sight they count as
 * read for the header and the title, but they stay marked here until the player turns to the chat.
 */
function useNewLines(game: string, in_sight: boolean): [count: number, notice: () => void] {
  const waiting = useStore(unread).find((entry) => entry.game.id === game)?.lines ?? 0;
  const [shown, set_shown] = useState(0);
  useLayoutEffect(() => {
    if (!in_sight || waiting === 0) return;
    set_shown((count) => count + waiting);
    mark_read(game);
  }, [game, in_sight, waiting]);
  return [shown + waiting, () => set_shown(0)];
}

/** The players' chat or the spectators'. The server decides who hears what. */
export function Chat({ game, channel }: { game: LiveGame; channel: ChatLine["channel"] }): JSX.Element {
  const is_blocked = useBlocked();
  const said = useStore(game.audience.chat);
  const lines = said.filter(({ player }) => !is_blocked(player));
  const { chat_muted } = useStore(settings);
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const card = useRef<HTMLElement>(null);
  const me = useStore(socket.player)?.id;
  const [new_lines, notice] = useNewLines(game.id, useInSight(card) && !chat_muted);
  const theirs = lines.filter((line) => line.player.id !== me && line.channel === "players");
  const fresh = new Set(new_lines > 0 && !chat_muted ? theirs.slice(-new_lines).map(({ key }) => key) : []);
  // One who has scrolled back to read is left there.
  const at_end = useRef(true);
  useLayoutEffect(() => {
    if (at_end.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [said, chat_muted]);

  async function send(input: HTMLInputElement): Promise<void> {
    const text = input.value;
    input.value = "";
    at_end.current = true;
    if (text.trim() && !(await game.ask("chat", { text }))) input.value ||= text;
  }

  return (
    <section
      ref={card}
      class={chat_muted ? "card chat silenced" : "card chat"}
      aria-labelledby="chat"
      onClick={notice}
      onKeyDown={notice}
    >
      <header>
        <h2 id="chat">{chat_text[`title_${channel}`]}</h2>
        {fresh.size > 0 && <strong class="fresh-count">{chat_text.fresh({ lines: fresh.size })}</strong>}
        {!chat_muted && <ReportLine game={game.id} lines={said} />}
        <button type="button" class="quiet" onClick={() => change_settings({ chat_muted: !chat_muted })}>
          {chat_muted ? chat_text.unmute : chat_text.mute}
        </button>
      </header>
      {chat_muted ? (
        <p class="hint">{chat_text.muted}</p>
      ) : (
        <>
          <div
            ref={log}
            role="log"
            aria-labelledby="chat"
            tabIndex={0}
            onScroll={({ currentTarget: box }) =>
              (at_end.current = box.scrollHeight - box.scrollTop - box.clientHeight < 8)
            }
          >
            {lines.length === 0 && <p class="hint">{chat_text[`empty_${channel}`]}</p>}
            {lines.map(({ key, player, text, channel: source }) => (
              <p key={key} class={fresh.has(key) ? "fresh" : undefined}>
                {player.id === me ? <strong>{chat_text.you}</strong> : <PlayerName player={player} plain />}{" "}
                {source !== channel && <small class="muted">{chat_text.spectator} </small>}
                <bdi>{text}</bdi>
              </p>
            ))}
          </div>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              if (field.current) void send(field.current);
            }}
          >
            <input
              ref={field}
              name="chat"
              aria-label={chat_text.field}
              placeholder={chat_text.placeholder}
              autocomplete="off"
              enterkeyhint="send"
            />
            <button type="submit">{chat_text.send}</button>
          </form>
        </>
      )}
    </section>
  );
}
