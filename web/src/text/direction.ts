// Keeps what people have written from turning the text around it.

/** Unicode's embeddings, overrides and isolates. One of them can reach out of any element that holds it. */
const steering = /[\u202a-\u202e\u2066-\u2069]/g;

/** Such text needs no marks around it, which would be copied with it. */
const surely_from_the_left = /^[\p{ASCII}\p{Script=Latin}\p{Script=Cyrillic}]*$/u;

/** The text without them. Its letters still run the way that their script does. */
export function unsteered(text: string): string {
  return text.replace(steering, "");
}

/** For a place in a sentence or a title, where a name that is written from the right would reorder the rest. */
export function isolated(text: string): string {
  return surely_from_the_left.test(text) ? text : `\u2068${unsteered(text)}\u2069`;
}
