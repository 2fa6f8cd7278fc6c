import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Squad } from './Squad';

const container = document.getElementById('app')!;
const app = (
  <StrictMode>
    <Squad />
  </StrictMode>
);

if (container.hasChildNodes()) hydrateRoot(container, app);
else createRoot(container).render(app);
