// localStorage may be blocked, full or hold something else. The page then works on without remembering.

const prefix = "crownhead.";

/** `sessionStorage` is for what belongs to one tab. */
type Area = "localStorage" | "sessionStorage";

/** The saved value, laid over `defaults`. A field of another type than its default is dropped. */
export function load<T extends object>(key: string, defaults: T, area: Area = "localStorage"): T {
  const value = { ...defaults };
  try {
    const saved = JSON.parse(window[area].getItem(prefix + key) ?? "{}") as T;
    for (const field in defaults) if (typeof saved[field] === typeof defaults[field]) value[field] = saved[field];
  } catch {
    // The defaults stand.
  }
  return value;
}

export function save(key: string, value: object, area: Area = "localStorage"): void {
  try {
    window[area].setItem(prefix + key, JSON.stringify(value));
  } catch {
    // It lasts until the tab closes.
  }
}
