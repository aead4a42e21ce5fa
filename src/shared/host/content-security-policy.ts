/** The page may load its own files and nothing else: no inline code or style, and no `data:` URLs. */
export const contentSecurityPolicy = [
  "default-src 'self'",
  "object-src 'none'",
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
