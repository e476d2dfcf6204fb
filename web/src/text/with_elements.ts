import type { ComponentChild } from "preact";

/** A sentence whose arguments are elements, such as a link or a player's name. The message says where they stand. */
export function with_elements<Name extends string>(
  message: (args: Record<Name, string>) => string,
  elements: NoInfer<Record<Name, ComponentChild>>,
): ComponentChild[] {
  const places = Object.fromEntries(Object.keys(elements).map((name) => [name, `\0${name}\0`]));
  const parts = message(places as Record<Name, string>).split("\0");
  return parts.map((part, i) => (i % 2 ? elements[part as Name] : part));
}
