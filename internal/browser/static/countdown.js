// Counts down to the server's deadlines, whatever this device's own clock says.

/** @returns {(now?: number) => void} takes the server's time, whenever it is heard */
export function watchCountdowns() {
  let ahead = 0;
  const update = () => {
    for (const countdown of document.querySelectorAll("[data-deadline]")) {
      const seconds = Math.max(0, Math.ceil((Number(countdown.getAttribute("data-deadline")) - Date.now() - ahead) / 1000));
      countdown.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      countdown.toggleAttribute("data-urgent", seconds <= 10);
    }
  };
  document.addEventListener("frame", update);
  setInterval(update, 250);
  return (now) => {
    if (now) ahead = now - Date.now();
  };
}
