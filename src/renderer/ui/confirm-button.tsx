import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '#words';
import { Button, type ButtonProps } from './button';
import { Dialog } from './menu';
import { Row } from './panel';

interface ConfirmButtonProps extends ButtonProps {
  /** One word for the deed, which titles the question and is the answer that goes ahead. */
  readonly verb: string;
  readonly question: ComponentChildren;
}

/** For what cannot be undone. It asks first, with the focus on Cancel, so that a double press does no harm. */
export function ConfirmButton({ verb, question, onPress, ...button }: ConfirmButtonProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const goAhead = (): void => {
    close();
    onPress();
  };
  return (
    <>
      <Button {...button} onPress={() => setAsking(true)} />
      {asking && (
        <Dialog title={verb} onBack={close}>
          <p>{question}</p>
          <Row>
            <Button onPress={goAhead}>{verb}</Button>
            <Button first onPress={close}>
              {t('Cancel')}
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
