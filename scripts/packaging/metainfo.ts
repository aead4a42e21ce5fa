interface Release {
  readonly appId: string;
  readonly developers: string;
  readonly homepage: string;
  readonly replayType: string;
  readonly version: string;
  readonly date: Date;
}

/** The AppStream description of the game, which software centres on Linux show. */
export function metainfo({ appId, developers, homepage, replayType, version, date }: Release): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>${appId}</id>
  <name>Pushdown</name>
  <summary>Push a moment onto a stack, and pop back into it</summary>
  <developer_name>${developers}</developer_name>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Pushdown is an action platformer for one or two players. A small brass automaton goes down a buried tower
      as a question, and comes back up as the answer. It can leave an echo of any moment and snap back into it:
      mid-jump, mid-dive, with the charge still held.
    </p>
    <ul>
      <li>A campaign with bosses, puzzle trials, rooms for two, and time attack</li>
      <li>A level editor, with levels that are shared as files or codes</li>
      <li>Controls that can all be rebound, and assists</li>
    </ul>
  </description>
  <launchable type="desktop-id">${appId}.desktop</launchable>
  <url type="homepage">${homepage.replaceAll('&', '&amp;')}</url>
  <provides>
    <binary>pushdown</binary>
    <mediatype>${replayType}</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="${version}" date="${date.toISOString().slice(0, 10)}"/>
  </releases>
</component>
`;
}
