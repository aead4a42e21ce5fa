import { type Bindable, type Bindings, bindables } from './bindings';
import { type PadControl, padButtons } from './pad-controls';

/** Keys near those that either hand rests on, and then the rest of the letters. */
export const spareKeys: readonly string[] = [...'FGCVTHPNMBXZYUIO'].map((letter) => `Key${letter}`);

/** A stick's click comes last, as the hardest button to press in a hurry. The right one is under the free thumb. */
export const sparePadButtons: readonly PadControl[] = [
  ...padButtons.filter((button) => !button.endsWith('Press')),
  'rightStickPress',
  'leftStickPress',
];

/**
 * Gives controls to the actions that stored bindings lack, as they do when a release adds an action. Each gets
 * those of its defaults that are free, or else the first free spare, or else nothing.
 */
export function completeBindings<Control extends string>(
  stored: Partial<Bindings<Control>>,
  defaults: Bindings<Control>,
  spares: readonly Control[],
): Bindings<Control> {
  const bindings = { ...stored };
  const isFree = (control: Control): boolean => !Object.values(bindings).flat().includes(control);
  const lacking = bindables.filter((action) => !stored[action]);
  const choose = (action: Bindable): Control[] => {
    const usual = defaults[action].filter(isFree);
    if (usual.length > 0 || defaults[action].length === 0) return usual;
    // A later action's default is taken only if nothing else is left, since earlier actions matter more.
    const awaited = lacking.flatMap((other) => defaults[other]);
    const free = spares.filter(isFree);
    return [...free.filter((control) => !awaited.includes(control)), ...free].slice(0, 1);
  };
  for (const action of lacking) bindings[action] = choose(action);
  return bindings as Bindings<Control>;
}
