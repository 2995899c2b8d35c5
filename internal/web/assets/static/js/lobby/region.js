/** The zones of the Americas that lie in the south. */
const SOUTH =
  /^America\/(Argentina\/.*|Araguaina|Asuncion|Bahia|Belem|Boa_Vista|Bogota|Buenos_Aires|Campo_Grande|Caracas|Catamarca|Cayenne|Cordoba|Coyhaique|Cuiaba|Eirunepe|Fortaleza|Guayaquil|Guyana|Jujuy|La_Paz|Lima|Maceio|Manaus|Mendoza|Montevideo|Noronha|Paramaribo|Porto_Velho|Punta_Arenas|Recife|Rio_Branco|Santarem|Santiago|Sao_Paulo)$/;

/** @type {[RegExp, string][]} the first that fits decides */
const RULES = [
  [SOUTH, "south-america"],
  [/^(Brazil|Chile)\/|\/(Stanley|South_Georgia|Galapagos|Easter)$/, "south-america"],
  [/^(America|US|Canada|Mexico)\/|\/(Bermuda|Honolulu)$/, "north-america"],
  [/^Asia\/|\/(Maldives|Chagos)$/, "asia"],
  [/^(Australia|Pacific)\/|\/(Christmas|Cocos)$/, "oceania"],
  [/^(Africa|Indian)\/|\/(Cape_Verde|St_Helena)$/, "africa"],
  [/^(Europe|Atlantic|Arctic)\//, "europe"],
];

/**
 * Guesses a continent from a time zone, or gives "" for one such as UTC that names no place.
 * @param {string} [zone]
 */
export function guessRegion(zone = Intl.DateTimeFormat().resolvedOptions().timeZone) {
  return RULES.find(([zones]) => zones.test(zone))?.[1] ?? "";
}
