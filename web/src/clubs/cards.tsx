import { generate } from "lean-qr";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import accounts_text from "#text/accounts";
import cards_text from "#text/cards";
import shell_text from "#text/shell";
import { QrPicture } from "../game/qr_code";
import { public_link, site } from "../net/site";
import { useStore } from "../store";
import { report } from "../ui/notice";
import { useUnsaved } from "../ui/use_unsaved";
import { card_link } from "./card_link";
import { card_stack, discard_cards, mark_printed, own_stack, type Card } from "./card_stack";
import { in_order } from "./in_order";
import "./cards.css";

/** A QR code takes some milliseconds, so a school's cards are drawn in batches between which the page answers. */
const batch = 30;
const only_this_computer = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The log-in cards that wait to be handed out, if there are any. They are all that the page then prints. */
export function Cards({ growing = false }: { growing?: boolean }): JSX.Element | null {
  useStore(card_stack);
  const { cards } = own_stack();
  return cards.length > 0 ? <Sheet cards={cards} growing={growing} /> : null;
}

function Sheet({ cards, growing }: { cards: Card[]; growing: boolean }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const [drawn, set_drawn] = useState(batch);
  const { name: site_name } = useStore(site);
  const { host, hostname } = new URL(public_link("/"));
  const count = cards.length;
  const ready = drawn >= count && !growing;
  const by_group = useMemo(() => [...cards].sort((a, b) => in_order(a.groups[0] ?? "", b.groups[0] ?? "")), [cards]);

  useUnsaved(true, {
    title: cards_text.leave_title,
    help: cards_text.leave_help,
    yes: cards_text.leave_yes,
    no: cards_text.leave_no,
  });
  useEffect(() => {
    if (growing) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [cards, growing]);
  useEffect(() => {
    if (drawn >= count) return;
    const timer = setTimeout(() => set_drawn(drawn + batch));
    return () => clearTimeout(timer);
  }, [drawn, count]);
  useEffect(() => {
    if (!ready) return;
    addEventListener("beforeprint", mark_printed);
    return () => removeEventListener("beforeprint", mark_printed);
  }, [ready]);

  async function finish(): Promise<void> {
    if (await discard_cards()) document.getElementById("content")?.focus();
  }

  return (
    <section class="card panel waiting-cards" aria-labelledby="cards">
      <h2 id="cards" ref={heading} tabIndex={-1}>
        {cards_text.title({ cards: count })}
      </h2>
      <p class="help">{cards_text.help}</p>
      {only_this_computer.test(hostname) && <p class="fault">{cards_text.only_here({ host })}</p>}
      <div class="row">
        <button type="button" class="primary" disabled={!ready} onClick={() => print()}>
          {cards_text.print}
        </button>
        <button type="button" disabled={growing} onClick={() => void finish().catch(report)}>
          {cards_text.done}
        </button>
        {drawn < count && <progress aria-label={cards_text.drawing} value={drawn} max={count} />}
      </div>
      <ul class="login-cards" aria-labelledby="cards" tabIndex={0}>
        {by_group.map((card, i) => (
          <LoginCard key={card.name} card={card} site={site_name || shell_text.product} host={host} drawn={i < drawn} />
        ))}
      </ul>
    </section>
  );
}

function LoginCard(props: { card: Card; site: string; host: string; drawn: boolean }): JSX.Element {
  const { card, site, host, drawn } = props;
  const link = card_link(card);
  return useMemo(
    () => (
      <li>
        <div>
          <small>{[site, ...card.groups].join(" · ")}</small>
          <strong dir="auto">{card.full_name ?? card.name}</strong>
          <dl>
            <dt>{accounts_text.name}</dt>
            <dd dir="auto">{card.name}</dd>
            <dt>{accounts_text.password}</dt>
            <dd>{card.password}</dd>
          </dl>
          <small>{cards_text.how({ host })}</small>
        </div>
        {drawn && <QrPicture code={generate(link)} label={cards_text.qr_label({ name: card.name })} />}
      </li>
    ),
    [card, site, host, drawn, link],
  );
}
