// No click or key lands on a button that has only just taken the place of something else.

/** Long enough to see that a button has changed, and to hold the hand back. The style sheet has the same time. */
const settle_ms = 700;
/** For how long a hand may still be on its way to a control that has gone. */
const aim_ms = 1500;

const buttons = "button, a.button";
/** Where a wrong click costs nothing and the keys go quickly from step to step: moves, lines and lessons. */
const harmless = ":is(.move-list, [data-unguarded]) *";
/** What a player may be aiming at. */
const controls = `:is(button, a[href], input, select, [role=grid]):not(${harmless})`;

interface Spot {
  control: Element;
  label: string;
  box: DOMRect;
  /** How far all that holds it had been scrolled. */
  scrolled: number;
}

let spots = new Map<Element, Spot>();
let vacated: (Spot & { at: number })[] = [];
const settling = new WeakMap<Element, number>();
const settled_at = new WeakMap<Element, number>();
/** When the pointer or key that is now held went down. */
let pressed_at = Infinity;

/** Watches the whole page, so that no component has to ask for it. Give a button a new `key` when its meaning changes. */
export function guard_clicks(): void {
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["class", "open", "hidden"] };
  new MutationObserver(compare).observe(document.body, changes);
  // The player moves everything at once by these, and knows it.
  for (const type of ["scroll", "resize"]) addEventListener(type, () => (spots = survey()), true);

  const press = (event: Event) => (event as KeyboardEvent).repeat || (pressed_at = performance.now());
  // The click comes after the release, and the next press may come before the timer.
  const release = () => {
    const released = pressed_at;
    setTimeout(() => pressed_at === released && (pressed_at = Infinity));
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, press, true);
  for (const type of ["pointerup", "pointercancel", "keyup", "focus"]) addEventListener(type, release);
  addEventListener("click", refuse_if_early, true);
}

function refuse_if_early(event: MouseEvent): void {
  const button = (event.target as Element).closest(buttons);
  // Enter in a field clicks its form's button, at which nobody aimed.
  if (!button || (event.detail === 0 && document.activeElement instanceof HTMLInputElement)) return;
  if (!settling.has(button) && pressed_at >= (settled_at.get(button) ?? 0)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function survey(): Map<Element, Spot> {
  const found = new Map<Element, Spot>();
  for (const control of document.querySelectorAll(controls)) {
    const box = control.getBoundingClientRect();
    if (box.width > 0) found.set(control, { control, label: label_of(control), box, scrolled: scrolled_by(control) });
  }
  return found;
}

function scrolled_by({ parentElement: parent }: Element): number {
  return parent ? parent.scrollTop + parent.scrollLeft + scrolled_by(parent) : 0;
}

/** A switch is the same button in both its states, and so is one in which only a count changes. */
function label_of(control: Element): string {
  const telling = control.matches(buttons) && !control.matches("[aria-pressed], [aria-expanded]");
  return telling ? control.textContent.replace(/\d/g, "") : "";
}

function compare(): void {
  const now = performance.now();
  const before = spots;
  spots = survey();
  vacated = vacated.filter(({ at }) => now - at < aim_ms);
  for (const old of before.values()) if (differ(old, spots.get(old.control))) vacated.push({ ...old, at: now });

  const aims = [...vacated, ...before.values()];
  for (const spot of spots.values()) {
    if (!differ(spot, before.get(spot.control)) || !spot.control.matches(buttons)) continue;
    const is_other = ({ control, label }: Spot) => control !== spot.control || label !== spot.label;
    // A key goes to the button that has the focus, wherever that has moved.
    const has_focus = spot.control === document.activeElement;
    const meets = (aim: Spot) => overlap(aim.box, spot.box) || (has_focus && aim.control === spot.control);
    if (aims.some((aim) => is_other(aim) && meets(aim))) hold_back(spot.control);
  }
}

function differ(a: Spot, b?: Spot): boolean {
  if (a.label !== b?.label) return true;
  // The page can change before the event of a scroll has come.
  return (
    a.scrolled === b.scrolled && (["x", "y", "width", "height"] as const).some((side) => a.box[side] !== b.box[side])
  );
}

/** By more than a shared border. */
function overlap(a: DOMRect, b: DOMRect): boolean {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return across > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
}

/** It is not `disabled`, which would take the focus from it. */
function hold_back(button: Element): void {
  const let_go = () => {
    settling.delete(button);
    settled_at.set(button, performance.now());
    button.removeAttribute("data-settling");
  };
  clearTimeout(settling.get(button));
  settling.set(button, setTimeout(let_go, settle_ms));
  button.setAttribute("data-settling", "");
}
