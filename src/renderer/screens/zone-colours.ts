import type { Part } from '#level/campaign';
import { type Ramp, rampOf, type Zone } from '#level/zones';

/** The Return passes through every zone, so it takes its colours from the dawn at its end. */
const dawn: Ramp = [0x170d1a, 0x331a33, 0x5e2c4a, 0x9a4f66, 0xe8825a, 0xffd98a];

/** The custom properties `--zone-0` to `--zone-5`, which colour the menus inside whatever element has them. */
function propertiesOf(ramp: Ramp): Record<string, string> {
  return Object.fromEntries(
    ramp.map((colour, step) => [`--zone-${step}`, `#${colour.toString(16).padStart(6, '0')}`]),
  );
}

export function zoneColours(zone: Zone): Record<string, string> {
  return propertiesOf(rampOf(zone));
}

export function partColours({ setting }: Part): Record<string, string> {
  return propertiesOf(setting === 'return' ? dawn : rampOf(setting));
}
