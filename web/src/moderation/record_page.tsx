import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import moderation_text from "#text/moderation";
import { call_api } from "../net/api";
import { is_refusal, type Player } from "../net/protocol";
import { useAnswer } from "../net/use_answer";
import type { AnswerOf } from "../net/wire";
import { has_role, useMe } from "../shell/me";
import type { PageProps } from "../shell/page";
import { LoadFailure } from "../site/load_failure";
import { StaffFrame } from "../site/staff_frame";
import { confirm } from "../ui/confirm";
import { Field, Form } from "../ui/form";
import { notify, report } from "../ui/notice";
import { PlayerName, profile_path } from "../ui/player_name";
import { player_in_words } from "../ui/player_wording";
import { EngineMatch } from "./engine_match";
import { History } from "./history";
import { reports_about_path } from "./paths";
import { SanctionDialog } from "./sanction_dialog";
import { sanction_changes, SanctionButtons, Standing, type Sanction } from "./sanctions";
import { useDraft } from "./use_draft";
import "./moderation.css";

type PlayerRecord = AnswerOf<"GET /players/{id}/record">;

/** `/admin/players/ID`. */
export function RecordPage({ params: [id = ""] }: PageProps): JSX.Element {
  return (
    <StaffFrame role="moderator" title={moderation_text.record_title}>
      <RecordSheet key={id} id={id} />
    </StaffFrame>
  );
}

function RecordSheet({ id }: { id: string }): JSX.Element | null {
  const { value, error, refresh } = useAnswer("GET /players/{id}/record", { path: { id } });
  const me = useMe();
  useEffect(() => sanction_changes.add(refresh), [refresh]);
  if (is_refusal(error, "not_found")) return <p class="card nothing">{moderation_text.no_player}</p>;
  if (!value) return <LoadFailure error={error} retry={refresh} />;
  const { player, role, acts } = value;
  const may_act = role === "member" || has_role(me, "admin");
  return (
    <div class="record">
      <div class="stack">
        <Conduct {...value} may_act={may_act} />
        {may_act && <EngineMatch player={player} on_start={refresh} />}
      </div>
      <div class="stack">
        <History acts={acts} />
        {may_act && <Rename player={player} on_done={refresh} />}
        {may_act && player.kind !== "guest" && <Refund player={player} on_done={refresh} />}
      </div>
    </div>
  );
}

function Conduct({ player, role, sanctions, may_act }: PlayerRecord & { may_act: boolean }): JSX.Element {
  const [kind, set_kind] = useState<Sanction | null>(null);
  return (
    <section class="card panel conduct" aria-labelledby="player">
      <h2 id="player">
        <PlayerName player={player} plain />
      </h2>
      <div class="row">
        {player.kind !== "guest" && <a href={profile_path(player.name)}>{moderation_text.profile}</a>}
        <a href={`/archive?player=${encodeURIComponent(player.id!)}&source=played`}>{moderation_text.games}</a>
        <a href={reports_about_path(player)}>{moderation_text.reports_about}</a>
      </div>
      <p class="row">
        {sanctions.muted || sanctions.banned ? <Standing sanctions={sanctions} /> : moderation_text.no_sanctions}
      </p>
      {role !== "member" && <p class="muted">{moderation_text.has_role({ role })}</p>}
      {may_act && (
        <div class="row">
          <SanctionButtons player={player} sanctions={sanctions} on_choose={set_kind} />
        </div>
      )}
      {kind && <SanctionDialog player={player} kind={kind} on_close={() => set_kind(null)} />}
    </section>
  );
}

function Rename({ player, on_done }: { player: Player; on_done: () => void }): JSX.Element {
  const [name, set_name] = useDraft(`rename.${player.id}`);
  async function rename(): Promise<void> {
    const renamed = await call_api("PUT /players/{id}/name", { path: { id: player.id! }, json: { name: name.trim() } });
    set_name("");
    notify(moderation_text.renamed({ name: player_in_words(renamed.player) }));
    on_done();
  }
  return (
    <section class="card panel" aria-labelledby="rename">
      <h2 id="rename">{moderation_text.rename_title}</h2>
      <Form action={moderation_text.rename} tone="plain" on_submit={rename}>
        <p class="muted">{player.kind === "guest" ? moderation_text.rename_help_guest : moderation_text.rename_help}</p>
        <Field
          label={moderation_text.new_name}
          autocomplete="off"
          value={name}
          onInput={(event) => set_name(event.currentTarget.value)}
        />
      </Form>
    </section>
  );
}

function Refund({ player, on_done }: { player: Player; on_done: () => void }): JSX.Element {
  async function refund(): Promise<void> {
    const question = {
      title: moderation_text.refund_question({ name: player_in_words(player) }),
      help: moderation_text.refund_is_final,
      yes: moderation_text.refund,
    };
    if (!(await confirm(question))) return;
    notify(moderation_text.refunded(await call_api("POST /players/{id}/refund", { path: { id: player.id! } })));
    on_done();
  }
  return (
    <section class="card panel" aria-labelledby="refund">
      <h2 id="refund">{moderation_text.refund_title}</h2>
      <p class="muted">{moderation_text.refund_help}</p>
      <button type="button" aria-haspopup="dialog" onClick={() => void refund().catch(report)}>
        {moderation_text.refund}
      </button>
    </section>
  );
}
