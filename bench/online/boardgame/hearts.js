// One deal of Hearts for boardgame.io, by the rules in docs/games/hearts.md. As in ours, a
// move is one card, also when passing. A card is suit * 13 + rank.
import core from "boardgame.io/dist/cjs/core.js";

const { ActivePlayers, INVALID_MOVE } = core;
const [TWO_OF_CLUBS, QUEEN_OF_SPADES, HEARTS, MOON] = [0, 49, 2, 26];
const SEATS = [0, 1, 2, 3];

/**
 * @typedef {object} State
 * @property {number[][]} hands
 * @property {number[][]} passed
 * @property {number} travel By how many seats passed cards move.
 * @property {number[]} trick
 * @property {number} leader
 * @property {number} tricks
 * @property {boolean} broken
 * @property {number[]} points
 */

/** @param {number} card */
const suit = (card) => Math.floor(card / 13);

/** @param {number} card */
const penalty = (card) => (card === QUEEN_OF_SPADES ? 13 : Number(suit(card) === HEARTS));

/** @param {State} G */
const passing = (G) => G.travel > 0;

/** @param {State} G */
const opener = (G) => G.hands.findIndex((hand) => hand.includes(TWO_OF_CLUBS));

/**
 * @param {number[]} cards
 * @param {(card: number) => boolean} wanted
 */
function prefer(cards, wanted) {
  const some = cards.filter(wanted);
  return some.length > 0 ? some : cards;
}

/** @param {State} G */
export function toMove(G) {
  if (passing(G)) return SEATS.filter((seat) => G.passed[seat].length < 3);
  return G.tricks < 13 ? [(G.leader + G.trick.length) % 4] : [];
}

/**
 * @param {State} G
 * @param {number} seat
 */
export function legal(G, seat, hand = G.hands[seat]) {
  if (passing(G)) return hand;
  if (G.trick.length === 0) {
    return G.tricks === 0 ? [TWO_OF_CLUBS] : prefer(hand, (card) => G.broken || suit(card) !== HEARTS);
  }
  const led = suit(G.trick[0]);
  const following = prefer(hand, (card) => suit(card) === led);
  return G.tricks === 0 ? prefer(following, (card) => penalty(card) === 0) : following;
}

/**
 * @param {State} G
 * @param {number} seat
 * @param {number} card
 */
function take(G, seat, card) {
  const hand = [...G.hands[seat]]; // in a move the state is a proxy, which is slow to read
  if (!legal(G, seat, hand).includes(card)) return false;
  G.hands[seat] = hand.filter((held) => held !== card);
  return true;
}

/** @param {State} G */
function award(G) {
  const trick = [...G.trick];
  const best = Math.max(...trick.filter((card) => suit(card) === suit(trick[0])));
  const stake = trick.reduce((sum, card) => sum + penalty(card), 0);
  G.leader = (G.leader + trick.indexOf(best)) % 4;
  G.points[G.leader] += stake;
  G.broken ||= stake > 0;
  G.trick = [];
  G.tricks++;
}

/** @type {import("boardgame.io").Game<State>} */
export const Hearts = {
  name: "hearts",
  minPlayers: 4,
  maxPlayers: 4,
  disableUndo: true, // which would otherwise copy each state, and send the copies

  setup({ random }, { pass = "left" } = {}) {
    const deck = random.Shuffle([...Array(52).keys()]);
    const hands = SEATS.map((seat) => deck.slice(13 * seat, 13 * seat + 13));
    const travel = pass === "random" ? random.Die(4) - 1 : ["none", "left", "across", "right"].indexOf(pass);
    return { hands, passed: [[], [], [], []], travel, trick: [], leader: 0, tricks: 0, broken: false, points: [0, 0, 0, 0] };
  },

  phases: {
    pass: {
      start: true,
      next: "play",
      turn: { activePlayers: ActivePlayers.ALL },
      moves: {
        card: {
          client: false,
          redact: true,
          move({ G, playerID }, card) {
            const seat = Number(playerID);
            if (G.passed[seat].length === 3 || !take(G, seat, card)) return INVALID_MOVE;
            G.passed[seat].push(card);
          },
        },
      },
      endIf: ({ G }) => !passing(G) || toMove(G).length === 0,
      onEnd({ G }) {
        for (const seat of SEATS) G.hands[(seat + G.travel) % 4].push(...G.passed[seat]);
        G.passed = [[], [], [], []];
        G.travel = 0;
        G.leader = opener(G);
      },
    },
    play: {
      turn: { maxMoves: 1, order: { first: ({ G }) => G.leader, next: ({ G }) => toMove(G)[0] } },
      moves: {
        card: {
          client: false,
          move({ G, playerID }, card) {
            if (!take(G, Number(playerID), card)) return INVALID_MOVE;
            if (G.trick.push(card) === 4) award(G);
          },
        },
      },
    },
  },

  endIf({ G }) {
    if (G.tricks < 13) return undefined;
    return { scores: G.points.includes(MOON) ? G.points.map((points) => MOON - points) : [...G.points] };
  },

  playerView({ G, playerID }) {
    const { hands, passed, ...open } = G;
    const seat = playerID === null ? -1 : Number(playerID);
    const movers = toMove(G);
    const sizes = hands.map((hand) => hand.length);
    return { ...open, sizes, hand: hands[seat], passed: passed[seat], toMove: movers, legal: movers.includes(seat) ? legal(G, seat) : [] };
  },
};
