import import_text from "#text/import";
import { listed, sentences } from "../text/language";

/** What the summary of an import tells. */
export type Counts = Record<
  "added" | "known" | "repeated" | "failed" | "warned" | "replaced" | "removed" | "unread",
  number
>;

export function import_summary(counts: Counts): string {
  const counted = (kind: keyof Counts) => import_text[`summary_${kind}`]({ count: counts[kind] });
  const if_any = (...kinds: (keyof Counts)[]) => kinds.filter((kind) => counts[kind] > 0).map(counted);
  return sentences(
    import_text.summary({ counts: listed([counted("added"), ...if_any("known", "repeated", "failed")]) }),
    ...if_any("warned", "unread", "replaced", "removed"),
  );
}
