import type { JSX } from "preact";
import learn_text from "#text/learn";
import shell_text from "#text/shell";
import { variant_of } from "../net/variants";
import type { PageProps } from "../shell/page";
import { DeadEnd } from "../ui/dead_end";
import { ContentsPage } from "./contents_page";
import { GuidePage } from "./guide_page";
import { LessonPage } from "./lesson_page";
import { lessons } from "./lessons";
import { rulebooks } from "./rulebooks";
import { RulesPage } from "./rules_page";
import "./learn.css";

/** `/learn`, `/learn/lessons/{id}`, `/learn/rules/{variant}` and `/learn/guide`. */
export function LearnPage({ params: [part, name] }: PageProps): JSX.Element {
  if (!part || (part === "lessons" && !name)) return <ContentsPage />;
  if (part === "guide" && !name) return <GuidePage />;

  const lesson = part === "lessons" && lessons.find(({ id }) => id === name);
  if (lesson) return <LessonPage key={lesson.id} lesson={lesson} />;

  const variant = variant_of(name ?? "");
  const rulebook = part === "rules" && variant.id === (name ?? variant.id) && rulebooks[variant.id];
  if (rulebook) return <RulesPage variant={variant} rulebook={rulebook} />;

  return (
    <DeadEnd title={shell_text.no_page_title} help={shell_text.no_page_help}>
      <a class="button" href="/learn">
        {learn_text.heading}
      </a>
    </DeadEnd>
  );
}
