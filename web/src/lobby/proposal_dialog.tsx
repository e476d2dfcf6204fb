import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import clocks_text from "#text/clocks";
import lobby_text from "#text/lobby";
import shell_text from "#text/shell";
import { side_name } from "../board/wording";
import { other_side, type Player } from "../net/protocol";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { offered_variant } from "../net/variants";
import { NameField } from "../people/name_field";
import { ClockRulesFields } from "../play/clock_fields";
import { useStore } from "../store";
import { Field, Form, Tick } from "../ui/form";
import { VariantSelect } from "../ui/variant_select";
import { change_proposal, has_account, proposal, propose, type Proposal, type Way } from "./proposal";
import "./lobby.css";

type KeyOf<T> = { [K in keyof Proposal]: T extends Proposal[K] ? K : never }[keyof Proposal];

interface ProposalDialogProps {
  way: Way;
  /** The player to challenge, if that is settled. */
  opponent?: Player;
  on_close: () => void;
}

/** The terms of a seek, a challenge or an invitation. */
export function ProposalDialog({ way, opponent, on_close }: ProposalDialogProps): JSX.Element {
  const wanted = useStore(proposal);
  useStore(socket.player);
  const listing = useStore(site).private_games ? "listed" : "unlisted";
  const variant = offered_variant(wanted.variant);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();

  const tick = (key: KeyOf<boolean>, label: string) => (
    <Tick label={label} checked={wanted[key]} onChange={(e) => change_proposal({ [key]: e.currentTarget.checked })} />
  );

  return (
    <dialog ref={dialog} class="proposal" aria-labelledby="proposal" onClose={on_close}>
      <h2 id="proposal">{lobby_text[`proposal_title_${way}`]}</h2>
      <Form
        action={lobby_text[`proposal_action_${way}`]}
        on_submit={(field) => propose(way, opponent?.id ?? field("player").trim()).then(close)}
        buttons={
          <button type="button" onClick={close}>
            {shell_text.cancel}
          </button>
        }
      >
        {opponent && <Field label={lobby_text.proposal_player} name="player" defaultValue={opponent.name} readOnly />}
        {way === "challenge" && !opponent && <NameField label={lobby_text.proposal_player} name="player" />}
        <VariantSelect for_play value={variant.id} on_change={(id) => change_proposal({ variant: id })} />
        {variant.id === "english" && tick("random_opening", lobby_text.proposal_random_opening)}
        <ClockFields wanted={wanted} odds={way !== "seek" && wanted.odds} />
        {way !== "seek" && wanted.pace === "live" && tick("odds", lobby_text.proposal_odds)}
        {way !== "seek" && (
          <label class="field">
            <span>{lobby_text.proposal_side}</span>
            <select
              value={wanted.color}
              onChange={(e) => change_proposal({ color: e.currentTarget.value as Proposal["color"] })}
            >
              <option value="random">{lobby_text.proposal_either_side}</option>
              {[variant.first, other_side(variant.first)].map((colour) => (
                <option key={colour} value={colour}>
                  {side_name(variant, colour)}
                </option>
              ))}
            </select>
          </label>
        )}
        {has_account() && tick("rated", lobby_text.rated)}
        {way === "link" && tick(listing, lobby_text[`proposal_${listing}`])}
      </Form>
    </dialog>
  );
}

function ClockFields({ wanted, odds }: { wanted: Proposal; odds: boolean }): JSX.Element {
  const number = (key: KeyOf<string>, label: string) => (
    <Field
      label={label}
      type="number"
      inputMode="numeric"
      min={0}
      required={false}
      value={wanted[key]}
      onInput={(event) => change_proposal({ [key]: event.currentTarget.value })}
    />
  );
  const allowance = (whose: "" | "their_") => (
    <fieldset>
      <legend class={odds ? undefined : "visually-hidden"}>
        {whose ? lobby_text.proposal_their_clock : lobby_text.proposal_own_clock}
      </legend>
      {number(`${whose}minutes`, clocks_text.minutes)}
      {number(`${whose}seconds`, clocks_text.seconds)}
      {number(`${whose}increment`, clocks_text.increment)}
    </fieldset>
  );
  return (
    <>
      <div class="field" role="group" aria-labelledby="pace">
        <span id="pace">{lobby_text.proposal_pace}</span>
        <div class="segments">
          {(["live", "days", "none"] as const).map((pace) => (
            <button
              key={pace}
              type="button"
              aria-pressed={pace === wanted.pace}
              onClick={() => change_proposal({ pace })}
            >
              {clocks_text[`kind_${pace}`]}
            </button>
          ))}
        </div>
      </div>
      {wanted.pace === "live" && allowance("")}
      {wanted.pace === "live" && odds && allowance("their_")}
      {wanted.pace === "live" && (
        <ClockRulesFields value={wanted.rules} on_change={(rules) => change_proposal({ rules })} />
      )}
      {wanted.pace === "days" && number("days", clocks_text.days)}
    </>
  );
}
