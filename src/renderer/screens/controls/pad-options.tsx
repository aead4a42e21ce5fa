import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { deadZoneRange, type PadProfile, profileFor, withProfile } from '#controls/controls';
import { usualConfirmButton } from '#controls/pad-controls';
import type { PadInfo } from '#controls/seating';
import type { Input } from '#input/input';
import { Button, Choice, Slider, Toggle } from '#ui';
import { t } from '#words';
import { useInput } from '../prompts/use-input';
import type { ControlsProps } from './controls-props';
import { PadSetup } from './pad-setup';

const deadZoneStep = 0.05;

// Not translated: the makers' names.
const glyphOptions = () =>
  [
    [null, t('Automatic')],
    ['xbox', 'Xbox'],
    ['playstation', 'PlayStation'],
    ['nintendo', 'Nintendo'],
  ] as const;

const confirmOptions = () =>
  [
    ['south', t('Bottom button')],
    ['east', t('Right button')],
  ] as const;

export function PadOptions(props: ControlsProps & { readonly pad: PadInfo }): JSX.Element {
  const { input, controls, onChange, pad } = props;
  const [settingUp, setSettingUp] = useState(false);
  const profile = profileFor(controls, pad.model);
  const change = (fields: Partial<PadProfile>): void => onChange(withProfile(controls, pad.model, fields));
  return (
    <>
      {(['moveDeadZone', 'aimDeadZone'] as const).map((zone) => (
        <div key={zone} class="dead-zone">
          <Slider
            label={zone === 'moveDeadZone' ? t('Dead zone, moving') : t('Dead zone, aiming')}
            hint={t('Raise it if the dot sits outside the ring while the stick is left alone.')}
            {...deadZoneRange}
            step={deadZoneStep}
            value={profile[zone]}
            onChange={(value) => change({ [zone]: value })}
          />
          <StickGauge
            input={input}
            pad={pad}
            job={zone === 'moveDeadZone' ? 'moving' : 'aiming'}
            deadZone={profile[zone]}
          />
        </div>
      ))}
      <Toggle
        label={t('Tilt sets the pace')}
        hint={t('A gentle tilt walks, and a full one runs. When this is off, the stick is like the D-pad.')}
        value={profile.tiltToRun}
        onChange={(tiltToRun) => change({ tiltToRun })}
      />
      <Choice<PadProfile['glyphs']>
        label={t('Button pictures')}
        hint={t('For a pad that passes itself off as another make.')}
        value={profile.glyphs}
        options={glyphOptions()}
        onChange={(glyphs) => change({ glyphs })}
      />
      <Choice
        label={t('Confirm in menus with')}
        hint={t('The other of the two goes back.')}
        value={profile.confirm ?? usualConfirmButton[pad.family]}
        options={confirmOptions()}
        onChange={(confirm) => change({ confirm })}
      />
      <Button
        class="field"
        hint={t('For a pad whose buttons are mixed up.')}
        onPress={() => setSettingUp(true)}
      >
        {t('Set up button by button')}
      </Button>
      {settingUp && <PadSetup {...props} onClose={() => setSettingUp(false)} />}
    </>
  );
}

const gaugeRadius = 8;

interface StickGaugeProps {
  readonly input: Input;
  readonly pad: PadInfo;
  readonly job: 'moving' | 'aiming';
  readonly deadZone: number;
}

/** Where a stick is now, as a dot, with its dead zone as a ring. */
function StickGauge({ input, pad, job, deadZone }: StickGaugeProps): JSX.Element {
  const { x, y } = useInput(input, () => input.pad(pad.index)?.tiltFor(job) ?? { x: 0, y: 0 });
  return (
    <svg class="stick-gauge" viewBox="-9 -9 18 18" aria-hidden="true">
      <circle class="travel" r={gaugeRadius} />
      <circle class="ring" r={gaugeRadius * deadZone} />
      <rect x={x * gaugeRadius - 1} y={y * gaugeRadius - 1} width="2" height="2" />
    </svg>
  );
}
