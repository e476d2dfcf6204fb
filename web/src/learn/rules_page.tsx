import type { JSX } from "preact";
import learn_text from "#text/learn";
import { variant_name } from "../board/wording";
import { recipe_of, save_choices, saved_choices } from "../game/choices";
import { start_game } from "../game/table";
import type { Variant } from "../net/protocol";
import { navigate } from "../shell/router";
import { useTitle } from "../ui/title";
import { VariantSelect } from "../ui/variant_select";
import { BackToLearn, Figure, Passage } from "./article";
import { rule_diagrams } from "./diagrams";
import type { Paragraph, Rulebook } from "./rulebooks";

export function RulesPage({ variant, rulebook }: { variant: Variant; rulebook: Rulebook }): JSX.Element {
  const title = learn_text.rules_of({ variant: variant_name(variant) });
  useTitle(title);

  async function play(): Promise<void> {
    const choices = { ...saved_choices(), variant: variant.id, mode: "bot" as const };
    if (await start_game(recipe_of(choices))) save_choices(choices);
  }

  return (
    <article class="page article">
      <BackToLearn />
      <h1>{title}</h1>
      <p class="lead">{rulebook.summary}</p>
      <div class="row article-tools">
        <VariantSelect value={variant.id} on_change={(id) => navigate(`/learn/rules/${id}`)} />
        <button type="button" class="primary" onClick={() => void play()}>
          {learn_text.play_cpu}
        </button>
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
  if (typeof paragraph === "string") return <p>{paragraph}</p>;
  return (
    <p class="house-rule">
      <strong>{learn_text.house_rule}</strong> {paragraph.house} <small>{learn_text.house_rule_means}</small>
    </p>
  );
}
