import type { JSX } from "preact";
import members_text from "#text/members";
import type { Role } from "../shell/me";

export const roles: Role[] = ["member", "moderator", "organiser", "admin"];

interface RoleSelectProps<T> {
  value: T;
  on_change: (role: T) => void;
  /** The label of a first option that chooses no role. */
  none?: string;
}

export function RoleSelect<T extends Role | "">({ value, on_change, none }: RoleSelectProps<T>): JSX.Element {
  return (
    <label class="field">
      <span>{members_text.role}</span>
      <select name="role" value={value} onChange={(event) => on_change(event.currentTarget.value as T)}>
        {none && <option value="">{none}</option>}
        {roles.map((role) => (
          <option key={role} value={role}>
            {members_text[`role_${role}`]}
          </option>
        ))}
      </select>
    </label>
  );
}
