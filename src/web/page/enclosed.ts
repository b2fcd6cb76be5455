/** The build puts these before the app's script. */
declare const ENCLOSED_TEXTS: Record<'help' | 'workers', string>

export const enclosed = (name: 'help' | 'workers'): string => ENCLOSED_TEXTS[name]
