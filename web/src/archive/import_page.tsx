import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import import_text from "#text/import";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { useStore } from "../store";
import { isolated } from "../text/direction";
import { DeadEnd } from "../ui/dead_end";
import { useTitle } from "../ui/title";
import { useFileDrop } from "../ui/use_file_drop";
import { VariantSelect } from "../ui/variant_select";
import { EncodingSelect } from "./encoding_select";
import { count_games, import_log, import_sources, type Source } from "./import_log";
import { ImportReport } from "./import_report";
import { import_summary } from "./import_summary";
import { search_path } from "./search";
import "./archive.css";

/** `/import`: PDN by paste, file chooser or drop. */
export function ImportPage(): JSX.Element {
  const { uploads } = useStore(site);
  const player = useStore(socket.player);
  if (uploads === "nobody") return <DeadEnd title={import_text.off_title} help={import_text.off_help} />;
  if (uploads === "anyone" || player?.kind !== "guest") return <Importer />;
  return (
    <DeadEnd title={import_text.for_accounts_title} help={import_text.for_accounts_help}>
      <a class="button" href="/account">
        {import_text.for_accounts_log_in}
      </a>
    </DeadEnd>
  );
}

function Importer(): JSX.Element {
  useTitle(import_text.title);
  const [text, set_text] = useState("");
  const [variant, set_variant] = useState("");
  const [encoding, set_encoding] = useState("");
  const [nothing, set_nothing] = useState(false);
  const log = useStore(import_log);
  const own = useStore(socket.player)?.id === log.player;
  const reports = own ? log.reports : [];
  const chooser = useRef<HTMLInputElement>(null);
  const outcome = useRef<HTMLParagraphElement>(null);

  async function take(sources: Source[]): Promise<void> {
    set_nothing(false);
    await import_sources(sources, { variant, encoding });
    requestAnimationFrame(() => outcome.current?.scrollIntoView({ block: "nearest" }));
  }

  function status(): string {
    if (nothing) return import_text.nothing;
    if (log.working) return import_text.working({ name: isolated(log.working) });
    if (own && log.interrupted) return import_text.interrupted({ name: isolated(log.interrupted) });
    return reports.length > 0 ? import_summary(count_games(reports)) : "";
  }

  const dragging = useFileDrop((files) => void take(files));

  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim()) void take([text]);
    else set_nothing(true);
  }

  function on_chosen({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void {
    void take([...(input.files ?? [])]);
    // So that the same file can be chosen again, with other options.
    input.value = "";
  }

  return (
    <div class="page archive import">
      <div class="archive-head">
        <h1>{import_text.title}</h1>
        <a class="button" href={search_path({ mine: "1" })}>
          {import_text.my_games}
        </a>
      </div>
      <p class="muted">{import_text.lead}</p>
      <form class="card import-form" onSubmit={submit}>
        <div class="paste">
          <label class="field">
            <span>{import_text.paste}</span>
            <textarea
              name="pdn"
              rows={7}
              value={text}
              placeholder={import_text.example}
              autocapitalize="off"
              spellcheck={false}
              onInput={(event) => set_text(event.currentTarget.value)}
            />
          </label>
          <button class="primary">{import_text.send}</button>
        </div>
        <div class={dragging ? "drop-zone over" : "drop-zone"}>
          <input ref={chooser} type="file" multiple hidden onChange={on_chosen} />
          <button type="button" onClick={() => chooser.current?.click()}>
            {import_text.choose}
          </button>
          <p class="muted">{import_text.drop}</p>
        </div>
        <div class="import-options">
          <VariantSelect value={variant} none={import_text.automatic} on_change={set_variant} />
          <EncodingSelect label={import_text.encoding} value={encoding} on_change={set_encoding} />
          <p class="muted">{import_text.options}</p>
        </div>
      </form>
      <p ref={outcome} class="import-status" role="status">
        {status()}
      </p>
      {reports.map((report, i) => (
        <ImportReport key={i} report={report} />
      ))}
    </div>
  );
}
