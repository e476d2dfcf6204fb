import type { JSX } from "preact";
import guide_text from "#text/guide";
import { variant_of } from "../net/variants";
import { useTitle } from "../ui/title";
import { BackToLearn, Figure, Passage } from "./article";
import { guide_diagrams } from "./diagrams";
import { events, mistakes, strategy, type Advice } from "./guide";

/** Strategy, common mistakes and history. */
export function GuidePage(): JSX.Element {
  useTitle(guide_text.title);
  return (
    <article class="page article">
      <BackToLearn />
      <h1>{guide_text.title}</h1>
      <p class="lead">{guide_text.lead}</p>
      <h2 class="part">{guide_text.strategy_title}</h2>
      {strategy.map(render_advice)}
      <h2 class="part">{guide_text.mistakes_title}</h2>
      {mistakes.map(render_advice)}
      <h2 class="part">{guide_text.history_title}</h2>
      <dl class="timeline">
        {events.map(([when, what]) => (
          <div key={when}>
            <dt>{when}</dt>
            <dd>{what}</dd>
          </div>
        ))}
      </dl>
    </article>
  );
}

function render_advice({ title, paragraphs, figure }: Advice): JSX.Element {
  const variant = variant_of("international");
  return (
    <Passage
      key={title}
      figure={figure && <Figure variant={variant} diagram={guide_diagrams[figure.name]} caption={figure.caption} />}
    >
      <h3>{title}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </Passage>
  );
}
