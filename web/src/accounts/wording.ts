// Writes dates, and what a guest can bring to an account.
import accounts_text from "#text/accounts";
import type { Belongings } from "../net/protocol";
import { language, listed, sentences } from "../text/language";

const days = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
const moments = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export const written_day = (at: string): string => days.format(new Date(at));
export const written_moment = (at: string): string => moments.format(new Date(at));

export function belongings_in_words({ games, unfinished, uploads }: Belongings): string {
  const played =
    unfinished > 0
      ? accounts_text.handover_games_in_progress({ games, unfinished })
      : accounts_text.handover_games({ games });
  return listed([
    ...(games > 0 ? [played] : []),
    ...(uploads > 0 ? [accounts_text.handover_uploads({ uploads })] : []),
  ]);
}

export function handover_offer(has: Belongings): string {
  return sentences(
    accounts_text.handover_offer({ belongings: belongings_in_words(has) }),
    has.unfinished > 0 && accounts_text.handover_clocks_run,
    has.unfinished_between > 0 && accounts_text.handover_ends_games({ games: has.unfinished_between }),
  );
}
