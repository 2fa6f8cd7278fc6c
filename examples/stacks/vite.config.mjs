import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('hud-');

export default {
  plugins: [
    vue({ template: { compilerOptions: { isCustomElement } } }),
    svelte({ configFile: false }),
  ],
};
