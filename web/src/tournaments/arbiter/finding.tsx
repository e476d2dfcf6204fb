// Long lists: finding a name in them, and showing a page at a time.
import type { InputHTMLAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import arbiter_text from "#text/arbiter";
import { language } from "../../text/language";
import { Field } from "../../ui/form";
import { IconButton } from "../../ui/icon";
import type { Row } from "../model";
import { matcher } from "../name_matcher";

export const page_size = 50;

const alphabet = new Intl.Collator(language, { numeric: true });

/** An order that no result changes. */
export function by_name(rows: Row[]): Row[] {
  return [...rows].sort((a, b) => alphabet.compare(a.name, b.name) || a.seed - b.seed);
}

type FindProps = { label: string; on_text: (text: string) => void } & InputHTMLAttributes<HTMLInputElement>;

export function Find({ on_text, ...rest }: FindProps): JSX.Element {
  return (
    <Field
      type="search"
      autocomplete="off"
      required={false}
      onInput={(e) => on_text(e.currentTarget.value)}
      {...rest}
    />
  );
}

interface PagerProps {
  /** The index of the first item on show. */
  start: number;
  total: number;
  go: (start: number) => void;
}

export function Pager({ start, total, go }: PagerProps): JSX.Element | null {
  if (total <= page_size) return null;
  const end = Math.min(start + page_size, total);
  return (
    <div class="row list-pager" data-unguarded>
      <IconButton
        icon="previous"
        label={arbiter_text.page_before}
        aria-disabled={start === 0}
        onClick={() => start > 0 && go(start - page_size)}
      />
      <span class="muted">{arbiter_text.page({ first: start + 1, last: end, total })}</span>
      <IconButton
        icon="next"
        label={arbiter_text.page_after}
        aria-disabled={end === total}
        onClick={() => end < total && go(end)}
      />
    </div>
  );
}

export function page_start(index: number): number {
  return Math.max(0, index - (index % page_size));
}

/** One page of the items whose names hold what was typed, with a search field and a pager if the list is long. */
export function useFound<T>(
  items: T[],
  names: (item: T) => string[],
): { shown: T[]; find: JSX.Element | null; pager: JSX.Element } {
  const [{ typed, wanted }, set] = useState({ typed: "", wanted: 0 });
  const matches = matcher(typed);
  const found = typed ? items.filter((item) => names(item).some(matches)) : items;
  const start = page_start(Math.min(wanted, found.length - 1));
  const find = <Find label={arbiter_text.find_name} value={typed} on_text={(to) => set({ typed: to, wanted: 0 })} />;
  return {
    shown: found.slice(start, start + page_size),
    find: typed || items.length > 12 ? find : null,
    pager:
      typed && found.length === 0 ? (
        <p class="nothing">{arbiter_text.none_found}</p>
      ) : (
        <Pager start={start} total={found.length} go={(to) => set({ typed, wanted: to })} />
      ),
  };
}
