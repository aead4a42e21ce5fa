import type { Bindable, Bindings } from '#controls/bindings';
import type { Controls } from '#controls/controls';
import type { Device } from '#controls/seating';
import type { Input } from '#input/input';
import type { Message } from '#words';

export interface ControlsProps {
  readonly input: Input;
  readonly controls: Controls;
  readonly onChange: (controls: Controls) => void;
}

export interface BindingsProps<Control extends string> {
  readonly input: Input;
  readonly device: Device;
  readonly names: Readonly<Record<Bindable, Message>>;
  readonly bindings: Bindings<Control>;
  /** The actions to list, if not all. */
  readonly listed?: readonly Bindable[];
  /** The keys of whoever shares the keyboard, which cannot be taken. */
  readonly partners?: Partial<Bindings<string>>;
  readonly onChange: (bindings: Bindings<Control>) => void;
}
