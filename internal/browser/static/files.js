// Carries text between the page and the person's files and clipboard.

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Copies a text box. Plain HTTP has no clipboard API; failing even the old way,
 * the text is left selected.
 * @param {HTMLElement} button
 */
export async function copy(button) {
  const box = document.getElementById(button.dataset.copy ?? "");
  if (!(box instanceof HTMLTextAreaElement)) return;
  box.select();
  const copied = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
  if (copied || document.execCommand("copy")) button.textContent = button.dataset.copied ?? "";
}

/**
 * Puts a chosen file into its text box, and submits the form.
 * @param {HTMLInputElement} input
 */
export async function upload(input) {
  const box = document.getElementById(input.dataset.fills ?? "");
  const file = input.files?.[0];
  if (!file || !(box instanceof HTMLTextAreaElement)) return;
  box.value = await file.slice(0, 1_000_000).text(); // far more than any backup
  input.value = "";
  box.form?.requestSubmit();
}
