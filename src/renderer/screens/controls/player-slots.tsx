import type { JSX } from 'preact';
import type { Device, Seating } from '#controls/seating';
import type { Input } from '#input/input';
import { Choice } from '#ui';
import { t } from '#words';
import { deviceName } from './names';

interface PlayerSlotsProps {
  readonly input: Input;
  readonly seating: Seating;
  readonly devices: readonly Device[];
}

/** Player two holds one device and player one the rest, so one choice settles both. */
export function PlayerSlots({ input, seating, devices }: PlayerSlotsProps): JSX.Element {
  const { second } = seating;
  const enough = devices.length > 1;
  const offered = devices.filter((device) => enough || device === second);
  const options: (readonly [Seating['second'], string])[] = [
    [null, t('Not playing')],
    ...(second === 'unplugged' ? [[second, t('Gamepad unplugged')] as const] : []),
    ...offered.map((device) => [device, deviceName(seating, device)] as const),
  ];
  return (
    <Choice
      label={t('Player two')}
      hint={enough ? t('Player one keeps every other device.') : t('Connect a gamepad to play together.')}
      value={second}
      options={options}
      onChange={(device) => (device === null || device === 'unplugged' ? input.leave() : input.join(device))}
    />
  );
}
