// Makes the page match a frame while keeping the elements that are already
// there, and with them focus, scroll and open dialogs.

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function patch(old, fresh) {
  patchAttributes(old, fresh);
  const byId = new Map([...old.children].filter((child) => child.id).map((child) => [child.id, child]));
  const staying = new Set([...fresh.children].map((child) => child.id));
  for (const [id, child] of byId) {
    if (!staying.has(id)) child.remove();
  }
  let cursor = old.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    const kept = idOf(wanted) ? byId.get(idOf(wanted)) : cursor && !idOf(cursor) ? cursor : null;
    if (kept && kept === cursor) cursor = cursor.nextSibling;
    if (!kept || kept.nodeName !== wanted.nodeName) {
      kept?.remove();
      old.insertBefore(wanted, cursor);
      continue;
    }
    if (kept.nextSibling !== cursor) old.insertBefore(kept, cursor);
    if (kept instanceof Element && wanted instanceof Element) patch(kept, wanted);
    else if (kept.nodeValue !== wanted.nodeValue) kept.nodeValue = wanted.nodeValue;
  }
  while (cursor) {
    const next = cursor.nextSibling;
    cursor.remove();
    cursor = next;
  }
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    old.setAttribute(name, value);
    // A control that has been touched no longer follows its attribute.
    if (name === "value" && old instanceof HTMLInputElement && old.type === "range") old.value = value;
  }
}
