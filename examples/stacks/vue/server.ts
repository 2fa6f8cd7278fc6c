import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import Squad from './Squad.vue';

export const renderPage = () => renderToString(createSSRApp(Squad));
