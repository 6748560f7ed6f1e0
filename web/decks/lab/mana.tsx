import type { JSX } from "preact";
import { wholePercent } from "../../../src/simulation/mana/remarks.ts";
import type { ManaFigures } from "../../../src/simulation/mana/report.ts";
import { Symbols } from "../../parts/mana.tsx";
import { Loading, Problem } from "../../parts/notice.tsx";
import { useAsync } from "../../shell/use-async.ts";
import { Bars, Figure, type Meter, Meters } from "./charts.tsx";
import { useLab } from "./use-trial.ts";

const PAUSE_MS = 600;

function colourMeters({ colors }: ManaFigures): Meter[] {
  const most = Math.max(1, ...colors.flatMap(({ pips, lands, otherSources }) => [pips, lands + otherSources]));
  return colors.flatMap(({ color, pips, lands, otherSources }) => [
    {
      label: <Symbols text={`{${color}} sources`} />,
      share: (lands + otherSources) / most,
      figure: otherSources > 0 ? `${lands} + ${otherSources}` : `${lands}`,
    },
    { label: <Symbols text={`{${color}} in costs`} />, share: pips / most, figure: `${pips}`, isSecond: true },
  ]);
}

export function ManaCharts({ text }: { readonly text: string }): JSX.Element {
  const lab = useLab();
  const { value: mana, error, pending } = useAsync(() => lab.call("mana", text, { seconds: 120 }), [text], PAUSE_MS);
  if (error && !pending) return <Problem>{error}</Problem>;
  if (!mana) return <Loading>Playing the lands…</Loading>;
  if ("notChecked" in mana) return <p class="notice">The mana was not checked. {mana.notChecked}</p>;
  const { remarks, turns, spells, tappedLands, games } = mana;
  const tapped = tappedLands.cards.map(({ name }) => name).join("; ");
  return (
    <div class="stack" aria-busy={pending}>
      {remarks.map((remark) => (
        <p key={remark} class="notice warn">
          <Symbols text={remark} />
        </p>
      ))}
      <div class="charts">
        <div class="stack">
          <Figure caption="Lands and other sources, against symbols in costs">
            <Meters meters={colourMeters(mana)} />
          </Figure>
          <Figure caption="As much mana as the turn's number">
            <Bars
              name="Games with enough mana, by turn"
              unit="%"
              bars={turns.map(({ turn, enoughMana }) => ({ label: `${turn}`, count: Math.round(100 * enoughMana) }))}
            />
          </Figure>
        </div>
        <Figure caption="Can be paid for on curve">
          <Meters
            meters={spells.map(({ name, turn, onCurve }) => ({
              label: (
                <>
                  {name} <small class="muted">turn {turn}</small>
                </>
              ),
              share: onCurve,
              figure: wholePercent(onCurve),
            }))}
          />
        </Figure>
      </div>
      <p class="muted">
        From {games} games in which only the mana was played.{" "}
        {tapped
          ? `${wholePercent(tappedLands.share)} of the lands entered tapped: ${tapped}.`
          : "No land entered tapped."}
      </p>
    </div>
  );
}
