import { renderToString } from 'react-dom/server';
import { Squad } from './Squad';

export const renderPage = () => renderToString(<Squad />);
