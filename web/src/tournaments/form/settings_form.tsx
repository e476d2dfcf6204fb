import type { ComponentChildren, JSX } from "preact";
import form_text from "#text/tournament_form";
import { Form } from "../../ui/form";
import type { Settings } from "../model";
import { BasicFields } from "./basic_fields";
import { Fold } from "./controls";
import { to_send, type DraftProps } from "./draft";
import { FormatFields } from "./format_fields";
import { GameFields } from "./game_fields";
import { ScheduleFields } from "./schedule_fields";
import { ScoringFields } from "./scoring_fields";
import "./form.css";

interface SettingsFormProps extends DraftProps {
  /** The players or teams that have entered. */
  field_size: number;
  action: string;
  buttons?: ComponentChildren;
  on_submit: (settings: Settings) => Promise<unknown>;
}

/** All of a tournament's settings. Those that few organisers change are folded away. */
export function SettingsForm({ action, buttons, on_submit, field_size, ...props }: SettingsFormProps): JSX.Element {
  const { draft, change, begun } = props;
  return (
    <div class="card panel settings-form">
      <Form action={action} buttons={buttons} on_submit={() => on_submit(to_send(draft))}>
        {begun && <p class="help">{form_text.begun}</p>}
        <BasicFields {...props} field_size={field_size} />
        <div>
          <Fold title={form_text.description}>
            <label class="field whole">
              <span>{form_text.description_label}</span>
              <textarea
                rows={5}
                maxLength={2000}
                dir="auto"
                value={draft.description ?? ""}
                onInput={(event) => change({ description: event.currentTarget.value })}
              />
            </label>
          </Fold>
          <ScheduleFields {...props} />
          <FormatFields {...props} />
          <ScoringFields {...props} />
          <GameFields {...props} />
        </div>
      </Form>
    </div>
  );
}
