import { generate } from "lean-qr";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import views_text from "#text/tournament_views";
import { QrPicture } from "../../game/qr_code";
import { public_link } from "../../net/site";
import type { Tournament } from "../model";
import { join_path, list_path, tournament_path } from "../paths";

/** The link, and the code if there is one, by which those in the room enter or follow a tournament. */
export function JoiningPanel({ tournament: { id, code, settings, status } }: { tournament: Tournament }): JSX.Element {
  const takes_entries = status !== "finished" && settings.entry !== "closed";
  const needed_code = takes_entries && settings.entry === "code" && code;
  const link = public_link(needed_code ? join_path(needed_code) : tournament_path(id));
  const picture = useMemo(() => <QrPicture code={generate(link)} label={views_text.qr_label} />, [link]);
  const to_type = needed_code ? public_link(`${list_path}/join`) : link;
  return (
    <section class="joining">
      <h2>{takes_entries ? views_text.join : views_text.follow}</h2>
      {picture}
      <p>{to_type.replace(/^https?:\/\//, "")}</p>
      {needed_code && <strong>{needed_code}</strong>}
    </section>
  );
}
