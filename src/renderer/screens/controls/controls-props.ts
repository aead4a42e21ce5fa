import type { Bindings } from '../../../shared/controls/bindings';
import type { Controls } from '../../../shared/controls/controls';
import type { Device } from '../../../shared/controls/roster';
import type { Input } from '../../input/input';

export interface ControlsProps {
  readonly input: Input;
  readonly controls: Controls;
  readonly onChange: (controls: Controls) => void;
}

export interface BindingsProps<Control extends string> {
  readonly input: Input;
  readonly device: Device;
  readonly bindings: Bindings<Control>;
  readonly onChange: (bindings: Bindings<Control>) => void;
}
