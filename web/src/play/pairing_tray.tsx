import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import play_text from "#text/play";
import { seeking, stop_seeking } from "../lobby/seeking";
import { is_unread_warning, notices_open } from "../people/inbox";
import { useLateParts } from "../people/late_parts";
import { useWaiting } from "../people/use_waiting";
import { address } from "../shell/router";
import { Store, useStore } from "../store";
import { ChallengeCard } from "./challenge_card";
import { GameCard } from "./game_cards";
import { in_view } from "./in_view";
import { is_running, own_games } from "./own_games";
import { seen } from "./seen";
import { terms_name } from "./wording";
import "./play.css";

const most_shown = 2;
const docked = new Store(false);

/** The player's seek and the notices that should not wait for a click on the bell, in a corner of every page. */
export function PairingTray(): JSX.Element {
  return (
    <>
      {!useStore(docked) && <Tray is_docked={false} />}
      <Warning />
    </>
  );
}

/** The same in the flow of a page, where floating could cover a clock or an offer. */
export function DockedTray(): JSX.Element {
  useLayoutEffect(() => {
    docked.set(true);
    return () => docked.set(false);
  }, []);
  return <Tray is_docked />;
}

/** A moderator's warning stops the player on every page, but not while a clock runs. Until then it has its card. */
function Warning(): JSX.Element | null {
  const shown = useStore(in_view);
  const { pathname } = useStore(address);
  const clock_runs = useStore(own_games).some(is_running) || Boolean(shown && is_running(shown));
  const due = useWaiting().fresh.some(is_unread_warning) && !clock_runs;
  const parts = useLateParts(due);
  return due && parts ? <parts.WarningDialog key={pathname} /> : null;
}

function Tray({ is_docked }: { is_docked: boolean }): JSX.Element {
  const terms = useStore(seeking);
  const known = useStore(seen);
  const { received, sent, news, fresh } = useWaiting();
  const wanted = useStore(notices_open);
  const parts = useLateParts(wanted);
  const Panel = wanted && parts?.NoticesPanel;
  const cards = [
    ...(fresh.some(is_unread_warning) ? [<WarningCard key="warning" />] : []),
    ...news.map((each) => <GameCard key={each.key} news={each} />),
    ...[...received, ...sent]
      .filter(({ challenge }) => !(challenge in known))
      .map((challenge) => <ChallengeCard key={challenge.challenge} challenge={challenge} may_hide />),
  ];
  return (
    <>
      {Panel && <Panel docked={is_docked} />}
      <div class={is_docked ? "pairing-tray docked" : "pairing-tray floating"} aria-live="polite">
        {!Panel && cards.slice(0, most_shown)}
        {!Panel && cards.length > most_shown && (
          <button type="button" onClick={() => notices_open.set(true)}>
            {play_text.pairing_more({ cards: cards.length - most_shown })}
          </button>
        )}
        {terms && (
          <div class="card">
            <span class="waiting-ring" />
            <p>
              <strong>{play_text.pairing_seeking}</strong>
              <small>{terms_name(terms)}</small>
            </p>
            <button type="button" onClick={() => void stop_seeking()}>
              {play_text.pairing_stop_seeking}
            </button>
          </div>
        )}
      </div>
    </>
  );
}

function WarningCard(): JSX.Element {
  return (
    <div class="card warning">
      <p>
        <strong>{play_text.notices_warned}</strong>
      </p>
      <button type="button" onClick={() => notices_open.set(true)}>
        {play_text.notices_read_warning}
      </button>
    </div>
  );
}
