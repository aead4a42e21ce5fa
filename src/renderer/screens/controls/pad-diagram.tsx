import type { JSX } from 'preact';
import type { PadLayout } from '#controls/controls';
import { type PadControl, padControls } from '#controls/pad-controls';

type Box = readonly [x: number, y: number, width: number, height: number];

const places: Readonly<Record<PadControl, Box>> = {
  leftTrigger: [13, 0, 8, 4],
  rightTrigger: [51, 0, 8, 4],
  leftBumper: [10, 5, 14, 2],
  rightBumper: [48, 5, 14, 2],
  dpadUp: [13, 12, 4, 4],
  dpadDown: [13, 20, 4, 4],
  dpadLeft: [9, 16, 4, 4],
  dpadRight: [17, 16, 4, 4],
  north: [55, 11, 4, 4],
  south: [55, 21, 4, 4],
  west: [50, 16, 4, 4],
  east: [60, 16, 4, 4],
  select: [29, 14, 5, 2],
  start: [38, 14, 5, 2],
  leftStickPress: [25, 25, 5, 5],
  leftStickUp: [26, 22, 3, 2],
  leftStickDown: [26, 31, 3, 2],
  leftStickLeft: [22, 26, 2, 3],
  leftStickRight: [31, 26, 2, 3],
  rightStickPress: [42, 25, 5, 5],
  rightStickUp: [43, 22, 3, 2],
  rightStickDown: [43, 31, 3, 2],
  rightStickLeft: [39, 26, 2, 3],
  rightStickRight: [48, 26, 2, 3],
};

const body =
  'M9 8h54v1h3v2h2v4h1v6h1v8h1v9h-1v2h-2v1h-6v-1h-2v-2h-2v-2h-2v-1H16v1h-2v2h-2v2h-2v1H4v-1H2v-2H1v-9h1v-8h1v-6h1v-4h2v-2h3z';

interface PadDiagramProps {
  readonly wanted: PadControl | undefined;
  readonly layout: PadLayout;
}

/** A gamepad on which the control asked for blinks, and those already found are lit. */
export function PadDiagram({ wanted, layout }: PadDiagramProps): JSX.Element {
  return (
    <svg class="pad-diagram" viewBox="0 -1 72 43" aria-hidden="true">
      <path d={body} />
      {padControls.map((control) => {
        const [x, y, width, height] = places[control];
        const state = control === wanted ? 'wanted' : layout[control] && 'found';
        return <rect key={control} class={state} x={x} y={y} width={width} height={height} />;
      })}
    </svg>
  );
}
