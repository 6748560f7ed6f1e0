import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { objectsOf } from "../../../src/board/objects.ts";
import type { Answer, Choice, Question } from "../../../src/game/asked.ts";
import type { View } from "../../../src/game/seen.ts";
import type { Reason } from "../../../src/scenario/result.ts";
import { Citation, Cited } from "../../parts/citation.tsx";
import { Symbols } from "../../parts/mana.tsx";
import { NameBox } from "../../parts/name-box.tsx";
import { useAsync } from "../../shell/use-async.ts";
import { CardText } from "../card-face.tsx";
import { Stepper } from "../stepper.tsx";
import { confirmationOf, MOST_BUTTONS } from "./confirmation.ts";
import { Declaring, Dividing, Listing, Ordering } from "./list-answers.tsx";
import type { Draft } from "./use-draft.ts";

export interface Answering<Q extends Question = Question> {
  readonly question: Q;
  readonly view: View;
  readonly draft: Draft;
  readonly onAnswer: (answer: Answer) => void;
  /** For each answer, why it could not be followed through. */
  readonly objections?: (answers: readonly Answer[]) => Promise<readonly (Reason | undefined)[]>;
  /** The objects that are beside the form, and so need no button in it. */
  readonly inSight?: readonly number[];
}

export type Asked<K extends Question["kind"]> = Answering<Question & { readonly kind: K }>;

function useObjections(
  { question, objections }: Answering,
  answers: readonly Answer[],
): readonly (Reason | undefined)[] {
  const { value, pending } = useAsync(async () => objections?.(answers), [question, JSON.stringify(answers)]);
  return pending ? [] : (value ?? []);
}

/** Each is an answer. Of those with one label, the first stands for all. */
function Options({ choices: all, ...props }: Answering & { readonly choices: readonly Choice[] }): JSX.Element {
  const choices = all.filter(({ label }, at) => all.findIndex((other) => other.label === label) === at);
  const objections = useObjections(props, choices.length > MOST_BUTTONS ? [] : choices.map(({ answer }) => answer));
  if (choices.length > MOST_BUTTONS) {
    return (
      <select
        aria-label="The answer"
        value={props.draft.chosen[0] ?? 0}
        onChange={({ currentTarget }) => props.draft.set({ chosen: [Number(currentTarget.value)] })}
      >
        {choices.map(({ label, answer }) => (
          <option key={label} value={`${answer}`}>
            {label}
          </option>
        ))}
      </select>
    );
  }
  return (
    <>
      {choices.map(({ label, answer }, at) => {
        const count = all.filter((other) => other.label === label).length;
        return (
          <Option key={label} objection={objections[at]} onClick={() => props.onAnswer(answer)}>
            <Symbols text={label.charAt(0).toUpperCase() + label.slice(1)} />
            {count > 1 && <small> ×{count}</small>}
          </Option>
        );
      })}
    </>
  );
}

interface OptionProps {
  readonly objection?: Reason;
  readonly isPressed?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

function Option({ objection, isPressed, onClick, children }: OptionProps): JSX.Element {
  return (
    <div class={objection ? "option barred" : "option"}>
      <button type="button" disabled={!!objection} aria-pressed={isPressed} onClick={onClick}>
        <span>{children}</span>
      </button>
      {objection && <Objection {...objection} />}
    </div>
  );
}

function Objection(reason: Reason): JSX.Element {
  return (
    <p class="objection">
      <Cited {...reason} />
    </p>
  );
}

function Numbering(props: Asked<"number">): JSX.Element {
  const { question, draft } = props;
  const { min, max } = question;
  if (max - min >= MOST_BUTTONS)
    return (
      <Stepper
        label="Number"
        value={draft.chosen[0] ?? min}
        min={min}
        onChange={(value) => draft.set({ chosen: [value] })}
      />
    );
  return (
    <Options
      {...props}
      choices={Array.from({ length: max - min + 1 }, (_, at) => ({ label: `${min + at}`, answer: min + at }))}
    />
  );
}

const NOT_A_MODE: Reason = { text: "It lacks a legal target, or may not be chosen again.", rules: ["700.2a"] };

function Modes(props: Asked<"modes">): JSX.Element {
  const { options, legal, max, mayRepeat } = props.question;
  const { chosen, set } = props.draft;
  const objections = useObjections(props, max === 1 ? legal.map((mode) => [mode]) : []);
  const times = (mode: number): number => chosen.filter((each) => each === mode).length;
  const pick = (mode: number): void => {
    const isMore = times(mode) === 0 || (mayRepeat && chosen.length < max);
    if (max === 1) props.onAnswer([mode]);
    else set({ chosen: isMore ? [...chosen, mode].sort((a, b) => a - b) : chosen.filter((each) => each !== mode) });
  };
  return (
    <>
      {options.map((text, mode) => (
        <Option
          key={mode}
          objection={legal.includes(mode) ? objections[legal.indexOf(mode)] : NOT_A_MODE}
          isPressed={max === 1 ? undefined : times(mode) > 0}
          onClick={() => pick(mode)}
        >
          {times(mode) > 1 && `${times(mode)} × `}
          <Symbols text={text} />
        </Option>
      ))}
    </>
  );
}

function Naming(props: Asked<"cardName">): JSX.Element {
  const [value, onInput] = useState("");
  const { known } = props.question;
  return (
    <>
      <NameBox
        label="A card's name"
        placeholder="A card's name"
        {...{ value, onInput }}
        onPick={props.onAnswer}
        extraNames={known}
      />
      {known.length <= MOST_BUTTONS && (
        <Options {...props} choices={known.map((name) => ({ label: name, answer: name }))} />
      )}
    </>
  );
}

const YES_OR_NO: readonly Choice[] = [
  { label: "Yes", answer: true },
  { label: "No", answer: false },
];

function Controls(props: Answering): JSX.Element | null {
  const { question } = props;
  switch (question.kind) {
    case "yesNo":
      return <Options {...props} choices={YES_OR_NO} />;
    case "option":
      return <Options {...props} choices={question.options.map((label, answer) => ({ label, answer }))} />;
    case "number":
      return <Numbering {...props} question={question} />;
    case "modes":
      return <Modes {...props} question={question} />;
    case "cardName":
      return <Naming {...props} question={question} />;
    case "divide":
      return <Dividing {...props} question={question} />;
    case "order":
      return <Ordering {...props} question={question} />;
    case "target":
    case "choose":
      return <Listing {...props} question={question} />;
    case "attackers":
    case "blockers":
      return <Declaring {...props} question={question} />;
    case "priority":
      return null;
  }
}

/** It takes the focus with each new question, so that the keyboard is where the answer is wanted. */
export function QuestionForm({
  children,
  ...props
}: Answering & { readonly children?: ComponentChildren }): JSX.Element {
  const { question, view, draft, onAnswer } = props;
  const form = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => form.current?.focus({ preventScroll: true }), [question]);
  const confirmation = confirmationOf(question, draft);
  const answer = confirmation?.answer;
  const [objection] = useObjections(props, answer === undefined ? [] : [answer]);
  const read = draft.confirms ? objectsOf(view).find(({ id }) => id === draft.latest) : undefined;
  return (
    <fieldset ref={form} class="question" tabIndex={-1}>
      <legend>
        <Symbols text={question.prompt.replace(/\.$/, "")} /> {question.rule && <Citation number={question.rule} />}
      </legend>
      <div class="row answers">
        <Controls key={question} {...props} />
        {!confirmation && children}
      </div>
      {read && <CardText object={read} />}
      <div class="row dock-foot">
        {objection && <Objection {...objection} />}
        {confirmation && (
          <button
            type="button"
            class="primary"
            disabled={answer === undefined || !!objection}
            onClick={() => answer !== undefined && onAnswer(answer)}
          >
            {confirmation.label}
          </button>
        )}
        {confirmation && children}
      </div>
    </fieldset>
  );
}
