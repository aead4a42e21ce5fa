import { rampOf, type Zone } from '#level/zones';

/** The custom properties `--zone-0` to `--zone-5`, which colour the menus inside whatever element has them. */
export function zoneColours(zone: Zone): Record<string, string> {
  return Object.fromEntries(
    rampOf(zone).map((colour, step) => [`--zone-${step}`, `#${colour.toString(16).padStart(6, '0')}`]),
  );
}
