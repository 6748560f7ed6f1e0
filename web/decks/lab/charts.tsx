/** The shapes that the lab's charts are made of. */
import type { ComponentChildren, JSX } from "preact";

export interface Bar {
  readonly label: string;
  readonly count: number;
}

export interface BarsProps {
  readonly name: string;
  readonly bars: readonly Bar[];
  /** Follows each count, such as "%". */
  readonly unit?: string;
}

export function Bars({ name, bars, unit = "" }: BarsProps): JSX.Element {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  const words = bars.map(({ label, count }) => `${label}: ${count}${unit}`).join(", ");
  return (
    <div class="bars" role="img" aria-label={`${name}. ${words}`}>
      {bars.map(({ label, count }) => (
        <div key={label}>
          <b>{count > 0 && `${count}${unit}`}</b>
          <span style={{ height: `calc((100% - 2.5rem) * ${count / most})` }} />
          <small>{label}</small>
        </div>
      ))}
    </div>
  );
}

export function Figure({
  caption,
  children,
}: {
  readonly caption: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <figure>
      <figcaption class="eyebrow">{caption}</figcaption>
      {children}
    </figure>
  );
}

export interface Meter {
  readonly label: ComponentChildren;
  /** From 0 to 1. */
  readonly share: number;
  readonly figure: string;
  readonly isSecond?: boolean;
}

/** Bars that lie down, for labels that are long. */
export function Meters({ meters }: { readonly meters: readonly Meter[] }): JSX.Element {
  return (
    <ul class="plain-list meters">
      {meters.map(({ label, share, figure, isSecond }, at) => (
        <li key={at} class={isSecond ? "second" : undefined}>
          <span>{label}</span>
          <span class="track" aria-hidden="true">
            <span style={{ width: `${100 * share}%` }} />
          </span>
          <b>{figure}</b>
        </li>
      ))}
    </ul>
  );
}

export interface Estimate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

/** The ends of an axis, and the value on it that a line marks. */
export interface Scale {
  readonly from: number;
  readonly to: number;
  readonly mark: number;
}

/** A dot in its interval. The figures must be given beside it. */
export function Interval({
  estimate,
  scale,
  isSecond,
}: {
  readonly estimate: Estimate;
  readonly scale: Scale;
  readonly isSecond?: boolean;
}): JSX.Element {
  const at = (value: number): number => (100 * (value - scale.from)) / (scale.to - scale.from);
  return (
    <span class={isSecond ? "interval second" : "interval"} aria-hidden="true">
      <span class="mark" style={{ left: `${at(scale.mark)}%` }} />
      <span class="range" style={{ left: `${at(estimate.low)}%`, right: `${100 - at(estimate.high)}%` }} />
      <span class="dot" style={{ left: `${at(estimate.rate)}%` }} />
    </span>
  );
}
