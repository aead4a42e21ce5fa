import type { PadFamily } from './pad-controls';

export interface PadIdentity {
  /** What a profile is stored under. Two pads of one kind share it. */
  readonly model: string;
  readonly name: string;
  readonly family: PadFamily;
}

const familyByVendor: Readonly<Record<string, PadFamily>> = { '054c': 'playstation', '057e': 'nintendo' };

function familyByName(name: string): PadFamily {
  if (/dualshock|dualsense|playstation|\bps[345]\b/i.test(name)) return 'playstation';
  return /nintendo|joy-con|switch|^pro controller/i.test(name) ? 'nintendo' : 'xbox';
}

/** Reads an id such as `Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)`. */
export function identifyPad(id: string, standard: boolean): PadIdentity {
  const [, vendor, product] = /Vendor: ([0-9a-f]{4}) Product: ([0-9a-f]{4})/.exec(id) ?? [];
  const name = id.replace(/\s*\([^()]*(STANDARD GAMEPAD|Vendor:)[^()]*\)$/, '').trim() || 'Gamepad';
  return {
    // A pad's name may differ between cable and Bluetooth. So may a raw layout, but not a standard one.
    model: vendor && standard ? `${vendor}:${product}` : id,
    name,
    family: familyByVendor[vendor ?? ''] ?? familyByName(name),
  };
}
