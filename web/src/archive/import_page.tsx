import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import import_text from "#text/import";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { useStore } from "../store";
import { isolated } from "../text/direction";
import { DeadEnd } from "../ui/dead_end";
import { useTitle } from "../ui/title";
import { VariantSelect } from "../ui/variant_select";
import { count_games, import_log, import_sources, type Source } from "./import_log";
import { ImportReport } from "./import_report";
import { import_summary } from "./import_summary";
import { search_path } from "./search";
import "./archive.css";

const encodings = [
  "utf-8",
  "latin-1",
  "cp1250",
  "cp1257",
  "cp1254",
  "cp1251",
  "cp866",
  "koi8-r",
  "gb18030",
  "utf-16le",
  "utf-16be",
] as const;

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
          <label class="field">
            <span>{import_text.encoding}</span>
            <select name="encoding" value={encoding} onChange={(event) => set_encoding(event.currentTarget.value)}>
              <option value="">{import_text.automatic}</option>
              {encodings.map((id) => (
                <option key={id} value={id}>
                  {import_text[`encoding_${id}`]}
                </option>
              ))}
            </select>
          </label>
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

/** Takes files that are dropped anywhere on the page. The answer is whether some are being held over it. */
function useFileDrop(on_files: (files: File[]) => void): boolean {
  const [dragging, set_dragging] = useState(false);
  const latest = useRef(on_files);
  latest.current = on_files;
  useLayoutEffect(() => {
    function on_drag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      set_dragging(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") latest.current([...event.dataTransfer.files]);
    }
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, on_drag);
    return () => types.forEach((type) => removeEventListener(type, on_drag));
  }, []);
  return dragging;
}
