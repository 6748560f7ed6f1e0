import { ask } from "../src/ask/ask.ts";
import { openCards, openReferences } from "../src/node/open.ts";
import { Store } from "../src/node/store/store.ts";
import { judgesQuestions } from "../test/questions/judges.ts";
import { CLI, median, report, timeNode } from "./measure.ts";

const RUNS = 11;
const COLD = {
  "a story":
    "I have Blood Artist and two Bears, my opponent has Rest in Peace and casts Wrath. Does Blood Artist trigger?",
  "a general question": "does deathtouch work with trample",
  "names alone": "Blood Moon + Urza's Saga",
};

export function benchAsk(home: string): void {
  for (const [kind, question] of Object.entries(COLD)) {
    const over = (): number => timeNode([CLI, "ask", question], home).seconds - timeNode(["-e", "0"], home).seconds;
    report(`Cold ask over node -e 0, ${kind}`, median(Array.from({ length: RUNS }, over)), "s", 0.6);
  }
  const store = new Store(home);
  const [cards, references] = [openCards(store), openReferences(store)];
  const times = judgesQuestions().map(({ question }) => {
    const start = performance.now();
    ask(question, cards, { references });
    return performance.now() - start;
  });
  report(`Warm ask, median of ${times.length} judges' questions`, median(times), "ms", 50);
  report("  the slowest", Math.max(...times) / 1000, "s", 5);
}
