let list: Set<string> | undefined;

/** Whether it is among those that attackers try first. The list is large, so it is fetched at the first question. */
export async function is_common(password: string): Promise<boolean> {
  try {
    const { dictionary } = await import("@zxcvbn-ts/language-common");
    list ??= new Set(dictionary["passwords-common"]);
    return list.has(password.toLowerCase());
  } catch {
    // It is only advice, so a player who cannot get it goes without.
    return false;
  }
}
