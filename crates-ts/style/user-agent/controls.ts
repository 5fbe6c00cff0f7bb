export const CONTROLS_SHEET = '';
