import type { JSX } from "preact";
import learn_text from "#text/learn";
import { variant_name } from "../board/wording";
import type { Variant } from "../net/protocol";
import { navigate } from "../shell/router";
import { useTitle } from "../ui/title";
import { VariantSelect } from "../ui/variant_select";
import { BackToLearn, Figure, Passage, with_whole_moves } from "./article";
import { rule_diagrams } from "./diagrams";
import { PlayButton } from "./play_button";
import type { Paragraph } from "./rule_sections";
import type { Rulebook } from "./rulebooks";
import { lesson_of } from "./variant_lessons";

export function RulesPage({ variant, rulebook }: { variant: Variant; rulebook: Rulebook }): JSX.Element {
  const title = learn_text.rules_of({ variant: variant_name(variant) });
  useTitle(title);

  return (
    <article class="page article">
      <BackToLearn />
      <h1>{title}</h1>
      <p class="lead">{rulebook.summary}</p>
      <div class="row article-tools">
        <VariantSelect value={variant.id} on_change={(id) => navigate(`/learn/rules/${id}`)} />
        <PlayButton variant={variant} />
        {lesson_of(variant.id) && (
          <a class="button" href={`/learn/lessons/${variant.id}`}>
            {learn_text.take_lesson}
          </a>
        )}
      </div>
      {rulebook.sections.map(({ title, paragraphs, figure }) => {
        const diagram = figure && rule_diagrams[variant.id]?.[figure.topic];
        return (
          <Passage
            key={variant.id + title}
            figure={diagram && <Figure variant={variant} diagram={diagram} caption={figure.caption} />}
          >
            <h2>{title}</h2>
            {paragraphs.map(render_paragraph)}
          </Passage>
        );
      })}
    </article>
  );
}

function render_paragraph(paragraph: Paragraph): JSX.Element {
  if (typeof paragraph === "string") return <p>{with_whole_moves(paragraph)}</p>;
  if ("in_order" in paragraph) {
    return (
      <ol>
        {paragraph.in_order.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ol>
    );
  }
  return (
    <p class="house-rule">
      <strong>{learn_text.house_rule}</strong> {paragraph.house} <small>{learn_text.house_rule_means}</small>
    </p>
  );
}
