import type { ComponentChildren, JSX } from "preact";
import { isPlayedOut } from "../../src/ask/result.ts";
import { wordsGuessedIn } from "../../src/site/rewordings.ts";
import { Cited } from "../parts/citation.tsx";
import { Icon } from "../parts/icon.tsx";
import { Symbols } from "../parts/mana.tsx";
import { Mentions } from "../rule/matches.tsx";
import { askHref, cardHref, href } from "../shell/router.ts";
import type { AnswerProps } from "./verdict.tsx";

/** With fewer, the answer's own sentence is as easy to read. */
const FEWEST_LISTED_OUTCOMES = 3;

function Part({ title, children }: { readonly title: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <section aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      {children}
    </section>
  );
}

function Listed({
  title,
  items,
}: {
  readonly title: string;
  readonly items: readonly JSX.Element[];
}): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <Part title={title}>
      <ul class="plain-list ground-list">{items}</ul>
    </Part>
  );
}

/** A sentence of the reading or an assumption, with the other things that it might have been. */
function Changeable({ line, answered, onEdit }: AnswerProps & { readonly line: string }): JSX.Element {
  const { result, link, rewordings } = answered;
  const others = rewordings.filter((each) => each.line === line);
  const guessed = wordsGuessedIn(line);
  const at = guessed ? result.question.indexOf(guessed) : 0;
  // What is asked is changed in its words, and how things stand on the board.
  const isOnBoard = link !== undefined && !guessed && !line.startsWith("The question is");
  const words = guessed
    ? { at, end: at + guessed.length }
    : { at: result.question.length, end: result.question.length };
  return (
    <li class="changeable">
      <div>
        <Symbols text={line} />
        {others.length > 0 && (
          <div class="row">
            {others.map(({ label, question }) => (
              <a key={label} class="chip choice-chip" href={askHref(question)}>
                <Icon name="swap" />
                {label}
              </a>
            ))}
          </div>
        )}
      </div>
      {isOnBoard ? (
        <a
          class="button quiet icon-only"
          href={href("board", "", { s: link, at: / chooses? /.test(line) ? undefined : "0" })}
          title="Change it on the board"
          aria-label={`Change on the board: ${line}`}
        >
          <Icon name="pen" />
        </a>
      ) : (
        <button
          type="button"
          class="quiet icon-only"
          title="Change the words"
          aria-label={`Change the words: ${line}`}
          onClick={() => onEdit(words)}
        >
          <Icon name="pen" />
        </button>
      )}
    </li>
  );
}

/** All that the answer rests on. */
export function Grounds(props: AnswerProps): JSX.Element {
  const { result } = props.answered;
  const { because, outcomes, matches, reading, assumed, rulings, cards } = result;
  const changeable = (line: string): JSX.Element => <Changeable key={line} line={line} {...props} />;
  // The first of these is quoted as the answer.
  const rules = result.status === "reference" && because.length > 0 ? matches.slice(1) : matches;
  const reasons = because.filter(
    ({ text }, at) => !(at === 0 && result.answer.includes(text)) && !matches.some((match) => match.text === text),
  );
  return (
    <div class={`grounds${reading.length > 0 ? " with-reading" : ""}`}>
      <div>
        <Listed
          title="Outcomes"
          items={(outcomes.length < FEWEST_LISTED_OUTCOMES ? [] : outcomes).map(({ answer, when }, at) => (
            <li key={at}>
              <Symbols text={`If ${when.join(" and ")}: `} />
              <b>
                <Symbols text={answer} />
              </b>
            </li>
          ))}
        />
        <Listed
          title="Why"
          items={reasons.map((reason, at) => (
            <li key={at}>
              <Cited {...reason} />
            </li>
          ))}
        />
        {!isPlayedOut(result) && rules.length > 0 && (
          <Part title="Rules that match">
            <Mentions rules={rules} />
          </Part>
        )}
      </div>
      <div class="reading">
        <Listed title="How it was read" items={reading.map(changeable)} />
        <Listed title="What was assumed" items={assumed.map(changeable)} />
      </div>
      <div>
        <Listed
          title="Official rulings"
          items={rulings.map(({ card, comment, published_at }) => (
            <li key={comment}>
              <Symbols text={comment} />
              <small class="muted">{[card, published_at].filter(Boolean).join(" · ")}</small>
            </li>
          ))}
        />
        {cards.length > 0 && (
          <Part title="The cards">
            <div class="row">
              {cards.map((name) => (
                <a key={name} class="button" href={cardHref(name)}>
                  {name}
                </a>
              ))}
            </div>
          </Part>
        )}
      </div>
    </div>
  );
}
