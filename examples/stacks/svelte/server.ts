import { render } from 'svelte/server';
import Squad from './Squad.svelte';

export const renderPage = () => render(Squad).body;
