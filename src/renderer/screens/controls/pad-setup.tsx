import './controls.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { withProfile } from '#controls/controls';
import type { Pad } from '#controls/roster';
import { LayoutRecorder, setupOrder } from '#input/pads/layout-recorder';
import { Button, Dialog, Note, Row } from '#ui';
import { useInput } from '../prompts/use-input';
import type { ControlsProps } from './controls-props';
import { setupRequests } from './names';
import { PadDiagram } from './pad-diagram';

interface PadSetupProps extends ControlsProps {
  readonly pad: Pad;
  readonly onClose: () => void;
}

/** Asks for each control in turn, and stores the layout for the pad's model. Unplugging the pad cancels it. */
export function PadSetup({ input, controls, onChange, pad, onClose }: PadSetupProps): JSX.Element {
  const [recorder] = useState(() => new LayoutRecorder());
  const { step, wanted, holding } = useInput(input, () => {
    const { step, wanted, holding } = recorder;
    return { step, wanted, holding };
  });
  useLayoutEffect(() =>
    input.capture((now) => {
      const reader = input.pad(pad.index);
      const keys = input.keyboard.controls;
      if (reader) recorder.feed(reader.gamepad, now);
      if (keys.anyPressed(['Enter', 'Space'])) recorder.skip();
      if (!reader || recorder.cancelled || keys.anyPressed(['Escape'])) onClose();
      else if (!recorder.wanted) {
        const { layout } = recorder;
        if (Object.keys(layout).length > 0) onChange(withProfile(controls, pad.model, { layout }));
        onClose();
      }
    }),
  );
  return (
    <Dialog title="Set up gamepad">
      <div class="pad-setup">
        <Note>{pad.name}</Note>
        <PadDiagram wanted={wanted} layout={recorder.layout} />
        <p class="request">{holding || !wanted ? 'Now let go' : setupRequests[wanted]}</p>
        <span>{`${Math.min(step + 1, setupOrder.length)}/${setupOrder.length}`}</span>
        <Note>
          {recorder.layout.east
            ? 'On the pad, the bottom button skips and the right one cancels.'
            : 'Show the game where each button is. Enter skips, Esc cancels.'}
        </Note>
      </div>
      <Row>
        <Button onPress={() => recorder.skip()}>Skip</Button>
        <Button onPress={onClose}>Cancel</Button>
      </Row>
    </Dialog>
  );
}
