// Dragging a card from the hand onto the table is the same as pressing it.

/** Pixels that a pointer may stray and still be a tap. */
export const slack = 10;

let dragging = Promise.resolve();

/** @returns {Promise<void>} settled when no card is being dragged */
export const whileDragging = () => dragging;

/** Puts back any card that was dropped on the table. */
export function dropEverything() {
  for (const card of document.querySelectorAll("[data-dragged]")) {
    card.removeAttribute("data-dragged");
    card.removeAttribute("style");
  }
}

export function watchDrags() {
  document.addEventListener("pointerdown", (down) => {
    const card = down.target instanceof Element && down.target.closest("[data-hand] > :is([data-pick], [data-move])");
    const table = document.querySelector("[data-sink]");
    if (!(card instanceof HTMLElement) || !table || !down.isPrimary || down.button !== 0) return;
    follow(card, table, down);
  });
}

/**
 * @param {HTMLElement} card
 * @param {Element} table
 * @param {PointerEvent} down
 */
function follow(card, table, down) {
  const listening = new AbortController();
  const { signal } = listening;
  let moved = false;

  /** @param {PointerEvent} event */
  const onMove = ({ clientX, clientY }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (!moved && Math.hypot(x, y) <= slack) return;
    if (!moved) dragging = new Promise((resolve) => (signal.onabort = () => resolve()));
    moved = true;
    card.toggleAttribute("data-dragged", true);
    table.toggleAttribute("data-inviting", true);
    card.style.translate = `${x}px ${y}px`;
  };

  /** @param {PointerEvent} event */
  const onEnd = ({ type, clientX, clientY }) => {
    listening.abort();
    if (!moved) return;
    table.removeAttribute("data-inviting");
    if (type === "pointerup" && document.elementsFromPoint(clientX, clientY).includes(table) && card.ariaPressed !== "true") {
      card.click(); // it stays where it fell, and glides from there with the next frame
    } else {
      dropEverything();
    }
    swallowClick();
  };

  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onEnd, { signal });
  addEventListener("pointercancel", onEnd, { signal });
}

/** A mouse clicks whatever it was released on, which would undo the drop. */
export function swallowClick() {
  /** @param {Event} event */
  const swallow = (event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
