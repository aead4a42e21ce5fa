export const scopesAndRelays = {};
