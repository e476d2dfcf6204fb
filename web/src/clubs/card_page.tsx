import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import accounts_text from "#text/accounts";
import membership_text from "#text/membership";
import { log_in, log_out } from "../accounts/session";
import { Refusal } from "../net/protocol";
import { socket } from "../net/socket";
import { navigate } from "../shell/router";
import { useStore } from "../store";
import { isolated } from "../text/direction";
import { explain } from "../text/refusals";
import { notify } from "../ui/notice";
import { useTitle } from "../ui/title";
import { scanned, type Credentials } from "./card_link";

/** `/card`: logs in whoever has scanned a log-in card, and goes on to the board. */
export function CardPage(): JSX.Element {
  useTitle(membership_text.card_title);
  const card = useStore(scanned);
  return (
    <div class="page dead-end">
      <img src="/favicon.svg" alt="" width="72" height="72" />
      <h1>{membership_text.card_title}</h1>
      {card ? (
        <Entering key={card.name + card.password} card={card} />
      ) : (
        <>
          <p class="muted">{membership_text.card_none}</p>
          <ByHand />
        </>
      )}
    </div>
  );
}

function ByHand(): JSX.Element {
  return (
    <a class="button" href="/account">
      {membership_text.card_by_hand}
    </a>
  );
}

function go_on(name: string): void {
  notify(accounts_text.welcome({ name: isolated(name) }));
  if (location.pathname === "/card") navigate("/", { replace: true });
  scanned.set(null);
}

async function enter({ name, password }: Credentials): Promise<void> {
  if ((socket.player.value?.kind ?? "guest") !== "guest") await log_out();
  await log_in(name, password);
  go_on(socket.player.value?.name ?? name);
}

function Entering({ card }: { card: Credentials }): JSX.Element {
  const settled = useStore(socket.status) !== "connecting";
  const player = useStore(socket.player);
  const account = player?.kind === "guest" ? null : player;
  const [stage, set_stage] = useState<"arriving" | "asking" | "entering" | "failed">("arriving");
  const [failure, set_failure] = useState<unknown>();
  const name = isolated(card.name);

  useEffect(() => {
    if (stage !== "arriving" || !settled) return;
    if (account?.name === card.name) go_on(card.name);
    // A link must not change who somebody is without their knowing.
    else set_stage(account ? "asking" : "entering");
  }, [stage, settled, account, card]);

  useEffect(() => {
    if (stage !== "entering") return;
    enter(card).catch((error: unknown) => {
      set_failure(error);
      set_stage("failed");
    });
  }, [stage, card]);

  if (stage === "asking") {
    const other = isolated(account?.name ?? "");
    return (
      <>
        <p>{membership_text.card_other({ name, other })}</p>
        <div class="row">
          <button type="button" class="primary" onClick={() => set_stage("entering")}>
            {membership_text.card_switch({ name })}
          </button>
          <a class="button" href="/" onClick={() => scanned.set(null)}>
            {membership_text.card_stay({ other })}
          </a>
        </div>
      </>
    );
  }
  if (stage !== "failed") return <p role="status">{membership_text.card_entering({ name })}</p>;
  const outdated = failure instanceof Refusal && failure.key === "password.wrong_login";
  return (
    <>
      <p class="fault" role="alert">
        {outdated ? membership_text.card_outdated({ name }) : explain(failure)}
      </p>
      <div class="row">
        {!outdated && (
          <button type="button" class="primary" onClick={() => set_stage("entering")}>
            {membership_text.card_again}
          </button>
        )}
        <ByHand />
      </div>
    </>
  );
}
