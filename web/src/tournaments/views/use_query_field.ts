import { address, navigate } from "../../shell/router";
import { useStore } from "../../store";

/**
 * A field of the address's query, so that Back and a reload keep it, and a way to change it. The empty string stands
 * for none. A change leads to the first page of a list.
 */
export function useQueryField(name: string): [value: string, set: (value: string) => void] {
  const set = (value: string) => {
    const url = new URL(address.value);
    url.searchParams.delete("page");
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
    navigate(url.href, { replace: true });
  };
  return [useStore(address).searchParams.get(name) ?? "", set];
}
