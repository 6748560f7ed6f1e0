import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer, Question } from "../../src/game/asked.ts";
import type { View } from "../../src/game/seen.ts";
import { Citation } from "../parts/citation.tsx";
import { Symbols } from "../parts/mana.tsx";
import { NameBox } from "../parts/name-box.tsx";
import { Declaring, Dividing, Listing, Ordering } from "./list-answers.tsx";
import { Stepper } from "./stepper.tsx";
import type { Draft } from "./use-draft.ts";

export interface Answering<Q extends Question = Question> {
  readonly question: Q;
  readonly view: View;
  readonly draft: Draft;
  readonly onAnswer: (answer: Answer) => void;
}

export type Asked<K extends Question["kind"]> = Answering<Question & { readonly kind: K }>;

/** Past this many options, they are a list to pick from and not a row of buttons. */
const MOST_BUTTONS = 12;

function Options({
  labels,
  onPick,
}: {
  readonly labels: readonly string[];
  readonly onPick: (index: number) => void;
}): JSX.Element {
  const [index, setIndex] = useState(0);
  if (labels.length > MOST_BUTTONS) {
    return (
      <>
        <select
          aria-label="The answer"
          value={index}
          onChange={({ currentTarget }) => setIndex(currentTarget.selectedIndex)}
        >
          {labels.map((label, at) => (
            <option key={at} value={at}>
              {label}
            </option>
          ))}
        </select>
        <button type="button" class="primary" onClick={() => onPick(index)}>
          Choose
        </button>
      </>
    );
  }
  return (
    <>
      {labels.map((label, at) => (
        <button key={at} type="button" class="option" onClick={() => onPick(at)}>
          <span>
            <Symbols text={label.charAt(0).toUpperCase() + label.slice(1)} />
          </span>
        </button>
      ))}
    </>
  );
}

function Numbering({ question: { min, max, assumed }, onAnswer }: Asked<"number">): JSX.Element {
  const [value, setValue] = useState(Number(assumed));
  if (max - min < MOST_BUTTONS) {
    return (
      <Options
        labels={Array.from({ length: max - min + 1 }, (_, at) => `${min + at}`)}
        onPick={(at) => onAnswer(min + at)}
      />
    );
  }
  return (
    <>
      <Stepper label="Number" {...{ value, min }} onChange={setValue} />
      <button type="button" class="primary" onClick={() => onAnswer(value)}>
        Choose {value}
      </button>
    </>
  );
}

function Modes({ question: { options, legal, min, max, mayRepeat }, draft, onAnswer }: Asked<"modes">): JSX.Element {
  const { chosen, setChosen } = draft;
  const times = (mode: number): number => chosen.filter((each) => each === mode).length;
  const pick = (mode: number): void => {
    const isMore = times(mode) === 0 || (mayRepeat && chosen.length < max);
    if (max === 1) onAnswer([mode]);
    else setChosen(isMore ? [...chosen, mode].sort((a, b) => a - b) : chosen.filter((each) => each !== mode));
  };
  return (
    <>
      {options.map((text, mode) => (
        <button
          key={mode}
          type="button"
          class="wordy"
          disabled={!legal.includes(mode)}
          aria-pressed={max === 1 ? undefined : times(mode) > 0}
          onClick={() => pick(mode)}
        >
          <span>
            {times(mode) > 1 && `${times(mode)} × `}
            <Symbols text={text} />
          </span>
        </button>
      ))}
      {(max > 1 || min === 0) && (
        <button
          type="button"
          class="primary"
          disabled={chosen.length < min || chosen.length > max}
          onClick={() => onAnswer(chosen)}
        >
          Done ({chosen.length} of {min === max ? min : `${min} to ${Math.min(max, mayRepeat ? max : legal.length)}`})
        </button>
      )}
    </>
  );
}

function Naming({ question: { known }, onAnswer }: Asked<"cardName">): JSX.Element {
  const [value, onInput] = useState("");
  return (
    <>
      <NameBox
        label="A card's name"
        placeholder="A card's name"
        {...{ value, onInput }}
        onPick={onAnswer}
        extraNames={known}
      />
      <Options labels={known} onPick={(at) => onAnswer(known[at] ?? "")} />
    </>
  );
}

function Controls({ question, ...rest }: Answering): JSX.Element | null {
  switch (question.kind) {
    case "yesNo":
      return <Options labels={["Yes", "No"]} onPick={(at) => rest.onAnswer(at === 0)} />;
    case "option":
      return <Options labels={question.options} onPick={rest.onAnswer} />;
    case "number":
      return <Numbering {...rest} question={question} />;
    case "modes":
      return <Modes {...rest} question={question} />;
    case "cardName":
      return <Naming {...rest} question={question} />;
    case "divide":
      return <Dividing {...rest} question={question} />;
    case "order":
      return <Ordering {...rest} question={question} />;
    case "target":
    case "choose":
      return <Listing {...rest} question={question} />;
    case "attackers":
    case "blockers":
      return <Declaring {...rest} question={question} />;
    case "priority":
      return null;
  }
}

/** It takes the focus with each new question, so that the keyboard is where the answer is wanted. */
export function QuestionForm({
  children,
  ...props
}: Answering & { readonly children?: ComponentChildren }): JSX.Element {
  const { question } = props;
  const form = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    form.current?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: "nearest" });
  }, [question]);
  return (
    <fieldset ref={form} class="question" tabIndex={-1}>
      <legend>
        <Symbols text={question.prompt.replace(/\.$/, "")} /> {question.rule && <Citation number={question.rule} />}
      </legend>
      <div class="row">
        <Controls key={question} {...props} />
        {children}
      </div>
    </fieldset>
  );
}
