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
  const hasPad = seating.pads.length > 0;
  // The whole keyboard can be player two's only if that leaves player one something.
  const offered = devices.filter((device) => hasPad || device !== 'keyboard' || device === second);
  const options: (readonly [Seating['second'], string])[] = [
    [null, t('Not playing')],
    ...(second === 'unplugged' ? [[second, t('Gamepad unplugged')] as const] : []),
    ...offered.map((device) => [device, deviceName(seating, device)] as const),
  ];
  return (
    <Choice
      label={t('Player two')}
      hint={
        hasPad ? t('Player one keeps every other device.') : t('Share the keyboard, or connect a gamepad.')
      }
      value={second}
      options={options}
      onChange={(device) => (device === null || device === 'unplugged' ? input.leave() : input.join(device))}
    />
  );
}
