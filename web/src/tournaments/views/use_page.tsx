import type { JSX } from "preact";
import views_text from "#text/tournament_views";
import { IconButton } from "../../ui/icon";
import { matcher } from "../name_matcher";
import { useQueryField } from "./use_query_field";
import "./views.css";

/** A list up to this length needs no search. */
const most_at_a_glance = 30;

/** One page of the items whose names hold what was typed, and the search field and the pager, if the list needs them. */
export function usePage<T>(
  all: T[],
  size: number,
  names: (item: T) => string[],
): [shown: T[], tools: JSX.Element | null] {
  const [typed, find] = useQueryField("find");
  const [wanted, turn_to] = useQueryField("page");
  const matches = matcher(typed);
  const found = typed ? all.filter((item) => names(item).some(matches)) : all;
  const pages = Math.ceil(found.length / size);
  const page = Math.max(Math.min(parseInt(wanted) || 1, pages), 1);
  const from = (page - 1) * size;
  const shown = found.slice(from, from + size);
  if (!typed && all.length <= Math.min(size, most_at_a_glance)) return [shown, null];

  // A disabled button would drop the keyboard's focus.
  const turner = (way: "previous" | "next", to: number) => {
    const exists = to >= 1 && to <= pages;
    return (
      <IconButton
        icon={way}
        label={views_text[way]}
        aria-disabled={!exists}
        onClick={() => exists && turn_to(String(to))}
      />
    );
  };
  return [
    shown,
    <div class="row list-tools" data-unguarded>
      <input
        type="search"
        autocomplete="off"
        aria-label={views_text.find}
        placeholder={views_text.find}
        value={typed}
        onInput={(event) => find(event.currentTarget.value)}
      />
      <span class="help" role="status">
        {pages === 0 && views_text.none_found}
        {pages > 1 && views_text.rows_shown({ from: from + 1, to: from + shown.length, all: found.length })}
      </span>
      {pages > 1 && (
        <span>
          {turner("previous", page - 1)}
          {turner("next", page + 1)}
        </span>
      )}
    </div>,
  ];
}
