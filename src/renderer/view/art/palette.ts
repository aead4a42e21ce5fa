/** Dark to light. Nothing but echoes may use these. */
export const echoTones = [0x1d6f9c, 0x4fd8ff, 0xe2fbff] as const;
