export const returning = (counter: string): string =>
  `When ~ dies, if it had no ${counter} counters on it, return it to the battlefield under its owner's control with a ${counter} counter on it.`;
