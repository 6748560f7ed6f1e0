import { type Replay, replay } from "../../game/replay.ts";
import { readSavedGame } from "../../game/saved.ts";
import { openCards } from "../../node/open.ts";
import { readText } from "../../node/read-text.ts";
import { Store } from "../../node/store/store.ts";
import { renumbered } from "../../rules/renumber.ts";
import { prepareAnyMatch } from "../../scenario/match.ts";
import { boardLines, paragraph, story } from "../../scenario/report/answer.ts";
import { UserError } from "../../text/user-error.ts";
import { jsonLine, terminalStyle, write } from "../output.ts";
import { openQuoter } from "../run/quoter.ts";

export interface ReplayFlags {
  readonly rules?: boolean;
  readonly verbose?: boolean;
  readonly json?: boolean;
}

function replayed(file: string): Replay {
  const text = readText(file);
  try {
    return replay(readSavedGame(text), prepareAnyMatch);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`${file === "-" ? "standard input" : file}: ${error.message}`, { cause: error });
  }
}

export async function replayFile(file: string, flags: ReplayFlags): Promise<void> {
  const store = new Store();
  const result = renumbered(replayed(file), openCards(store));
  const { seed, events, board, stop, difference } = result;
  if (difference) process.exitCode = 1;
  const quoter = flags.rules ? await openQuoter(store) : undefined;
  const citedRules = quoter?.quote({ events: events.filter(({ routine }) => !routine || flags.verbose || flags.json) });
  if (flags.json) return write(jsonLine({ ...result, citedRules }));
  const style = terminalStyle(flags.verbose);
  const notice = (text: string | undefined): string[] =>
    text === undefined ? [] : paragraph(text, 0, style).map((line) => style.paint("yellow", line));
  const sections = [
    paragraph(`${board.players.map(({ name }) => name).join(" against ")}, seed ${seed}`, 0, style),
    story({ events, checks: [] }, style),
    boardLines(board, style),
    quoter?.lines(citedRules ?? [], style) ?? [],
    notice(stop && `The game was stopped: ${stop.message}`),
    notice(
      difference && `This version plays the game differently, so these are the stored events. ${difference.message}`,
    ),
  ];
  await write(sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"));
}
