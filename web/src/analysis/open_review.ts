// Which games have their review open in this tab, so that it is there again after a reload or a visit elsewhere.
const key_of_game = (game: string) => `crownhead.review.${game}`;

export function review_was_open(game: string): boolean {
  try {
    return sessionStorage.getItem(key_of_game(game)) !== null;
  } catch {
    return false;
  }
}

export function remember_review(game: string, open: boolean): void {
  try {
    if (open) sessionStorage.setItem(key_of_game(game), "open");
    else sessionStorage.removeItem(key_of_game(game));
  } catch {
    // Without storage, a click on Review finds it again.
  }
}
