function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Whether a name holds what was typed, whatever the case and the accents. */
export function matcher(typed: string): (name: string) => boolean {
  const wanted = folded(typed.trim());
  return (name) => !wanted || folded(name).includes(wanted);
}
