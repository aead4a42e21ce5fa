/** A run made with an assist that changes the rules is timed apart from the plain ones. */
export const categories = ['plain', 'assisted'] as const;
export type Category = (typeof categories)[number];
