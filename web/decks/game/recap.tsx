import type { JSX } from "preact";
import type { GameScene } from "../../../src/board/game/table.ts";
import { nameIn } from "../../../src/board/objects.ts";
import { withoutQuotes } from "../../../src/scenario/force.ts";
import { CardText } from "../../board/card-face.tsx";
import { ToExplanation } from "../../board/dock.tsx";
import { Symbols } from "../../parts/mana.tsx";

/** What the bots have done since the person's last move, or else the last thing that happened. */
function sentencesOf({ turns, view }: GameScene): string[] {
  const news = turns.filter(({ isNew }) => isNew);
  const others = news.filter(({ active, summary }) => active !== view.players[0]?.name && summary !== "");
  const last = view.step === "untap" ? undefined : news.at(-1)?.lines.at(-1);
  if (others.length > 0) return others.map(({ summary }) => summary);
  return last?.kind === "event" ? [withoutQuotes(last.event.text)] : [];
}

export function Recap({ scene }: { readonly scene: GameScene }): JSX.Element {
  const { view, question } = scene;
  const top = question?.kind === "priority" ? view.stack[0] : undefined;
  const sentences = sentencesOf(scene);
  return (
    <>
      <div class="told recap" hidden={!top && sentences.length === 0}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keys */}
        <div class="gist" role="status" tabIndex={0}>
          {top ? (
            <p>
              {top.controller === 0 ? "Your" : `${view.players[top.controller]?.name}'s`} <b>{top.name}</b> is on the
              stack
              {top.targets.length > 0 && `, targeting ${top.targets.map((id) => nameIn(view, id)).join(" and ")}`}.
            </p>
          ) : (
            sentences.map((text, at) => (
              <p key={at}>
                <Symbols text={text} />
              </p>
            ))
          )}
        </div>
        <ToExplanation />
      </div>
      {top && <CardText object={top} />}
    </>
  );
}
