import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import members_text from "#text/members";
import { EncodingSelect } from "../archive/encoding_select";
import { StaffFrame } from "../site/staff_frame";
import { useStore } from "../store";
import { isolated } from "../text/direction";
import { explain } from "../text/refusals";
import { useFileDrop } from "../ui/use_file_drop";
import { useUnsaved } from "../ui/use_unsaved";
import { ImportProgress } from "./import_progress";
import { count_rows, ImportRows } from "./import_rows";
import { member_import, preview_import, run_import, type Report, type Source } from "./member_import";
import "./clubs.css";

/** `/admin/members/import`: a list from a spreadsheet, its preview, and the cards that come of it. */
export function ImportPage(): JSX.Element {
  const back = (
    <a class="button" href="/admin/members">
      {members_text.all}
    </a>
  );
  return (
    <StaffFrame role="admin" title={members_text.import} actions={back}>
      <Importer />
    </StaffFrame>
  );
}

interface Preview {
  source: Source;
  report?: Report;
  failure?: unknown;
}

function Importer(): JSX.Element {
  const job = useStore(member_import);
  const [text, set_text] = useState("");
  const [preview, set_preview] = useState<Preview | null>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const running = job?.stage === "running" || job?.stage === "mending";
  useUnsaved(text.trim() !== "" && !running);

  function look_at(source: Source): void {
    set_preview({ source });
    const settle = (outcome: Partial<Preview>) =>
      set_preview((now) => (now?.source === source ? { source, ...outcome } : now));
    preview_import(source).then(
      (report) => settle({ report }),
      (failure: unknown) => settle({ failure }),
    );
  }

  function take([file]: File[]): void {
    if (!file || running) return;
    void file.arrayBuffer().then(
      (bytes) => look_at({ name: file.name, bytes, encoding: "" }),
      (failure: unknown) => set_preview({ source: { text: "" }, failure }),
    );
  }
  const dragging = useFileDrop(take);

  async function start({ source, report }: Preview): Promise<void> {
    if (!report) return;
    set_preview(null);
    try {
      await run_import(source, report);
      const outcome = member_import.value;
      // A list with bad rows stays, to be corrected.
      if ("text" in source && outcome?.stage === "over" && count_rows(outcome.report).error === 0) set_text("");
    } catch (failure) {
      set_preview({ source, report, failure });
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    look_at({ text });
  }

  function on_chosen({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void {
    take([...(input.files ?? [])]);
    // So that the same file can be chosen again, once it has been corrected.
    input.value = "";
  }

  return (
    <>
      <ImportProgress />
      <div class="stack">
        {job?.stage === "over" && !preview && (
          <section class="card panel" aria-labelledby="result">
            <h2 id="result">{members_text.import_result}</h2>
            <p role="status">{members_text.import_done(count_rows(job.report))}</p>
            <ImportRows report={job.report} only_faults />
            <p>
              <a href="/admin/groups">{members_text.import_to_groups}</a>
            </p>
          </section>
        )}
        <form class="card panel list-form" hidden={running} onSubmit={submit}>
          <p class="help">{members_text.import_help}</p>
          <div class="online-form">
            <label class="field">
              <span>{members_text.import_paste}</span>
              <textarea
                required
                rows={6}
                wrap="off"
                value={text}
                placeholder={members_text.import_example}
                autocapitalize="off"
                spellcheck={false}
                onInput={(event) => {
                  set_text(event.currentTarget.value);
                  set_preview(null);
                }}
              />
            </label>
            <div class="row">
              <button class={preview?.report ? undefined : "primary"}>{members_text.import_preview}</button>
            </div>
          </div>
          <div class={dragging ? "drop-zone over" : "drop-zone"}>
            <input ref={chooser} type="file" hidden onChange={on_chosen} />
            <button type="button" onClick={() => chooser.current?.click()}>
              {members_text.import_choose}
            </button>
            <span class="muted">{members_text.import_drop}</span>
          </div>
        </form>
        {preview && <PreviewPanel preview={preview} look_at={look_at} start={() => void start(preview)} />}
      </div>
    </>
  );
}

function PreviewPanel(props: { preview: Preview; look_at: (source: Source) => void; start: () => void }): JSX.Element {
  const { source, report, failure } = props.preview;
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.scrollIntoView({ block: "start" }), [report, failure]);
  const counts = report && count_rows(report);
  const changes = counts ? counts.new + counts.updated : 0;
  return (
    <section ref={panel} class="card panel online-form" aria-labelledby="preview">
      <h2 id="preview">
        {"name" in source ? members_text.preview_of({ file: isolated(source.name) }) : members_text.import_preview}
      </h2>
      <p role="status">{counts ? members_text.preview_counts(counts) : !failure && members_text.preview_reading}</p>
      {failure !== undefined && (
        <p class="fault" role="alert">
          {explain(failure)}
        </p>
      )}
      {report?.guessed_encoding && <p>{members_text.preview_guessed({ encoding: report.guessed_encoding })}</p>}
      <div class="row bottom">
        {"name" in source && (
          <EncodingSelect
            label={members_text.preview_encoding}
            value={source.encoding}
            on_change={(encoding) => props.look_at({ ...source, encoding })}
          />
        )}
        {changes > 0 && (
          <button type="button" class="primary" onClick={props.start}>
            {members_text.preview_import({ members: changes })}
          </button>
        )}
      </div>
      {report && <ImportRows report={report} />}
    </section>
  );
}
