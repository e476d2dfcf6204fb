import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import learn_text from "#text/learn";
import lessons_text from "#text/lessons";
import shell_text from "#text/shell";
import { Board } from "../board/board";
import { shape_of } from "../board/geometry";
import { line_of } from "../board/lines";
import { MoveField } from "../board/move_field";
import { path_of, typeset } from "../board/notation";
import { pieces_of, turn_of } from "../board/position";
import { side_name, spoken_line, spoken_move, variant_with_size } from "../board/wording";
import { other_side, type Variant } from "../net/protocol";
import { variant_of } from "../net/variants";
import { play_sound } from "../sound";
import { useStore } from "../store";
import { look_up } from "../text/look_up";
import { explain } from "../text/refusals";
import { useTitle } from "../ui/title";
import { BackToLearn } from "./article";
import { course, type Exercise, type Lesson } from "./lessons";
import { PlayButton } from "./play_button";
import { count_solved, mark_solved, solved } from "./progress";
import { useExercise, type Attempt } from "./use_exercise";
import "../ui/workbench.css";

/** Opens at the first exercise that is not yet solved. */
export function LessonPage({ lesson }: { lesson: Lesson }): JSX.Element {
  const { exercises } = lesson;
  const done = useStore(solved);
  const first_open = exercises.findIndex(({ id }) => !done.has(id));
  const [{ at, tries }, set_place] = useState({ at: Math.max(first_open, 0), tries: 0 });
  const go_to = (index: number) => set_place({ at: index, tries: tries + 1 });
  const title = lessons_text[`${lesson.id}_title`];
  useTitle(title);

  const next_step = at + 1 < exercises.length ? at + 1 : first_open;
  const onward =
    next_step >= 0 ? (
      <button type="button" class="primary" onClick={() => go_to(next_step)}>
        {learn_text.lesson_next_step}
      </button>
    ) : (
      <AfterLesson lesson={lesson} />
    );
  const complete = next_step < 0 && count_solved(lesson, done) === exercises.length;

  return (
    <div class="workbench lesson" style={shape_of(variant_of(exercises[at]!.variant))}>
      <header>
        <BackToLearn />
        <h1>{title}</h1>
        <div class="lesson-steps" role="group" aria-label={learn_text.lesson_steps}>
          {exercises.map(({ id }, i) => (
            <button
              key={id}
              type="button"
              class={done.has(id) ? "done" : undefined}
              aria-label={learn_text.lesson_step({ number: i + 1, done: done.has(id) })}
              aria-current={i === at ? "step" : undefined}
              onClick={() => go_to(i)}
            >
              {done.has(id) ? learn_text.tick : i + 1}
            </button>
          ))}
        </div>
      </header>
      <ExerciseView
        key={tries}
        exercise={exercises[at]!}
        take_focus={tries > 0}
        praise={complete ? learn_text.lesson_finished : learn_text.lesson_well_done}
        onward={onward}
        start_again={() => go_to(at)}
      />
    </div>
  );
}

/** The course leads to its next lesson. A variant's lesson leads to a game of it, and to its rules. */
function AfterLesson({ lesson }: { lesson: Lesson }): JSX.Element {
  const place = course.findIndex(({ id }) => id === lesson.id);
  if (place < 0) {
    return (
      <>
        <PlayButton variant={variant_of(lesson.id)} />
        <a class="button" href={`/learn/rules/${lesson.id}`}>
          {learn_text.read_rules}
        </a>
      </>
    );
  }
  const following = course[place + 1];
  return (
    <a class="button primary" href={following ? `/learn/lessons/${following.id}` : "/"}>
      {following
        ? learn_text.lesson_next_lesson({ title: lessons_text[`${following.id}_title`] })
        : learn_text.lesson_play}
    </a>
  );
}

interface ExerciseViewProps {
  exercise: Exercise;
  /** The control that led here is gone, so the task takes the focus and is read out. */
  take_focus: boolean;
  praise: string;
  onward: JSX.Element;
  start_again: () => void;
}

function ExerciseView({ exercise, take_focus, praise, onward, start_again }: ExerciseViewProps): JSX.Element {
  const variant = variant_of(exercise.variant);
  const attempt = useExercise(exercise);
  const { wanted, position, error } = attempt;
  const [hinted, set_hinted] = useState<string>();
  const arrow = wanted && (exercise.guided || hinted === wanted) ? wanted : undefined;

  const coach = useRef<HTMLDivElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (take_focus) coach.current?.focus({ preventScroll: true });
  }, [take_focus]);
  useLayoutEffect(() => {
    if (!attempt.solved) return;
    mark_solved(exercise.id);
    play_sound("win", 400);
    // The field for moves has gone with the focus, so Enter now leads on.
    if (document.activeElement === document.body)
      buttons.current?.querySelector<HTMLElement>("a, button")?.focus({ preventScroll: true });
  }, [attempt.solved, exercise]);

  const slip = look_up(lessons_text, `${exercise.id}_slip`) ?? learn_text.lesson_slip;
  const message = attempt.solved
    ? lessons_text[`${exercise.id}_done`]
    : attempt.slipped
      ? slip
      : lessons_text[`${exercise.id}_task`];
  const draw_in = is_about_a_limit(exercise) && !position?.result ? position?.draw_in : null;
  return (
    <>
      <div class="bench-board" aria-busy={!position}>
        <Board
          variant={variant}
          fen={attempt.fen}
          bottom={turn_of(attempt.start_fen)}
          last_move={attempt.last_move}
          legal={attempt.legal}
          on_move={attempt.play}
          on_refuse={attempt.refuse}
          arrows={arrow ? [arrow] : undefined}
          label={learn_text.lesson_board}
          numbers
        />
        <p class="visually-hidden" aria-live="polite" aria-atomic="true">
          {last_move_in_words(variant, attempt)}
        </p>
      </div>
      <div class="bench-panel">
        <div
          ref={coach}
          class={`card coach ${attempt.solved ? "solved" : attempt.slipped ? "slipped" : ""}`}
          role="status"
          aria-atomic="false"
          tabIndex={-1}
        >
          <strong>{attempt.solved ? praise : variant_with_size(variant)}</strong>
          <p>{message}</p>
          {(arrow ?? draw_in) && (
            <p class="cue">
              {arrow && learn_text.lesson_hinted({ move: typeset(arrow) })}{" "}
              {draw_in && learn_text.lesson_draw_in({ moves: Math.ceil(draw_in / 2) })}
            </p>
          )}
          {error !== undefined && <p class="fault">{explain(error)}</p>}
        </div>
        {!attempt.solved && (
          <MoveField
            variant={variant}
            legal={attempt.legal}
            on_move={attempt.play}
            on_unlisted={attempt.try_move}
            busy={attempt.legal.length === 0}
          />
        )}
        <div ref={buttons} class="row" data-unguarded>
          {error !== undefined && (
            <button type="button" class="primary" onClick={attempt.refresh}>
              {shell_text.retry}
            </button>
          )}
          {attempt.solved && onward}
          {!attempt.solved && !exercise.guided && (
            <button type="button" onClick={() => set_hinted(wanted)}>
              {learn_text.lesson_hint}
            </button>
          )}
          <button type="button" onClick={start_again}>
            {learn_text.lesson_again}
          </button>
        </div>
      </div>
    </>
  );
}

/** In any other exercise, a count of the moves until a draw would only mislead. */
function is_about_a_limit({ promises: { draw_in, reason } = {} }: Exercise): boolean {
  return draw_in !== undefined || reason === "no_progress" || reason === "endgame_limit";
}

function last_move_in_words(variant: Variant, { last_move, fen }: Attempt): string {
  if (!last_move) return "";
  const mover = side_name(variant, other_side(turn_of(fen)));
  const line = line_of(variant, pieces_of(fen), last_move.move);
  if (line.length > 0) return spoken_line(mover, line, Boolean(last_move.promotes));
  return spoken_move(mover, path_of(last_move.move), last_move.captures, Boolean(last_move.promotes));
}
