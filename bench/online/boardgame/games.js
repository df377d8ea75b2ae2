// Prints random games for each CPU second, for some runs of some seconds after one to warm up.
// It calls the reducer itself, as boardgame.io's own bots do, with no client or store.
import internal from "boardgame.io/dist/cjs/internal.js";
import { Hearts, legal, toMove } from "./hearts.js";

const game = internal.ProcessGameConfig(Hearts);
const reduce = internal.CreateGameReducer({ game });

function play() {
  let state = internal.InitializeGame({ game, numPlayers: 4, setupData: { pass: "random" } });
  while (state.ctx.gameover === undefined) {
    const [seat] = toMove(state.G);
    const cards = legal(state.G, seat);
    const args = [cards[Math.floor(Math.random() * cards.length)]];
    state = reduce(state, { type: "MAKE_MOVE", payload: { type: "card", args, playerID: String(seat) } });
    if (state.transients) throw new Error(`a legal move was refused: ${JSON.stringify(state.transients)}`);
  }
  const total = state.ctx.gameover.scores.reduce((a, b) => a + b);
  if (total !== 26 && total !== 78) throw new Error(`a game ended with ${total} points`);
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** @param {number} seconds */
function run(seconds) {
  const start = cpuSeconds();
  let games = 0;
  for (; cpuSeconds() < start + seconds; games++) play();
  return games / (cpuSeconds() - start);
}

const [runs, seconds] = process.argv.slice(2).map(Number);
run(2 * seconds);
console.log(JSON.stringify(Array.from({ length: runs }, () => run(seconds))));
