// Asks whether an opponent has been found, and goes to the table when one has.

export function watchWaiting() {
  if (!document.querySelector("[data-waiting]")) return;
  ask();
  const watch = document.querySelector("[data-seconds]");
  if (!(watch instanceof HTMLElement)) return;
  const start = Date.now();
  setInterval(() => {
    const seconds = Math.max(0, Number(watch.dataset.seconds) + Number(watch.dataset.step) * Math.floor((Date.now() - start) / 1000));
    watch.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }, 250);
}

async function ask() {
  const state = document.querySelector("[data-waiting]")?.getAttribute("data-waiting");
  if (!state) return;
  const response = await fetch("pulse", { signal: AbortSignal.timeout(10_000) }).catch(() => null);
  /** @type {{state?: string, table?: string} | null} */
  const now = await response?.json().catch(() => null);
  if (now?.table) location.assign(now.table);
  else if (now?.state && now.state !== state) location.reload();
  else setTimeout(ask, 1000);
}
