import type { JSX } from 'preact';
import { formatPercent, t } from '#words';
import { type ItemProps, itemAttributes } from './button';
import { Icon } from './icon';
import { cue } from './navigation';
import { useIntents } from './use-intents';

interface FieldProps<Value> extends ItemProps {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Toggle(props: FieldProps<boolean>): JSX.Element {
  const { label, value, onChange } = props;
  const flip = (): void => {
    cue(ref.current, 'confirm');
    onChange(!value);
  };
  const ref = useIntents<HTMLButtonElement>({ left: flip, right: flip });
  return (
    <button
      ref={ref}
      type="button"
      role="switch"
      class="field"
      aria-label={label}
      aria-checked={value}
      onClick={flip}
      {...itemAttributes(props)}
    >
      <span class="label">{label}</span>
      <span class="value">
        <span class="lever" />
        <span class="reading">{value ? t('On') : t('Off')}</span>
      </span>
    </button>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
}

/** A fraction, shown as a percentage on a row of notches. */
export function Slider(props: SliderProps): JSX.Element {
  const { label, value, onChange, min = 0, max = 1, step = 0.1 } = props;
  const notches = Math.round((max - min) / step);
  const filled = Math.round((value - min) / step);
  const setNotch = (notch: number): void => {
    const clamped = Math.max(0, Math.min(notches, notch));
    if (clamped === filled) return;
    onChange(Number((min + clamped * step).toFixed(4)));
    cue(ref.current, 'move');
  };
  const drag = ({ buttons, clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (buttons === 1) setNotch(Math.ceil(((clientX - left) / width) * notches));
  };
  const ref = useIntents<HTMLDivElement>({
    left: () => setNotch(filled - 1),
    right: () => setNotch(filled + 1),
  });
  const percent = Math.round(value * 100);
  return (
    <div
      ref={ref}
      role="slider"
      tabIndex={0}
      class="field"
      aria-label={label}
      aria-valuenow={percent}
      aria-valuetext={formatPercent(value)}
      aria-valuemin={Math.round(min * 100)}
      aria-valuemax={Math.round(max * 100)}
      {...itemAttributes(props)}
    >
      <span class="label">{label}</span>
      <span class="value">
        <Arrow way="left" onPress={() => setNotch(filled - 1)} />
        <span
          class="notches"
          onPointerMove={drag}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            drag(event);
          }}
        >
          {Array.from({ length: notches }, (_, notch) => (
            <i key={notch} class={notch < filled ? 'filled' : ''} />
          ))}
        </span>
        <Arrow way="right" onPress={() => setNotch(filled + 1)} />
        <span class="reading">{formatPercent(value)}</span>
      </span>
    </div>
  );
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly options: readonly (readonly [value: Value, name: string])[];
}

/** One of a few options, stepped through in a ring. To a screen reader it is a slider, since left and right turn it. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, onChange, options } = props;
  const index = options.findIndex(([option]) => option === value);
  const turn = (by: number): void => {
    const option = options.at((index + by) % options.length);
    cue(ref.current, 'move');
    if (option) onChange(option[0]);
  };
  const ref = useIntents<HTMLDivElement>({
    left: () => turn(-1),
    right: () => turn(1),
    confirm: () => turn(1),
  });
  return (
    <div
      ref={ref}
      role="slider"
      tabIndex={0}
      class="field"
      aria-label={label}
      aria-valuenow={index + 1}
      aria-valuetext={options[index]?.[1]}
      aria-valuemin={1}
      aria-valuemax={options.length}
      {...itemAttributes(props)}
    >
      <span class="label">{label}</span>
      <span class="value">
        <Arrow way="left" onPress={() => turn(-1)} />
        <span class="option" onPointerDown={() => turn(1)}>
          {options[index]?.[1]}
        </span>
        <Arrow way="right" onPress={() => turn(1)} />
      </span>
    </div>
  );
}

/** The pointer's way to press left or right. */
function Arrow({ way, onPress }: { way: 'left' | 'right'; onPress: () => void }): JSX.Element {
  return (
    <span class={`arrow ${way}`} onPointerDown={onPress}>
      <Icon name={way} />
    </span>
  );
}
