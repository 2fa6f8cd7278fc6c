import { createApp, createSSRApp } from 'vue';
import Squad from './Squad.vue';

const container = document.getElementById('app')!;
const create = container.hasChildNodes() ? createSSRApp : createApp;

create(Squad).mount(container);
