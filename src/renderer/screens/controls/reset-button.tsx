import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, Row } from '../kit';

export function ResetButton({
  what,
  onReset,
}: {
  readonly what: string;
  readonly onReset: () => void;
}): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button class="field" hint="Other devices keep their settings." onPress={() => setAsking(true)}>
        Reset {what}
      </Button>
      {asking && (
        <Dialog title="Reset" onBack={close}>
          <p>Put {what} back to the defaults?</p>
          <Row>
            <Button
              onPress={() => {
                onReset();
                close();
              }}
            >
              Reset
            </Button>
            <Button first onPress={close}>
              Keep
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
