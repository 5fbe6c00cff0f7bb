/** The custom properties that components read. Each colour has a light and a dark value. */
export const TOKENS = `
:root {
  color-scheme: light dark;
  --rinch-accent: light-dark(#4f46e5, #8f96ff);
  --rinch-on-accent: light-dark(#ffffff, #12132b);
  --rinch-background: light-dark(#f6f7f9, #101218);
  --rinch-surface: light-dark(#ffffff, #1a1d26);
  --rinch-text: light-dark(#191c24, #e8eaf0);
  --rinch-muted: light-dark(#5f6675, #9aa1b2);
  --rinch-border: light-dark(#dfe2e8, #2f3441);
  --rinch-danger: light-dark(#c62d2d, #ff8585);
  --rinch-success: light-dark(#137a45, #55d394);
  --rinch-warning: light-dark(#9a5b00, #f2bb55);
  --rinch-radius: 8px;
}`;
