import { useEffect, useRef, useState } from "preact/hooks";
import { socket } from "../net/socket";

export interface Pages<Page> {
  /** Those of the last question stay until the first of a new one has come. */
  pages?: Page[];
  error?: unknown;
  /** Adds the next page, if there is one. */
  more?: () => void;
  refresh: () => void;
}

/** A list that the server gives in pages. It starts again when `question` changes, and after a reconnection. */
export function usePages<Page extends { next: string | null }>(
  question: string,
  fetch_page: (cursor?: string) => Promise<Page>,
): Pages<Page> {
  const [got, set_got] = useState<{ pages?: Page[]; error?: unknown }>({});
  const [wanted, set_wanted] = useState({ question, count: 1 });
  const fetcher = useRef(fetch_page);
  fetcher.current = fetch_page;
  const refresh = () => set_wanted((old) => ({ ...old }));

  useEffect(() => socket.resyncs.add(refresh), []);
  useEffect(() => {
    let current = true;
    const count = wanted.question === question ? wanted.count : 1;
    async function fetch_all(): Promise<Page[]> {
      const pages = [await fetcher.current()];
      for (let next; current && pages.length < count && (next = pages.at(-1)?.next);) {
        pages.push(await fetcher.current(next));
      }
      return pages;
    }
    fetch_all().then(
      (pages) => current && set_got({ pages }),
      (error: unknown) => current && set_got({ error }),
    );
    return () => void (current = false);
  }, [question, wanted]);

  const { pages } = got;
  const more = pages?.at(-1)?.next ? () => set_wanted({ question, count: pages.length + 1 }) : undefined;
  return { ...got, more, refresh };
}
