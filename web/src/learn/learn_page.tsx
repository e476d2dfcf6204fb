import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import learn_text from "#text/learn";
import shell_text from "#text/shell";
import { find_variant, variant_of } from "../net/variants";
import type { PageProps } from "../shell/page";
import { navigate } from "../shell/router";
import { DeadEnd } from "../ui/dead_end";
import { ContentsPage } from "./contents_page";
import { GuidePage } from "./guide_page";
import { LessonPage } from "./lesson_page";
import { rulebooks } from "./rulebooks";
import { RulesPage } from "./rules_page";
import { all_lessons } from "./variant_lessons";
import "./learn.css";

/** `/learn`, `/learn/lessons/{id}`, `/learn/rules/{variant}` and `/learn/guide`. */
export function LearnPage({ params: [part, typed] }: PageProps): JSX.Element {
  // A variant's other name, such as `portuguese`, leads to the address with its id.
  const name = (typed && find_variant(typed)?.id) ?? typed;
  useLayoutEffect(() => {
    if (name !== typed) navigate(`/learn/${part}/${name}`, { replace: true });
  }, [part, name, typed]);

  if (!part || (part === "lessons" && !name)) return <ContentsPage />;
  if (part === "guide" && !name) return <GuidePage />;

  const lesson = part === "lessons" && all_lessons.find(({ id }) => id === name);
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
