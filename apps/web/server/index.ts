export { openConfiguredDatabase, openInstallation, openConfiguredStorage } from './installation.ts';
export { pluginsUrl } from './locations.ts';
export { serve } from './serve.ts';
export { readSettings, type Settings } from './settings.ts';
