import type { JSX } from "preact";
import guide_text from "#text/guide";
import learn_text from "#text/learn";
import lessons_text from "#text/lessons";
import { Board } from "../board/board";
import { variant_with_size } from "../board/wording";
import type { Variant } from "../net/protocol";
import { all_variants, variant_of } from "../net/variants";
import { useStore } from "../store";
import { confirm } from "../ui/confirm";
import { useTitle } from "../ui/title";
import { by_family } from "../ui/variant_groups";
import { course, type CourseLesson } from "./lessons";
import { count_solved, forget_progress, solved } from "./progress";
import { rulebooks } from "./rulebooks";
import { lesson_of } from "./variant_lessons";

/** `/learn`: the lessons with their progress, the rules, and the guide. */
export function ContentsPage(): JSX.Element {
  useTitle(learn_text.title);
  const done = useStore(solved);
  const open = course.filter((lesson) => count_solved(lesson, done) < lesson.exercises.length);
  const begun = course.some((lesson) => count_solved(lesson, done) > 0);
  const families = by_family(all_variants());

  async function forget(): Promise<void> {
    const question = { title: learn_text.forget_title, help: learn_text.forget_help, yes: learn_text.forget_yes };
    if (await confirm(question)) forget_progress();
  }

  return (
    <div class="page learn-contents">
      <h1>{learn_text.heading}</h1>
      <p class="lead">{learn_text.lead}</p>
      <div class="row">
        <a class="button primary" href={open[0] ? `/learn/lessons/${open[0].id}` : "/"}>
          {!open[0] ? learn_text.play : begun ? learn_text.go_on : learn_text.begin}
        </a>
        <span class="muted">
          {learn_text.lessons_done({ done: course.length - open.length, lessons: course.length })}
        </span>
        {done.size > 0 && (
          <button type="button" class="quiet" onClick={() => void forget()}>
            {learn_text.forget_yes}
          </button>
        )}
        <a class="button to-rules" href="#rules">
          {learn_text.rules}
        </a>
      </div>

      <h2>{learn_text.lessons}</h2>
      <ol class="tiles">
        {course.map((lesson) => (
          <LessonTile key={lesson.id} lesson={lesson} steps_done={count_solved(lesson, done)} />
        ))}
      </ol>

      <h2 id="rules">{learn_text.rules}</h2>
      <nav class="row families" aria-labelledby="rules">
        {families.map(({ id, name }) => (
          <a key={id} href={`#family-${id}`}>
            {name}
          </a>
        ))}
      </nav>
      {families.map(({ id, name, variants }) => (
        <section key={id}>
          <h3 id={`family-${id}`}>{name}</h3>
          <ul class="tiles">
            {variants.map((variant) => (
              <VariantTile key={variant.id} variant={variant} done={done} />
            ))}
          </ul>
        </section>
      ))}

      <h2>{learn_text.further}</h2>
      <a class="card tile" href="/learn/guide">
        <div>
          <strong>{guide_text.title}</strong>
          <span>{guide_text.lead}</span>
        </div>
      </a>
    </div>
  );
}

function LessonTile({ lesson, steps_done }: { lesson: CourseLesson; steps_done: number }): JSX.Element {
  const first = lesson.exercises[0]!;
  const variant = variant_of(first.variant);
  const steps = lesson.exercises.length;
  return (
    <li>
      <a class="card tile" href={`/learn/lessons/${lesson.id}`}>
        <div class="thumbnail" aria-hidden="true">
          <Board variant={variant} fen={first.fen ?? variant.start_fen} numbers={false} silent />
        </div>
        <div>
          <strong>{lessons_text[`${lesson.id}_title`]}</strong>
          <span>{lessons_text[`${lesson.id}_summary`]}</span>
          <small class={steps_done === steps ? "done" : undefined}>{progress_in_words(steps_done, steps)}</small>
        </div>
      </a>
    </li>
  );
}

/** Leads to the variant's rules, and to its lesson if it has one. */
function VariantTile({ variant, done }: { variant: Variant; done: ReadonlySet<string> }): JSX.Element {
  const lesson = lesson_of(variant.id);
  const complete = lesson !== undefined && count_solved(lesson, done) === lesson.exercises.length;
  return (
    <li class="card variant">
      <a class="tile" href={`/learn/rules/${variant.id}`}>
        <div>
          <strong>{variant_with_size(variant)}</strong>
          <span>{rulebooks[variant.id]?.summary}</span>
        </div>
      </a>
      {lesson && (
        <a class="to-lesson" href={`/learn/lessons/${lesson.id}`}>
          {learn_text.variant_lesson({ title: lessons_text[`${lesson.id}_title`], done: complete })}
        </a>
      )}
    </li>
  );
}

function progress_in_words(done: number, steps: number): string {
  if (done === steps) return learn_text.all_steps_done;
  return done > 0 ? learn_text.some_steps_done({ done, steps }) : learn_text.steps({ steps });
}
