import './controls.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { defaultControls, defaultPadProfile, profileFor, withProfile } from '#controls/controls';
import { type Device, padAt, playerOf } from '#controls/seating';
import { Choice, Heading, Scroll, Toggle } from '#ui';
import { useInput } from '../prompts/use-input';
import { BindingTable } from './binding-table';
import type { ControlsProps } from './controls-props';
import { deviceName } from './names';
import { PadOptions } from './pad-options';
import { PlayerSlots } from './player-slots';
import { ResetButton } from './reset-button';

/** The Controls page of the settings. It opens on the device in hand. */
export function ControlsPage(props: ControlsProps): JSX.Element {
  const { input, controls, onChange } = props;
  const seating = useInput(input, () => input.seating);
  const [chosen, setChosen] = useState(input.inHand().device);
  const pads = seating.pads.map(({ index }) => index).filter((index) => playerOf(seating, index) !== null);
  const devices: Device[] = ['keyboard', ...pads];
  const device = devices.includes(chosen) ? chosen : 'keyboard';
  const pad = padAt(seating, device);

  // Keyed by device, so that unplugging a pad closes whatever dialog was open for it.
  return (
    <Scroll>
      <PlayerSlots input={input} seating={seating} devices={devices} />
      <Choice
        label="Device to change"
        hint="A gamepad is listed once one of its buttons has been pressed. Pads of one model share their settings."
        value={device}
        options={devices.map((each) => [each, deviceName(seating, each)])}
        onChange={setChosen}
      />
      <Heading>{pad ? 'Buttons' : 'Keys'}</Heading>
      {pad ? (
        <div key={device} class="device-settings">
          <BindingTable
            input={input}
            device={device}
            bindings={profileFor(controls, pad.model).bindings}
            onChange={(bindings) => onChange(withProfile(controls, pad.model, { bindings }))}
          />
          <Heading>Gamepad</Heading>
          <PadOptions {...props} pad={pad} />
          <ResetButton
            what="this gamepad"
            onReset={() => onChange(withProfile(controls, pad.model, defaultPadProfile))}
          />
        </div>
      ) : (
        <div key={device} class="device-settings">
          <BindingTable
            input={input}
            device={device}
            bindings={controls.keyboard}
            onChange={(keyboard) => onChange({ ...controls, keyboard })}
          />
          <Heading>Mouse</Heading>
          <Toggle
            label="Aim with the mouse"
            hint="Shots and guards turn toward the pointer while the mouse is in use."
            value={controls.mouseAim}
            onChange={(mouseAim) => onChange({ ...controls, mouseAim })}
          />
          <ResetButton
            what="keyboard and mouse"
            onReset={() => onChange({ ...defaultControls, pads: controls.pads })}
          />
        </div>
      )}
    </Scroll>
  );
}
