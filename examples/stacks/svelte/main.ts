import { hydrate, mount } from 'svelte';
import Squad from './Squad.svelte';

const target = document.getElementById('app')!;
const start = target.hasChildNodes() ? hydrate : mount;

start(Squad, { target });
