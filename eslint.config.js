/**
 * Keeps out scripts that the oldest browsers in package.json cannot run. Biome does the rest of the linting,
 * and tsc holds the language's own library to ES2023.
 */
import data from "@mdn/browser-compat-data/forLegacyNode";
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";

const supported = browserslist().map((browser) => browser.replace("ios_saf", "safari_ios").split(" "));

/** @returns {string | undefined} a supported browser that lacks the feature */
function lacking({ __compat: { support } }) {
  const number = (version) => Number.parseFloat(String(version).replace("≤", ""));
  const has = ([name, version]) =>
    [support[name]].flat().some((s) => number(s.version_added) <= number(version) && !s.prefix && !s.flags);
  return supported.findLast((browser) => !has(browser))?.join(" ");
}

/** The plugin passes over static methods, such as AbortSignal.any, and those of elements, such as checkVisibility. */
const methods = Object.entries(data.api).flatMap(([object, members]) =>
  Object.entries(members).flatMap(([member, feature]) => {
    const isStatic = member.endsWith("_static");
    const isOfElements = /^(Document|Element|HTMLElement)$/.test(object) && /^[a-z]+[A-Z][A-Za-z]+$/.test(member);
    const browser = (isStatic || isOfElements) && !feature.__compat.status.deprecated && lacking(feature);
    if (!browser) return [];
    return {
      ...(isStatic && { object }),
      property: member.replace("_static", ""),
      message: `It is not in ${browser}.`,
    };
  }),
);

const distinct = new Map(methods.map((method) => [`${method.object}.${method.property}`, method])).values();

export default [
  compat.configs["flat/recommended"],
  { languageOptions: { ecmaVersion: 2023 }, rules: { "no-restricted-properties": ["error", ...distinct] } },
];
