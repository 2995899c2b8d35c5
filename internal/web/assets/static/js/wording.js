/**
 * Gives the functions that write messages and numbers in a language, as package messages does.
 * @param {string} lang
 * @param {Record<string, string | Record<string, string>>} messages
 */
export function wordingIn(lang, messages) {
  const plurals = new Intl.PluralRules(lang);
  // Made at once, since a page's first number format takes long enough to make the clock stutter.
  const whole = new Intl.NumberFormat(lang, { maximumFractionDigits: 0 });

  /** @type {(value: number, places?: number) => string} a number as the language writes it */
  const figure = (value, places = 0) =>
    places
      ? value.toLocaleString(lang, { minimumFractionDigits: places, maximumFractionDigits: places })
      : whole.format(value);

  /**
   * Words a message. An argument named count chooses the plural form, and has its digits grouped.
   * @param {string} id
   * @param {Record<string, string | number>} [args]
   */
  function t(id, args = {}) {
    const message = messages[id] ?? id;
    const text = typeof message === "string" ? message : (message[plurals.select(Number(args.count))] ?? message.other);
    return text.replace(/\{\{\.(\w+)\}\}/g, (_, name) =>
      name === "count" ? figure(Number(args.count)) : String(args[name]),
    );
  }

  return { t, figure };
}
