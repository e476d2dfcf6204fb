import type { ComponentType } from "preact";

export interface PageProps {
  /** The groups of the route's pattern. */
  params: (string | undefined)[];
}

export type Page = ComponentType<PageProps>;
