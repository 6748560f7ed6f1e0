/** npm run soak -- FIRST COUNT [BOT]: plays that range of the numbered games, and lists those that did not end. */
import { soakGame } from "../test/games/soak.ts";

const [first = 0, count = 1000] = process.argv.slice(2, 4).map(Number);
const totals = { games: count, crash: 0, limit: 0, refused: 0 };
for (let number = first; number < first + count; number++) {
  // A game that hangs can be told from the list of processes.
  process.title = `soak game ${number}`;
  const began = performance.now();
  const { game, refusals } = soakGame(number, process.argv[4]);
  const seconds = (performance.now() - began) / 1000;
  if (seconds > 10) console.log(`${number} slow: ${seconds.toFixed(0)} s`);
  totals.refused += refusals.length;
  if (refusals.length > 0) console.log(`${number} refused: ${refusals[0]}`);
  if (!game.stop) continue;
  totals[game.stop.cause] += 1;
  console.log(`${number} ${game.stop.cause}: ${game.stop.message}`);
  if (process.env.JUDGECALL_DEBUG) console.log(game.error);
}
console.log(JSON.stringify(totals));
process.exitCode = totals.crash > 0 ? 1 : 0;
