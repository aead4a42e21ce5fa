import type { JSX } from 'preact';
import { tuning } from '#game/tuning';
import { Icon, type IconName } from '#ui';
import { msgIn, t } from '#words';
import { nameOfKind } from '../kind-names';
import { type BossReading, gaugeSteps, type PlayerReading } from './reading';

interface TubeProps {
  readonly percent: number;
  readonly notches?: readonly number[];
}

export function Tube({ percent, notches = [] }: TubeProps): JSX.Element {
  return (
    <span class="tube">
      <i style={{ width: `${percent}%` }} />
      {notches.map((notch) => (
        <b key={notch} style={{ left: `${notch}%` }} />
      ))}
    </span>
  );
}

interface GaugeProps {
  readonly name: string;
  readonly icon: IconName;
  readonly steps: number;
  /** A word beside the bar, for when colour would otherwise be all that tells. */
  readonly label?: string;
}

function Gauge({ name, icon, steps, label }: GaugeProps): JSX.Element {
  return (
    <div class="gauge" data-gauge={name} data-share={steps / gaugeSteps}>
      <Icon name={icon} />
      <Tube percent={(steps / gaugeSteps) * 100} />
      {label && <b>{label}</b>}
    </div>
  );
}

function GearGauge({ gearTags, heat, charge }: PlayerReading): JSX.Element {
  if (gearTags.includes('buildsCharge')) return <Gauge name="charge" icon="bolt" steps={charge} />;
  if (gearTags.includes('fullCharge'))
    return <Gauge name="charge" icon="bolt" steps={gaugeSteps} label={t(msgIn('state', 'Charged'))} />;
  const label = gearTags.includes('tooHot') ? t('Too hot') : undefined;
  return (
    <Gauge name="heat" icon={gearTags.includes('slashes') ? 'blade' : 'flame'} steps={heat} label={label} />
  );
}

export function Vitals(player: PlayerReading): JSX.Element {
  const { health, posture, keys } = player;
  return (
    <div class="vitals">
      <div
        class="hearts"
        role="img"
        aria-label={t('Health: {health} of {most}', { health, most: tuning.health })}
        data-health={health}
      >
        {Array.from({ length: tuning.health }, (_, heart) => (
          <Icon key={heart} name={heart < health ? 'heart' : 'lostHeart'} />
        ))}
      </div>
      <Gauge name="posture" icon="shield" steps={posture} />
      <GearGauge {...player} />
      {keys > 0 && (
        <div class="keys" data-keys={keys}>
          <Icon name="key" label={nameOfKind('key')} />
          {keys > 1 && <span>{keys}</span>}
        </div>
      )}
    </div>
  );
}

export function BossBar({ name, health, phaseEnds, posture, hidesFight }: BossReading): JSX.Element {
  return (
    <div class={hidesFight ? 'boss faint' : 'boss'} data-boss={name} data-announce="boss">
      {nameOfKind(name)}
      <Tube percent={health} notches={phaseEnds} />
      <Tube percent={posture} />
    </div>
  );
}
