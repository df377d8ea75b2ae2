// Colours, and their contrast as WCAG defines it.

/** @typedef {[number, number, number, number]} Colour red, green and blue to 255, and alpha to 1 */

const easel = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
/** @type {Map<string, Colour>} */
const parsed = new Map();

/**
 * @param {string} css any colour that the browser knows
 * @returns {Colour}
 */
export function colourOf(css) {
  if (!parsed.has(css)) {
    easel.clearRect(0, 0, 1, 1);
    easel.fillStyle = css;
    easel.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = easel.getImageData(0, 0, 1, 1).data;
    parsed.set(css, [red, green, blue, alpha / 255]);
  }
  return /** @type {Colour} */ (parsed.get(css));
}

/**
 * @param {Colour} top
 * @param {Colour} under an opaque one
 * @param {number} [opacity]
 * @returns {Colour}
 */
export function over(top, under, opacity = 1) {
  const mix = (/** @type {0 | 1 | 2} */ i) => under[i] + (top[i] - under[i]) * top[3] * opacity;
  return [mix(0), mix(1), mix(2), 1];
}

/** @param {Colour} colour */
export function luminance([red, green, blue]) {
  const linear = (/** @type {number} */ value) => (value <= 10.31 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/**
 * @param {Colour} a
 * @param {Colour} b
 */
export function contrast(a, b) {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** @param {Colour} colour */
export const hex = (colour) => `#${colour.slice(0, 3).map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
