import type * as v from 'valibot';
import { type Format, JsonFile } from './json-file';
import { overlay } from './overlay';
import type { Store } from './store';

/** A file of independent values, such as settings. Saving writes those that changed, and leaves the rest. */
export class SaveFile<Value> {
  /** Replace it, then `save`. */
  value: Value;
  private saved: Value;
  private readonly file: JsonFile<Value>;

  constructor(
    store: Store,
    name: string,
    schema: v.GenericSchema<unknown, Value>,
    tell: (text: string) => void,
    migrations: Format<Value>['migrations'] = [],
    assumed?: Format<Value>['assumed'],
  ) {
    this.file = new JsonFile(store, name, { schema, migrations, assumed }, tell);
    this.value = this.saved = this.file.value;
  }

  /** After a failure the next call tries again. */
  save(): void {
    const { saved, value } = this;
    if (value !== saved && this.file.update((stored) => overlay(stored, saved, value) as Value)) {
      this.saved = value;
    }
  }
}
