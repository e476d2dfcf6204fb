// What waits for the player elsewhere: in the header of every page, and in the tab's title.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import chat_text from "#text/chat";
import play_text from "#text/play";
import { game_path } from "../game/table";
import { is_unread_warning, notices_open } from "../people/inbox";
import { useWaiting } from "../people/use_waiting";
import { useStore } from "../store";
import { Icon, IconButton } from "../ui/icon";
import { title_alert } from "../ui/title";
import { in_view } from "./in_view";
import { is_running } from "./own_games";

/** The bell that opens the player's notices, and beside it the short ways to the most pressing game and chat. */
export function Attention(): JSX.Element {
  const shown = useStore(in_view);
  const open = useStore(notices_open);
  const { received, games, chats, fresh, count } = useWaiting();
  const due = games.filter((game) => game.your_turn);
  const [first] = games;
  const chat = chats.find(({ game }) => game.id === shown?.game) ?? chats[0];
  const challenged = received.some(({ kept }) => !kept);
  const warned = fresh.some(is_unread_warning);

  // The title of a running game says whose turn it is, and a slow game must not talk over it.
  const pressing = shown?.you && is_running(shown) ? due.filter(is_running) : due;
  const turns = pressing.length > 0 && play_text.own_turn_title({ games: pressing.length, at_a_board: Boolean(shown) });
  const told = fresh.length > 0 && !(shown?.you && is_running(shown)) && play_text.notices_title;
  const alert = turns || (chat && chat_text.new_title) || (challenged && play_text.own_challenge_title) || told || "";
  useLayoutEffect(() => title_alert.set(alert), [alert]);

  return (
    <>
      {first && (
        <a
          key={first.id}
          class={first.your_turn ? "button way-back primary" : "button way-back"}
          href={game_path(first.id)}
        >
          {first.your_turn ? play_text.own_your_turn({ games: due.length }) : play_text.own_back}{" "}
          {first.your_turn && shown?.you && <small>{play_text.own_elsewhere}</small>}
        </a>
      )}
      {chat && <ChatMark key={chat.game.id} id={chat.game.id} lines={chat.lines} here={chat.game.id === shown?.game} />}
      <IconButton
        class={warned ? "bell warned" : "bell"}
        icon="bell"
        label={play_text.notices_bell({ count })}
        data-count={count || undefined}
        aria-expanded={open}
        onClick={() => notices_open.set(!open)}
      />
    </>
  );
}

function ChatMark({ id, lines, here }: { id: string; lines: number; here: boolean }): JSX.Element {
  function scroll_to_chat(event: Event): void {
    event.preventDefault();
    document.querySelector(".chat")?.scrollIntoView({ block: "nearest" });
  }

  const label = chat_text.unread({ lines });
  return (
    <a
      class="button chat-mark"
      href={game_path(id)}
      aria-label={label}
      title={label}
      onClick={here ? scroll_to_chat : undefined}
    >
      <Icon name="chat" />
      {lines}
    </a>
  );
}
