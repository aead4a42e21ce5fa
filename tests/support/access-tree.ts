import type { Page } from '@playwright/test';

/** What Chromium hands a screen reader: each node that it does not ignore, in order, with its properties. */
export async function accessTree(page: Page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  await session.detach();
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const read = (node) => {
    const children = (node?.childIds ?? []).flatMap((id) => read(byId.get(id)));
    if (!node || node.ignored || node.role.value === 'InlineTextBox') return children;
    const properties = node.properties.map(({ name, value }) => [name, value.value ?? value.relatedNodes]);
    const [role, name, description, value] = ['role', 'name', 'description', 'value'].map(
      (key) => node[key]?.value,
    );
    const text = children.filter((child) => child.role === 'StaticText').map((child) => child.name);
    return [{ ...Object.fromEntries(properties), role, name, description, value, text }, ...children];
  };
  return read(nodes[0]);
}

/** The page itself counts as focused too, and comes first. */
export function focusIn(tree: Awaited<ReturnType<typeof accessTree>>) {
  return tree.findLast(({ focused }) => focused);
}
