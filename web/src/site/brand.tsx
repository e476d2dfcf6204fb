import type { JSX } from "preact";
import shell_text from "#text/shell";
import { site } from "../net/site";
import { useStore } from "../store";

/** A longer name is set smaller, on up to two lines. */
const longest_large_name = 14;

/** The site's logo and name, or else the product's, as the header's link to the board. */
export function Brand(): JSX.Element {
  const { name, logo } = useStore(site);
  const shown = name || shell_text.product;
  return (
    <a class="brand" href="/" aria-label={shown} title={name || undefined}>
      {logo ? <img class="logo" src={logo} alt="" /> : <img src="/favicon.svg" alt="" width="28" height="28" />}
      <span class={shown.length > longest_large_name ? "long" : undefined} dir="auto">
        {shown}
      </span>
    </a>
  );
}
