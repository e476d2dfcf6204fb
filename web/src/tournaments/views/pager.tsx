import type { JSX } from "preact";
import { useState } from "preact/hooks";
import views_text from "#text/tournament_views";
import { IconButton } from "../../ui/icon";

const page_size = 100;

/** One page of a long list, and the buttons that turn it. A short list has none. */
export function usePage<T>(all: T[]): [shown: T[], pager: JSX.Element | null] {
  const [wanted, turn_to] = useState(0);
  const last = Math.max(Math.ceil(all.length / page_size) - 1, 0);
  const page = Math.min(wanted, last);
  const from = page * page_size;
  const shown = all.slice(from, from + page_size);
  if (last === 0) return [shown, null];
  return [
    shown,
    <div class="row end">
      <span class="help" role="status">
        {views_text.rows_shown({ from: from + 1, to: from + shown.length, all: all.length })}
      </span>
      <IconButton icon="previous" label={views_text.previous} disabled={page === 0} onClick={() => turn_to(page - 1)} />
      <IconButton icon="next" label={views_text.next} disabled={page === last} onClick={() => turn_to(page + 1)} />
    </div>,
  ];
}
