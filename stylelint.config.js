/** Keeps out CSS that the oldest browsers in package.json lack. Biome does the rest of the linting. */

/** A browser that lacks one of these loses only polish. */
const optional = [
  "properties.-webkit-tap-highlight-color",
  "properties.forced-color-adjust",
  "properties.justify-content.flex_context.safe_unsafe",
  "properties.overflow-clip-margin",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
];

/** Each of these must be written with -webkit-. */
const prefixed = ["properties.box-orient", "properties.hyphens", "properties.line-clamp", "properties.user-select"];

/** The plugin passes over functions, so those that every supported browser has are listed. */
const functions = [
  /^(attr|calc|clamp|counter|env|fit-content|max|min|minmax|repeat|url|var)$/,
  /^(cos|sin|sqrt|tan)$/,
  /^(color-mix|hsl|rgb|(repeating-)?(conic|linear|radial)-gradient)$/,
  /^(blur|brightness|circle|contrast|drop-shadow|grayscale|inset|polygon|saturate)$/,
  /^(cubic-bezier|perspective|steps|(rotate|scale|skew|translate)[XYZ]?)$/,
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: [...optional, ...prefixed], partialImplementation: true, prefix: false } },
    ],
    "function-allowed-list": functions,
    "declaration-property-value-disallowed-list": { "/./": [/(hsl|rgb)\(from /] },
    "max-nesting-depth": 0,
  },
};
