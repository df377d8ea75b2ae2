// Carries a request to wherever the rules run.

/**
 * @param {object} request
 * @returns {Promise<import("./play.js").Reply>}
 */
export async function ask(request) {
  const response = await fetch("play", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
