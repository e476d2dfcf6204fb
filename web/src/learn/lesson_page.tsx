import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/board";
import { MoveField } from "../board/move_field";
import { path_of, typeset } from "../board/notation";
import { paint_of } from "../board/piece_art";
import { turn_of } from "../board/position";
import { other_side, type Variant } from "../net/protocol";
import { variant_of } from "../net/variants";
import { play_sound } from "../sound";
import { useStore } from "../store";
import { side_names } from "../text/board";
import { learn_text } from "../text/learn";
import { exercise_text, lesson_names, lesson_text } from "../text/lessons";
import { explain } from "../text/refusals";
import { shell_text } from "../text/shell";
import { status_text } from "../text/status";
import { variant_with_size } from "../text/variants";
import { useTitle } from "../ui/title";
import { BackToLearn } from "./article";
import { lessons, type Exercise, type Lesson } from "./lessons";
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
  const { title } = lesson_names[lesson.id];
  useTitle(title);

  const following = lessons[lessons.indexOf(lesson) + 1];
  const next_step = at + 1 < exercises.length ? at + 1 : first_open;
  const onward =
    next_step >= 0 ? (
      <button type="button" class="primary" onClick={() => go_to(next_step)}>
        {lesson_text.next_step}
      </button>
    ) : (
      <a class="button primary" href={following ? `/learn/lessons/${following.id}` : "/"}>
        {following ? lesson_text.next_lesson(lesson_names[following.id].title) : lesson_text.play}
      </a>
    );
  const complete = next_step < 0 && count_solved(lesson, done) === exercises.length;

  return (
    <div class="workbench lesson">
      <header>
        <BackToLearn />
        <h1>{title}</h1>
        <div class="lesson-steps" role="group" aria-label={lesson_text.steps}>
          {exercises.map(({ id }, i) => (
            <button
              key={id}
              type="button"
              class={done.has(id) ? "done" : undefined}
              aria-label={lesson_text.step(i + 1, done.has(id))}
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
        praise={complete ? lesson_text.finished : lesson_text.well_done}
        onward={onward}
        start_again={() => go_to(at)}
      />
    </div>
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
  const text = exercise_text[exercise.id];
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
      buttons.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [attempt.solved, exercise]);

  const message = attempt.solved ? text.done : attempt.slipped ? (text.slip ?? lesson_text.slip) : text.task;
  // A repetition comes long before the move limit, whose count would only mislead.
  const draw_in = position?.result || exercise.promises?.reason === "repetition" ? null : position?.draw_in;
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
          arrows={arrow ? [arrow] : undefined}
          label={lesson_text.board}
          numbers
        />
        <p class="visually-hidden" aria-live="polite" aria-atomic="true">
          {spoken_move(variant, attempt)}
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
              {arrow && lesson_text.hinted(typeset(arrow))} {draw_in && lesson_text.draw_in(Math.ceil(draw_in / 2))}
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
              {lesson_text.hint}
            </button>
          )}
          <button type="button" onClick={start_again}>
            {lesson_text.again}
          </button>
        </div>
      </div>
    </>
  );
}

function spoken_move(variant: Variant, { last_move, fen }: Attempt): string {
  if (!last_move) return "";
  const mover = side_names[paint_of(variant, other_side(turn_of(fen)))];
  return status_text.spoken_move(mover, path_of(last_move.move), last_move.captures, Boolean(last_move.promotes));
}
