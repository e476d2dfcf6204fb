/** The buttons that ask for analysis. The wording of what they open loads with it, from analysis.ts. */
export const tools_text = {
  title: "Analysis",
  hint: "Hint",
  lines: "Best lines",
  review: "Review",
  hint_in_line: (place: number): string => `The engine is busy. Your hint is number ${place} in line.`,
  spoken_hint: (path: string[]): string => `Hint: ${path.join(" to ")}.`,
};
