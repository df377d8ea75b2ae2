// Calls the server's API, and sees a request through a restart or a proxy's hiccup.

import { shown, warn } from "./play.js";

/** The server has answered, and the answer is no. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @returns {string} plain HTTP has no crypto.randomUUID */
export const randomID = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * @param {number} failures so far
 * @returns {number} milliseconds to wait, spread so that a crowd does not return at once
 */
export const backOff = (failures) => Math.min(250 * 2 ** failures, 4000) * (0.5 + Math.random() / 2);

/**
 * A request that is tried more than once must be safe to repeat.
 * @param {string} method
 * @param {string | URL} url
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(method, url, body, { tries = 40 } = {}) {
  const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  for (let failures = 0; failures < tries; failures++) {
    if (failures > 0) await new Promise((resolve) => setTimeout(resolve, backOff(failures)));
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(30_000) }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (answer && response?.ok) return answer;
    if (answer?.error?.code && response?.status !== 503) throw new Refusal(answer.error);
    warn(shown().offline);
  }
  throw new Error("the server cannot be reached");
}
