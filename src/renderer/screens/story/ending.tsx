import type { JSX } from 'preact';
import type { MenuProps } from '../menu-props';
import { Story } from './story';

const lines = [
  'The deepest floor falls quiet, and at last gives its answer.',
  'Floor by floor, the tower takes up the work it set aside, just where it left off.',
  'And what was pushed so long ago comes back to the top.',
];

export function Ending({ screens, input }: MenuProps): JSX.Element {
  return <Story name="ending" input={input} time="dawn" lines={lines} onEnd={() => screens.send('back')} />;
}
