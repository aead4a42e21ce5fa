import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenProps } from '#app/app';
import { Button, Hint, Menu, Panel, Tabs } from '#ui';
import { Legend } from './legend';
import { Prompt } from './prompts/prompt';

type Page = (props: ScreenProps) => JSX.Element;

interface TabbedScreenProps<Name extends string> extends ScreenProps {
  readonly title: string;
  readonly pages: Readonly<Record<Name, Page>>;
  readonly opensOn: NoInfer<Name>;
}

/** A panel of pages, with the focused item's hint and the way back at its foot. */
export function TabbedScreen<Name extends string>({
  app,
  title,
  pages,
  opensOn,
}: TabbedScreenProps<Name>): JSX.Element {
  const [current, setCurrent] = useState(opensOn);
  const Current: Page = pages[current];
  const back = (): void => app.screens.send('back');
  return (
    <Menu name={title.toLowerCase()} onBack={back}>
      <Panel title={title}>
        <Tabs names={Object.keys(pages) as Name[]} current={current} onChange={setCurrent}>
          <Current app={app} />
          <footer class="foot">
            <Hint />
            <Button onPress={back}>Back</Button>
          </footer>
        </Tabs>
      </Panel>
      <Legend app={app} back="Back">
        <Prompt input={app.input} action="previousTab" />
        <Prompt input={app.input} action="nextTab" /> Page
      </Legend>
    </Menu>
  );
}
