// What may be stale about a widget. Each kind has its own queue and its own phase of the frame.
export const STYLE_DIRT = 1;
export const POSE_DIRT = 2;
export const PAINT_DIRT = 4;
export const ALL_DIRT = STYLE_DIRT | POSE_DIRT | PAINT_DIRT;
