import './controls.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { defaultControls, defaultPadProfile, profileFor, withProfile } from '#controls/controls';
import { type Device, padAt, playerOf } from '#controls/seating';
import { Choice, Heading, Scroll, Toggle } from '#ui';
import { t } from '#words';
import { useInput } from '../prompts/use-input';
import { BindingTable } from './binding-table';
import type { ControlsProps } from './controls-props';
import { actionNamesFor, deviceName } from './names';
import { PadOptions } from './pad-options';
import { PlayerSlots } from './player-slots';
import { ResetButton } from './reset-button';
import { SharedKeys } from './shared-keys';

/** The Controls page of the settings. It opens on the device in hand. */
export function ControlsPage(props: ControlsProps): JSX.Element {
  const { input, controls, onChange } = props;
  const seating = useInput(input, () => input.seating);
  const inHand = input.inHand().device;
  const [chosen, setChosen] = useState(
    inHand === 'keyboard' && input.sharesKeyboard ? 'shared-keyboard' : inHand,
  );
  const pads = seating.pads.map(({ index }) => index).filter((index) => playerOf(seating, index) !== null);
  const devices: Device[] = ['keyboard', ...pads, 'shared-keyboard'];
  const device = devices.includes(chosen) ? chosen : 'keyboard';
  const pad = padAt(seating, device);
  const names = actionNamesFor(controls.alwaysRun);

  // Keyed by device, so that unplugging a pad closes whatever dialog was open for it.
  return (
    <Scroll>
      <PlayerSlots input={input} seating={seating} devices={devices} />
      <Choice
        label={t('Device to change')}
        hint={t(
          'A gamepad is listed once one of its buttons has been pressed. Pads of one model share their settings.',
        )}
        value={device}
        options={devices.map((each) => [each, deviceName(seating, each)])}
        onChange={setChosen}
      />
      <Toggle
        label={t('Always run')}
        hint={t('On every device. The run key then walks, and so does a gentle tilt of the stick.')}
        value={controls.alwaysRun}
        onChange={(alwaysRun) => onChange({ ...controls, alwaysRun })}
      />
      {device === 'shared-keyboard' && <SharedKeys {...props} />}
      {pad && (
        <div key={device} class="device-settings">
          <Heading>{t('Buttons')}</Heading>
          <BindingTable
            input={input}
            device={device}
            names={names}
            bindings={profileFor(controls, pad.model).bindings}
            onChange={(bindings) => onChange(withProfile(controls, pad.model, { bindings }))}
          />
          <Heading>{t('Gamepad')}</Heading>
          <PadOptions {...props} pad={pad} />
          <ResetButton
            label={t('Reset this gamepad')}
            question={t('Put this gamepad back to the defaults?')}
            onReset={() => onChange(withProfile(controls, pad.model, defaultPadProfile))}
          />
        </div>
      )}
      {device === 'keyboard' && (
        <div key={device} class="device-settings">
          <Heading>{t('Keys')}</Heading>
          <BindingTable
            input={input}
            device={device}
            names={names}
            bindings={controls.keyboard}
            onChange={(keyboard) => onChange({ ...controls, keyboard })}
          />
          <Heading>{t('Mouse')}</Heading>
          <Toggle
            label={t('Aim with the mouse')}
            hint={t('Shots and guards turn toward the pointer while the mouse is in use.')}
            value={controls.mouseAim}
            onChange={(mouseAim) => onChange({ ...controls, mouseAim })}
          />
          <ResetButton
            label={t('Reset keyboard and mouse')}
            question={t('Put keyboard and mouse back to the defaults?')}
            onReset={() =>
              onChange({
                ...controls,
                keyboard: defaultControls.keyboard,
                mouseAim: defaultControls.mouseAim,
              })
            }
          />
        </div>
      )}
    </Scroll>
  );
}
