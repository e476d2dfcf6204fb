import type { JSX } from "preact";
import arbiter_text from "#text/arbiter";
import type { Settings } from "../model";
import { result_text } from "../wording";
import { key_of, played, verdicts } from "./verdicts";

export function KeyHelp({ settings }: { settings: Settings }): JSX.Element {
  const keys = [
    ...played.map((name) => [key_of(verdicts[name], settings), result_text(verdicts[name], settings)]),
    ["+", arbiter_text.key_left_wins],
    ["-", arbiter_text.key_right_wins],
    ["X", arbiter_text.key_both],
    [arbiter_text.key_delete, arbiter_text.key_clear],
    ["↑ ↓", arbiter_text.key_move],
    ["/", arbiter_text.key_find],
    [arbiter_text.key_enter, arbiter_text.key_more],
  ];
  return (
    <ul class="key-help help" aria-label={arbiter_text.keys}>
      {keys.map(([key, meaning]) => (
        <li key={key}>
          <kbd>{key}</kbd> {meaning}
        </li>
      ))}
    </ul>
  );
}
