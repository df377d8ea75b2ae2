// Checks what a page draws on: tokens, typefaces and addresses.

import { describe, fault, styleOf } from "./dom.js";

/** @import { Fault, Run } from "./dom.js" */

/** @param {string} css */
const tokensIn = (css) => [...new Set([...css.matchAll(/var\(\s*(--[^\s,)]+)\s*\)/g)].map((match) => match[1] ?? ""))];

/** @param {string} css */
const addressesIn = (css) => [...css.matchAll(/url\(\s*["']?([^"')]+)/g)].map((match) => match[1] ?? "");

/**
 * @typedef {{selector: string, tokens: string[], addresses: string[]}} Need what a rule asks for
 *
 * @param {CSSRuleList} rules
 * @param {string} [outer] the selector that they are nested in
 * @returns {Need[]} those of the rules that apply at this width
 */
function needsOf(rules, outer = ":root") {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSMediaRule && !matchMedia(rule.conditionText).matches) return [];
    if (!(rule instanceof CSSStyleRule)) return rule instanceof CSSGroupingRule ? needsOf(rule.cssRules, outer) : [];
    // Without its states and pseudo-elements, a selector finds all that the rule may ever reach.
    const selector = rule.selectorText.replaceAll("&", `:is(${outer})`).replace(/::[-\w]+(\([^)]*\))?|:(hover|active|focus[-\w]*)/g, ":where(*)");
    const css = rule.style.cssText;
    const own = [...rule.style].filter((property) => property.startsWith("--"));
    return [{ selector, tokens: tokensIn(css).filter((token) => !own.includes(token)), addresses: addressesIn(css) }, ...needsOf(rule.cssRules, selector)];
  });
}

let known = { width: 0, needs: /** @type {Need[]} */ ([]) };

function needs() {
  if (known.width !== innerWidth) {
    const sheets = [...document.styleSheets].filter((sheet) => sheet.href?.startsWith(location.origin));
    known = { width: innerWidth, needs: sheets.flatMap((sheet) => needsOf(sheet.cssRules)).filter((need) => need.tokens.length + need.addresses.length > 0) };
  }
  return known.needs;
}

/**
 * @param {Element[]} elements those that are laid out
 * @returns {Fault[]}
 */
export function undefinedTokens(elements) {
  const laidOut = new Set([document.documentElement, document.body, ...elements]);
  /** @type {(element: Element, tokens: string[]) => Fault[]} */
  const check = (element, tokens) => tokens
    .filter((token) => laidOut.has(element) && !styleOf(element).getPropertyValue(token))
    .map((token) => fault("undefined-token", element, token, `${token} has no value at ${describe(element)}`));
  return [
    ...needs().flatMap(({ selector, tokens }) => [...document.querySelectorAll(selector)].flatMap((element) => check(element, tokens))),
    ...elements.flatMap((element) => check(element, tokensIn(element.getAttribute("style") ?? ""))),
  ];
}

/** Generic families, and typefaces that come with nearly every device. */
const onEveryDevice = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-[-a-z]+|Arial|Courier New|Georgia|Helvetica|Impact|Palatino|Tahoma|Times New Roman|Trebuchet MS|Verdana)$/i;

/** @param {string} family */
const bare = (family) => family.trim().replaceAll('"', "");

/**
 * @param {Run[]} runs
 * @returns {Fault[]}
 */
export function missingFonts(runs) {
  const loaded = [...document.fonts].filter((face) => face.status === "loaded").map((face) => bare(face.family).toLowerCase());
  const users = new Map(runs.map(({ element }) => [styleOf(element).fontFamily, element]));
  return [...users].flatMap(([families, element]) => {
    const first = bare(families.split(",")[0] ?? "");
    if (onEveryDevice.test(first) || loaded.includes(first.toLowerCase())) return [];
    return [fault("font-not-loaded", element, first, `the typeface ${first} did not load, so most players would see another`)];
  });
}

const listed = new Set();

/**
 * @returns {Fault[]} the addresses not listed before. Those that are loaded, not linked to, have a code.
 */
export function newAddresses() {
  /** @type {Fault[]} */
  const found = [];
  /** @type {(element: Element, address: string | null, loaded: boolean) => void} */
  const note = (element, address, loaded) => {
    if (address === null || /^(#|data:|blob:)/.test(address) || listed.has(address)) return;
    listed.add(address);
    found.push(fault(loaded ? "outside-request" : "", element, URL.parse(address, document.baseURI)?.href ?? address, ""));
  };
  for (const element of document.querySelectorAll("#app :is([href], [src], [style*='url(']), :is(.front, #page) :is([href], [src])")) {
    note(element, element.getAttribute("href"), !element.matches("a"));
    note(element, element.getAttribute("src"), true);
    addressesIn(element.getAttribute("style") ?? "").forEach((address) => note(element, address, true));
  }
  for (const { selector, addresses } of document.body.dataset.save ? needs() : []) {
    addresses.forEach((address) => note(document.querySelector(selector) ?? document.body, address, true));
  }
  return found;
}
