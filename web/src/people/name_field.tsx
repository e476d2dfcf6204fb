import type { JSX } from "preact";
import { useState } from "preact/hooks";
import people_text from "#text/people";
import { socket } from "../net/socket";
import { unsteered } from "../text/direction";
import { Field } from "../ui/form";
import { PlayerName } from "../ui/player_name";
import { useBlocked } from "./blocks";
import { useSearch } from "./use_search";
import "./people.css";

const most_suggested = 5;

/**
 * A field for an opponent's name, which suggests accounts as one types. A `datalist` would not do, as the browser
 * filters it again by its own rules, and so drops "José" for "jose".
 */
export function NameField({ label, name }: { label: string; name: string }): JSX.Element {
  const [typed, set_typed] = useState("");
  const [asking, set_asking] = useState(false);
  const [active, set_active] = useState<string | null>(null);
  const is_blocked = useBlocked();
  const people = (useSearch(asking ? typed : "")?.people ?? [])
    .filter(({ player }) => player.id !== socket.player.value?.id && !is_blocked(player))
    .slice(0, most_suggested);
  const open = people.some(({ player }) => player.name !== typed);
  const index = open ? people.findIndex(({ player }) => player.id === active) : -1;

  function fill(text: string, ask: boolean): void {
    set_typed(text);
    set_asking(ask);
    set_active(null);
  }

  function on_key(event: KeyboardEvent): void {
    if (!open || event.isComposing) return;
    const chosen = people[index];
    if (event.key === "ArrowDown") set_active(people[(index + 1) % people.length]!.player.id);
    else if (event.key === "ArrowUp") set_active(people.at(Math.max(index, 0) - 1)!.player.id);
    else if (event.key === "Enter" && chosen) fill(chosen.player.name, false);
    else if (event.key === "Escape") set_asking(false);
    else return;
    event.preventDefault();
  }

  return (
    <div class="name-field">
      <Field
        label={label}
        name={name}
        role="combobox"
        autocomplete="off"
        aria-autocomplete="list"
        aria-expanded={open}
        aria-controls="suggestions"
        aria-activedescendant={index < 0 ? undefined : `suggestion-${index}`}
        value={typed}
        onInput={(event) => fill(event.currentTarget.value, true)}
        onKeyDown={on_key}
        onBlur={() => set_asking(false)}
      />
      <ul id="suggestions" role="listbox" aria-label={people_text.suggestions} hidden={!open}>
        {people.map(({ player, online, full_name }, i) => (
          <li
            key={player.id}
            id={`suggestion-${i}`}
            role="option"
            aria-selected={i === index}
            // The field keeps the focus.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => fill(player.name, false)}
          >
            <PlayerName player={player} plain /> <bdi class="muted">{full_name && unsteered(full_name)}</bdi>{" "}
            {online && (
              <small>
                <span class="presence here" /> {people_text.online}
              </small>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
