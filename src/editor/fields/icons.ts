/** The drawings that mean the same in every panel. */
export const ADD = 'M8 3v10M3 8h10';
export const CHEVRON = 'M6.5 5l3 3-3 3';
export const DELETE = 'M3 4.5h10M6.5 4.5V3h3v1.5M4.5 4.5 5 13h6l.5-8.5';
export const REMOVE = 'M4.5 4.5l7 7M11.5 4.5l-7 7';
export const RESET = 'M3.5 3v3h3M3.8 6A4.6 4.6 0 1 1 3.6 9.5';
